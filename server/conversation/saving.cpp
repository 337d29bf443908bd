// Between a game in memory and its save on the disk.

#include <spdlog/spdlog.h>

#include "server/conversation/conversation.hpp"

namespace earshot {
namespace {

/// Another program's lock is waited out for 2 seconds, while the other players play on.
constexpr auto between_tries = std::chrono::milliseconds(20);
constexpr int most_tries = 100;

}  // namespace

std::string Conversation::say_cause(std::string_view key, const std::exception& error) const {
  spdlog::error("The save of {} failed: {}", account_.name, error.what());
  return say(key, {{"cause", replace_all(error.what(), "I/O", "input or output")}});
}

Output Conversation::refuse_game(std::string why) {
  leave("its game cannot be played");
  return ask(Asking::name, std::move(why));
}

Output Conversation::load(Sequel then) {
  struct Loading {
    StoredGame stored;
    std::shared_ptr<Game> game;
    std::exception_ptr failure;
  };
  const auto loading = std::make_shared<Loading>();
  try {
    loading->stored = services_.store.load(account_.name);
  } catch (const DatabaseError& error) {
    return refuse_game(say_cause("save.unreadable", error));
  }
  const Account& stored = loading->stored.account;
  if (auto last_words = heed_operator(stored)) return *last_words;
  // A name that someone else made meanwhile has not been logged in to.
  if (stored.exists && !account_.exists) return refuse_game(say("password.taken"));
  account_.revision = stored.revision;
  account_.recent = stored.recent;
  account_.row = stored.row;
  const auto open = [loading, content = services_.content, options = services_.game_options()] {
    try {
      if (loading->stored.account.revision > 0 && loading->stored.parts.empty())
        throw SaveError(SaveError::Kind::damaged, "it has no parts");
      loading->game = std::make_shared<Game>(content, options, std::move(loading->stored.parts));
    } catch (const std::exception&) {
      loading->failure = std::current_exception();
    }
  };
  return work_on_game(services_.content->is_heavy, open, [this, loading, then = std::move(then)] {
    try {
      if (loading->failure) std::rethrow_exception(loading->failure);
    } catch (const SaveError& error) {
      return refuse_game(say_trouble(error));
    } catch (const std::exception& error) {
      return refuse_game(say_cause("save.unreadable", error));
    }
    game_ = std::move(loading->game);
    return then();
  });
}

Output Conversation::commit(SaveChanges changes, Sequel then, int tries) {
  try {
    if (!changes.empty()) services_.store.commit(account_, changes);
  } catch (const StoreConflict&) {
    return undo(say("save.conflict"));
  } catch (const DatabaseBusy& error) {
    if (!services_.defer || tries == most_tries) return undo(say_cause("save.failed", error));
    return defer(between_tries, {},
                 [this, changes = std::move(changes), then = std::move(then), tries]() mutable {
                   return commit(std::move(changes), std::move(then), tries + 1);
                 });
  } catch (const DatabaseError& error) {
    return undo(say_cause("save.failed", error));
  }
  return then();
}

Output Conversation::undo(std::string why) {
  return load([this, why = std::move(why)] {
    // Not even the start of a new game is on the disk.
    return game_->is_new() ? refuse_game(why) : Output{{why}};
  });
}

}  // namespace earshot
