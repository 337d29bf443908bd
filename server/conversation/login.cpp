// From the name question to a game: names and passwords.

#include <spdlog/spdlog.h>

#include "server/conversation/conversation.hpp"
#include "server/conversation/passwords.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr int most_guesses = 3;

/// Latin, Greek and Cyrillic capitals become small letters.
char32_t small_letter(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  if (within(U'A', U'Z') || (within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) ||
      within(0x410, 0x42F))
    return code + 0x20;
  if (within(0x400, 0x40F)) return code + 0x50;
  if (within(0x100, 0x137) || within(0x14A, 0x177)) return code | 1U;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1U);
  return code;
}

std::string tidy_name(std::string_view typed) {
  std::string name = join(split_words(printable(typed)), " ");
  name.erase(name.find_last_not_of(".!?, ") + 1);
  return name;
}

}  // namespace

std::optional<std::string> fold_name(std::string_view typed) {
  std::u32string name = decode_utf8(tidy_name(typed));
  const auto plain = [](char32_t code) {
    return code >= 0xC0 || (code < 0x80 && (is_letter(static_cast<char>(code)) ||
                                            is_digit(static_cast<char>(code))));
  };
  const auto allowed = [&](char32_t code) {
    return plain(code) || std::u32string_view(U" -_'.").find(code) != std::u32string_view::npos;
  };
  if (name.empty() || name.size() > limit::name_length || !plain(name[0]) ||
      !std::ranges::all_of(name, allowed))
    return std::nullopt;
  std::ranges::transform(name, name.begin(), small_letter);
  return encode_utf8(name);
}

std::string Conversation::say_of_name(std::string_view key, const std::string& what) const {
  return say(key,
             {{"name", replace_all(replace_all(name_, "_", " "), " - ", " ")}, {"what", what}});
}

Output Conversation::ask(Asking what, std::string first) {
  asking_ = what;
  if (what != Asking::repetition) first_password_.clear();
  Speech speech;
  speech.add(std::move(first));
  speech.add(
      say(name_in(words_of("name.ask", "password.ask", "password.choose", "password.again"), what),
          {{"least", shortest_password}}));
  return {speech.lines};
}

Output Conversation::log_in(const std::string& line) {
  if (trim(line).empty()) return ask(Asking::name);
  try {
    switch (asking_) {
      case Asking::name: return hear_name(line);
      case Asking::password: return check_password(line);
      case Asking::new_password:
        if (!is_long_enough(line)) return ask(Asking::new_password, say("password.short"));
        first_password_ = line;
        return ask(Asking::repetition);
      default:
        return line == first_password_ ? register_name(line)
                                       : ask(Asking::new_password, say("password.differs"));
    }
  } catch (const DatabaseError& error) {
    return ask(Asking::name, say_cause("save.unreadable", error));
  }
}

Output Conversation::hear_name(std::string_view typed) {
  const auto folded = fold_name(typed);
  if (!folded)
    return ask(Asking::name, say("name.bad", {{"most", static_cast<int>(limit::name_length)}}));
  folded_name_ = *folded;
  name_ = tidy_name(typed);
  const Account account = house_.store.account(folded_name_);
  if (!account.exists && !house_.options.new_names) return ask(Asking::name, say("name.closed"));
  if (!house_.options.passwords) return enter_game();
  if (!account.exists) return ask(Asking::new_password, say_of_name("password.new_name"));
  return account.password.empty() ? ask(Asking::name, say_of_name("password.none"))
                                  : ask(Asking::password);
}

Output Conversation::check_password(const std::string& password) {
  const auto matches = std::make_shared<bool>();
  const auto wait = house_.throttle.admit(folded_name_, address_, Throttle::Clock::now());
  const auto check = [matches, password, hash = house_.store.account(folded_name_).password] {
    *matches = password_matches(hash, password);
  };
  return defer(wait, check, [this, matches] {
    if (*matches) return enter_game();
    house_.throttle.note_wrong(folded_name_, address_, Throttle::Clock::now());
    spdlog::warn("A wrong password for {} came from {}", folded_name_, address_);
    ended_ = ++wrong_guesses_ >= most_guesses;
    return ended_ ? Output{.lines = {say("password.too_many")}, .hang_up = true}
                  : ask(Asking::password, say("password.wrong"));
  });
}

Output Conversation::register_name(const std::string& password) {
  const auto hash = std::make_shared<std::optional<std::string>>();
  return defer(
      {}, [hash, password] { *hash = hash_password(password); },
      [this, hash] {
        try {
          if (!*hash) return ask(Asking::name, say("password.failed"));
          return house_.store.create_account(folded_name_, **hash)
                     ? enter_game()
                     : ask(Asking::name, say("password.taken"));
        } catch (const DatabaseError& error) {
          return ask(Asking::name, say_cause("save.unreadable", error));
        }
      });
}

Output Conversation::defer(Throttle::Clock::duration wait, std::function<void()> work,
                           std::function<Output()> then) {
  busy_ = true;
  house_.defer(wait, std::move(work),
               [this, then = std::move(then), alive = std::weak_ptr(alive_)] {
                 if (alive.expired()) return;
                 busy_ = false;
                 if (!ended_) tell_later_(then());
               });
  return {};
}

Output Conversation::enter_game() {
  asking_ = Asking::name;
  first_password_.clear();
  Output output;
  if (!load(output) || !game_) return output;
  if (Conversation* other = std::exchange(house_.playing[folded_name_], this))
    other->dismiss("name.taken_over");
  has_played_ = true;
  const bool is_new = game_->is_new();
  spdlog::info("{} {}", folded_name_, is_new ? "is a new player" : "is back");
  output = take_reply(game_->open());
  // With passwords on, a new name has been told that it is new already.
  if (!is_new || !house_.options.passwords)
    output.lines.insert(output.lines.begin(), say_of_name(is_new ? "name.new" : "name.back"));
  return output;
}

void Conversation::time_out() {
  if (!has_played_ && !ended_) dismiss("limit.login");
}

}  // namespace earshot
