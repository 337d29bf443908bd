// The questions whose answers are hidden: giving a password, choosing one and changing it.
// Only a word or an answer leads out of them, never a slip such as a second Enter, or else the
// password that came next would be shown.

#include <spdlog/spdlog.h>

#include "server/conversation/conversation.hpp"
#include "server/conversation/passwords.hpp"
#include "server/conversation/tokens.hpp"

namespace earshot {
namespace {

constexpr int most_guesses = 3;

}  // namespace

Output Conversation::ask(Asking what, std::string first) {
  asking_ = what;
  if (what != Asking::repetition) first_password_.clear();
  const auto questions =
      game_ ? words_of("password.kept", "password.ask_old", "password.choose_new", "password.again")
            : words_of("name.ask", "password.ask", "password.choose", "password.again");
  Speech speech;
  speech.add(verbatim(std::move(first)));
  speech.add(phrase(name_in(questions, what), {{"least", shortest_password}}));
  return {language().word(speech)};
}

Output Conversation::hear_secret(const std::string& line) {
  if (trim(line).empty())
    return ask(asking_, say(game_ ? "password.way_out" : "password.way_back"));
  const std::string word = is_long_enough(line) ? "" : command_in(trim(line));
  if (word == "quit") return end_with("goodbye.nameless", "quit");
  if (word == "switch" || word == "no") return ask(Asking::name);
  if (asking_ == Asking::password) return check_password(line);
  if (asking_ == Asking::repetition)
    return line == std::exchange(first_password_, {})
               ? take_new_password(line)
               : ask(Asking::new_password, say("password.differs"));
  if (!is_long_enough(line)) return ask(Asking::new_password, say("password.short"));
  first_password_ = line;
  return ask(Asking::repetition);
}

Output Conversation::check_password(const std::string& password) {
  if (!game_) {
    try {
      // It may have been reset since the name was typed.
      account_ = services_.store.account(account_.name);
    } catch (const DatabaseError& error) {
      return ask(Asking::password, say_cause("save.unreadable", error));
    }
    if (is_valid_token(account_, password, std::chrono::system_clock::now())) {
      token_ = password;
      return enter_game();
    }
  }
  const auto matches = std::make_shared<std::optional<bool>>();
  const auto wait = services_.throttle.admit(account_.name, address_, Clock::now());
  const auto check = [matches, password, hash = account_.password] {
    *matches = password_matches(hash, password);
  };
  return defer(wait, {Chore::Kind::hashing, check}, [this, matches] {
    if (!*matches) {
      spdlog::error("There was no memory to check the password of {}", account_.name);
      return ask(Asking::password, say("password.failed"));
    }
    if (**matches) wrong_guesses_ = 0;
    if (**matches) return game_ ? ask(Asking::new_password) : enter_game();
    services_.throttle.note_wrong(account_.name, address_, Clock::now());
    spdlog::warn("A wrong password for {} came from {}", account_.name, address_);
    return ++wrong_guesses_ >= most_guesses ? end_with("password.too_many", "wrong passwords")
                                            : ask(Asking::password, say("password.wrong"));
  });
}

Output Conversation::take_new_password(const std::string& password) {
  const auto hash = std::make_shared<std::optional<std::string>>();
  const auto work = [hash, password] { *hash = hash_password(password); };
  return defer({}, {Chore::Kind::hashing, work}, [this, hash] {
    if (!*hash) return ask(Asking::new_password, say("password.failed"));
    return game_ ? change_password(**hash) : register_name(**hash);
  });
}

Output Conversation::change_password(std::string password_hash) {
  asking_ = Asking::name;
  Account changed = account_;
  changed.password = std::move(password_hash);
  // Whoever had the old password may have a token too.
  const std::string token = issue_token(changed, std::chrono::system_clock::now());
  return commit(std::move(changed), {}, [this, token] {
    spdlog::info("{} has changed its password, from {}", account_.name, address_);
    token_ = token;
    return Output{{say("password.changed")}};
  });
}

}  // namespace earshot
