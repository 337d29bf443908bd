// From the name question to a game.

#include <spdlog/spdlog.h>

#include <random>

#include "server/conversation/conversation.hpp"
#include "server/conversation/names.hpp"
#include "server/conversation/tokens.hpp"

namespace earshot {

std::string Conversation::say_of_name(std::string_view key, const std::string& what) const {
  return say(key, {{"name", verbatim(replace_all(replace_all(name_, "_", " "), " - ", " "))},
                   {"what", verbatim(what)}});
}

std::string Conversation::say_trouble(const SaveError& error) const {
  spdlog::warn("The save of {} was not opened: {}", account_.name, error.what());
  return say_of_name(name_in(words_of("save.damaged", "save.newer", "save.needs"), error.kind),
                     error.what());
}

std::string Conversation::spare_name() const {
  constexpr int most_tries = 20;
  const Strings words = split_words(say("choice.names"));
  Random dice(std::random_device{}());
  try {
    for (int tries = 0; tries < most_tries && services_.options.new_names && !words.empty();
         ++tries) {
      const std::string& word = words[static_cast<size_t>(dice.between(0, count_of(words) - 1))];
      std::string name = word + " " + std::to_string(dice.between(2, 99 * (tries + 1)));
      if (const auto folded = fold_name(name); folded && !services_.store.account(*folded).exists)
        return name;
    }
  } catch (const DatabaseError& error) {
    // Whatever name is then given will be told of it.
    spdlog::debug("The saves were not read: {}", error.what());
  }
  return {};
}

std::string Conversation::command_in(std::string_view word) const {
  const std::string& own = language().tongue().vocabulary.gloss(folded(word)).command;
  return own.empty() ? content().base_tongue().vocabulary.gloss(folded(word)).command : own;
}

Output Conversation::log_in(std::string_view line) {
  try {
    return trim(line).empty() ? ask(Asking::name) : hear_name(line);
  } catch (const DatabaseError& error) {
    return ask(Asking::name, say_cause("save.unreadable", error));
  }
}

Output Conversation::hear_credentials(const std::string& name, const std::string& password) {
  if (ended_ || game_) return {};
  asking_ = Asking::name;
  Output output = hear(name);
  if (!wants_secret() || password.empty()) return output;
  const bool is_new = asking_ == Asking::new_password;
  Output verdict = hear(password);
  if (is_new && !output.lines.empty())
    verdict.lines.insert(verdict.lines.begin(), output.lines.front());
  return verdict;
}

Output Conversation::hear_name(std::string_view typed) {
  const auto folded = fold_name(typed);
  if (!folded)
    return ask(Asking::name, say("name.bad", {{"most", static_cast<int>(limit::name_length)}}));
  name_ = tidy_name(typed);
  token_.clear();
  account_ = {*folded};
  services_.store.verify();
  account_ = services_.store.account(*folded);
  if (!account_.exists) return hear_new_name();
  const Passwords passwords = services_.options.passwords;
  if (passwords != Passwords::unasked && !account_.password.empty()) return ask(Asking::password);
  if (passwords != Passwords::required) return enter_game();
  spdlog::warn("{} was refused, from {}: it has no password, which earshot password sets",
               account_.name, address_);
  // A client may be about to send a password, which would be taken for a name and spoken.
  Output output = end_with("goodbye.nameless", "");
  output.lines.insert(output.lines.begin(), say_of_name("password.none"));
  return output;
}

const Tongue* Conversation::language_asked_for(const std::string& folded_line) const {
  Strings words = split_words(folded_line);
  const auto is_in_any = [&](const char* key) {
    return words.size() > 1 && std::ranges::any_of(content().tongues, [&](const Tongue& tongue) {
             return tongue.vocabulary.lists(key, words.front());
           });
  };
  for (const char* key : {"command.set", "option.language"}) {
    if (is_in_any(key)) words.erase(words.begin());
  }
  return content().tongue_called(join(words, " "));
}

Output Conversation::hear_new_name() {
  if (const Tongue* asked = language_asked_for(folded(account_.name))) {
    language_ = asked->code;
    is_language_chosen_ = true;
    return {{say("greeting"), say("name.ask")}};
  }
  if (command_in(account_.name) == "quit") return end_with("goodbye.nameless", "");
  // What follows that word is not to be repeated.
  if (command_in(split_words(account_.name).front()) == "password")
    return ask(Asking::name, say("name.command", {{"name", phrase("command.password")}}));
  if (reads_as_command(content(), language().tongue().vocabulary, folded(account_.name)) ||
      reads_as_command(content(), content().base_tongue().vocabulary, account_.name))
    return ask(Asking::name, say_of_name("name.command"));
  if (!services_.options.new_names) return ask(Asking::name, say("name.closed"));
  if (!services_.name_quota.has_room(address_, Clock::now()))
    return ask(Asking::name, say("limit.new_names"));
  return services_.options.passwords == Passwords::required
             ? ask(Asking::new_password, say_of_name("password.new_name"))
             : enter_game();
}

Output Conversation::register_name(std::string password_hash) {
  // Many connections may have been choosing their passwords at once.
  if (!services_.name_quota.has_room(address_, Clock::now()))
    return ask(Asking::name, say("limit.new_names"));
  account_.password = std::move(password_hash);
  return enter_game();
}

Output Conversation::enter_game() {
  asking_ = Asking::name;
  if (account_.exists) take_over();
  return load([this] { return open_game(); });
}

void Conversation::take_over() {
  if (const auto other = services_.playing.find(account_.name); other != services_.playing.end())
    other->second->dismiss("name.taken_over", "another connection took over");
}

Output Conversation::open_game() {
  // Another may have come while this one was loading.
  take_over();
  services_.playing[account_.name] = this;
  services_.presence.arrive(account_.name);
  if (!account_.exists) services_.name_quota.note_name(address_, Clock::now());
  const bool is_new = game_->is_new();
  spdlog::info("{} {}, from {}", account_.name, is_new ? "is a new player" : "is back", address_);
  if (std::exchange(is_language_chosen_, false)) wish_.language = language_;
  const auto opening = std::make_shared<std::optional<Reply>>();
  game_->set_client(client_);
  const auto open = [opening, game = game_, wish = std::exchange(wish_, {})] {
    try {
      *opening = game->open(wish);
    } catch (const std::exception& error) {
      spdlog::error("A game was not opened: {}", error.what());
    }
  };
  return work_on_game(game_->is_heavy(), open, [this, opening, is_new] {
    if (!*opening) return refuse_game(say("fault.internal"));
    language_ = game_->language().tongue().code;
    add_to_transcript("", **opening);
    Output output = take_reply(std::move(**opening));
    if (const auto& trouble = game_->trouble())
      output.lines.insert(output.lines.begin(), say_trouble(*trouble));
    // With passwords on, a new name has been told that it is new already. A tapped one is no slip.
    if (!is_new || (!needs_passwords() && !client_.taps))
      output.lines.insert(output.lines.begin(), say_of_name(is_new ? "name.new" : "name.back"));
    // A token earns no fresh one, or it would never expire.
    const bool earns_token = client_.is_page && !account_.password.empty() && token_.empty() &&
                             services_.options.passwords != Passwords::unasked;
    if (earns_token) token_ = issue_token(account_, std::chrono::system_clock::now());
    SaveChanges changes = game_->take_changes();
    if (changes.empty() && !earns_token) return output;
    return commit(account_, std::move(changes), [output] { return output; });
  });
}

}  // namespace earshot
