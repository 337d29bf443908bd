// Between a game in memory and its save on the disk.

#include <spdlog/spdlog.h>

#include "server/conversation/conversation.hpp"

namespace earshot {
namespace {

struct Reading {
  StoredGame stored;
  std::optional<DatabaseError> failure;
};

Chore read_into(const std::shared_ptr<Reading>& reading, Scribe& scribe, const std::string& name) {
  return {Chore::Kind::saving, [reading, &scribe, name] {
            try {
              reading->stored = scribe.store().load(name);
            } catch (const DatabaseError& error) {
              reading->failure = error;
            }
          }};
}

}  // namespace

std::string Conversation::say_cause(std::string_view key, const std::exception& error) const {
  spdlog::error("The save of {} failed: {}", account_.name, error.what());
  return say(key, {{"cause", verbatim(replace_all(error.what(), "I/O", "input or output"))}});
}

Output Conversation::refuse_game(std::string why) {
  leave("its game cannot be played");
  return ask(Asking::name, std::move(why));
}

Output Conversation::load(Sequel then) {
  const auto reading = std::make_shared<Reading>();
  return defer({}, read_into(reading, services_.scribe, account_.name),
               [this, reading, then = std::move(then)] {
                 if (reading->failure)
                   return refuse_game(say_cause("save.unreadable", *reading->failure));
                 const Account& stored = reading->stored.account;
                 if (auto last_words = heed_operator(stored)) return *last_words;
                 // A name that someone else made meanwhile has not been logged in to.
                 if (stored.exists && !account_.exists) return refuse_game(say("password.taken"));
                 if (stored.exists) account_ = stored;
                 transcripts_ = Transcripts(reading->stored.parts);
                 return unpack(std::move(reading->stored.parts), then);
               });
}

Output Conversation::unpack(SaveParts parts, Sequel then) {
  struct Unpacking {
    SaveParts parts;
    std::shared_ptr<Game> game;
    std::exception_ptr failure;
  };
  if (account_.revision > 0 && parts.empty())
    return refuse_game(say_trouble({SaveError::Kind::damaged, "it has no parts"}));
  const auto unpacking = std::make_shared<Unpacking>(Unpacking{std::move(parts)});
  const auto open = [unpacking, library = services_.library(),
                     options = services_.game_options(language_)] {
    try {
      unpacking->game = std::make_shared<Game>(library, options, std::move(unpacking->parts));
    } catch (const std::exception&) {
      unpacking->failure = std::current_exception();
    }
  };
  return work_on_game(services_.library().is_heavy(), open,
                      [this, unpacking, then = std::move(then)] {
                        try {
                          if (unpacking->failure) std::rethrow_exception(unpacking->failure);
                        } catch (const SaveError& error) {
                          return refuse_game(say_trouble(error));
                        } catch (const std::exception& error) {
                          return refuse_game(say_cause("save.unreadable", error));
                        }
                        game_ = std::move(unpacking->game);
                        return then();
                      });
}

Output Conversation::commit(Account account, SaveChanges changes, Sequel then) {
  transcripts_.add_changes_to(changes);
  const auto turn = std::make_shared<Commit>(Commit{std::move(account), std::move(changes)});
  services_.scribe.queue(turn);
  const auto write = [turn, &scribe = services_.scribe] { scribe.see_through(*turn); };
  return defer({}, {Chore::Kind::saving, write}, [this, turn, then = std::move(then)] {
    try {
      if (turn->failure) std::rethrow_exception(turn->failure);
    } catch (const StoreConflict&) {
      return undo(say("save.conflict"));
    } catch (const std::exception& error) {
      return undo(say_cause("save.failed", error));
    }
    account_ = turn->account;
    return then();
  });
}

void Conversation::add_to_transcript(std::string_view line, const Reply& reply) {
  const std::optional<View> seen = view();
  if (!seen || reply.forget_line || reply.lines.empty()) return;
  if (reply.began_game) transcripts_.clear(seen->game().name);
  transcripts_.add(seen->game().name, reply.began_game ? "" : trim(line), reply.lines);
}

Output Conversation::give_transcript(Signs signs) {
  const std::optional<View> seen = view();
  const std::string game = seen ? seen->game().name : "";
  const auto reading = std::make_shared<Reading>();
  return defer({}, read_into(reading, services_.scribe, account_.name),
               [this, game, reading, signs = std::move(signs)] {
                 if (reading->failure)
                   return Output{{say_cause("save.unreadable", *reading->failure)}};
                 return Output{
                     .lines = transcripts_.lines_of(game, std::move(reading->stored.parts)),
                     .signs = signs,
                     .is_document = true};
               });
}

Output Conversation::undo(std::string why) {
  return load([this, why = std::move(why)] {
    // Not even the start of a new game is on the disk.
    return game_->is_new() ? refuse_game(why) : Output{{why}};
  });
}

}  // namespace earshot
