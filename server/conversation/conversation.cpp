#include "server/conversation/conversation.hpp"

#include <spdlog/spdlog.h>

#include "world/text/unicode.hpp"

namespace earshot {

Conversation::Conversation(Services& services, std::function<void(Output)> tell_later,
                           std::string address)
    : services_(services), tell_later_(std::move(tell_later)), address_(std::move(address)) {
  services_.conversations.insert(this);
}

Conversation::~Conversation() {
  leave("the connection closed");
  services_.conversations.erase(this);
}

Language Conversation::language() const { return Language(services_.content(), language_); }

std::string Conversation::say(std::string_view key, const Slots& slots) const {
  return language().say(key, slots);
}

void Conversation::prefer_languages(std::string_view codes) {
  for (const std::string& code : split(lowercase(codes), ',')) {
    for (const std::string& tried : {code, split(code, '-').front()}) {
      if (content().tongue(tried).code != tried) continue;
      language_ = tried;
      return;
    }
  }
}

Output Conversation::greet() const {
  Output output{{say("greeting")}};
  for (const Tongue& other : content().tongues) {
    // A page has buttons for them.
    if (other.is_offered() && &other != &language().tongue() &&
        other.phrases.contains("greeting.offer") && !client_.is_page)
      output.lines.push_back(
          Language(content(), other.code).say("greeting.offer", {{"code", verbatim(other.code)}}));
  }
  output.lines.push_back(say("name.ask"));
  return output;
}

std::vector<Choice> Conversation::choices() const {
  if (wants_secret())
    return {{Choice::Group::answer,
             capitalized(say(game_ ? "choice.same_password" : "choice.other_name")),
             say("also.no")}};
  if (game_) return game_->choices();
  const std::string name = ended_ ? "" : spare_name();
  std::vector<Choice> choices;
  if (!name.empty())
    choices.push_back(
        {Choice::Group::answer, capitalized(say("choice.name", {{"name", verbatim(name)}})), name});
  for (const Tongue& other : content().tongues) {
    if (!ended_ && other.is_offered() && &other != &language().tongue())
      choices.push_back({Choice::Group::more, capitalized(other.name()),
                         say("option.language") + " " + other.code, other.code});
  }
  return choices;
}

Output Conversation::defer(Clock::duration wait, Chore chore, Sequel then) {
  if (!services_.defer) {
    chore.work();
    return then();
  }
  busy_ = true;
  services_.defer(wait, std::move(chore),
                  [this, then = std::move(then), alive = std::weak_ptr(alive_)] {
                    if (alive.expired() || ended_) return;
                    busy_ = false;
                    Output output = then();
                    if (!busy_) tell_later_(std::move(output));
                  });
  return {};
}

void Conversation::leave(std::string_view reason) {
  if (const auto entry = services_.playing.find(account_.name);
      entry != services_.playing.end() && entry->second == this) {
    services_.playing.erase(entry);
    services_.presence.depart(account_.name);
    spdlog::info("{} has logged out, from {}: {}", account_.name, address_, reason);
    asked_name_at_ = Clock::now();
  }
  game_.reset();
  recording_file_.clear();
}

Output Conversation::end_with(std::string_view key, std::string_view reason) {
  ended_ = true;
  leave(reason);
  return {.lines = {say(key)}, .hang_up = true};
}

void Conversation::dismiss(std::string_view key, std::string_view reason) {
  if (!ended_) tell_later_(end_with(key, reason));
}

void Conversation::tell_of_stopping(bool saves_are_kept) {
  if (ended_) return;
  const std::string player = game_ ? name_ : "";
  Output output = end_with(game_ && saves_are_kept ? "server.stopping_saved" : "server.stopping",
                           "the server stops");
  output.interrupted = player;
  tell_later_(std::move(output));
}

void Conversation::mind_the_time(Clock::time_point now) {
  const auto& allowed = services_.options.time_to_log_in;
  if (!game_ && allowed && now - asked_name_at_ >= *allowed) dismiss("limit.login", "");
}

void Conversation::mind_the_operator() {
  if (!game_) return;
  if (auto last_words = heed_operator(services_.store.account(account_.name)))
    tell_later_(std::move(*last_words));
}

std::optional<Output> Conversation::heed_operator(const Account& stored) {
  if (!account_.exists) return std::nullopt;
  if (!stored.exists) return end_with("operator.removed", "the name was removed or renamed");
  if (stored.password != account_.password)
    return end_with("operator.password", "the password was reset");
  if (stored.ticket != account_.ticket)
    return end_with("operator.disconnected", "the operator ended it");
  return std::nullopt;
}

Output Conversation::hear(std::string_view line, bool stale) {
  if (ended_) return {.hang_up = true};
  if (line.size() > limit::line_bytes)
    return {{say("limit.line", {{"most", static_cast<int>(limit::line_bytes)}})}};
  if (wants_secret()) return hear_secret(std::string(line));
  return game_ ? play(line, stale) : log_in(line);
}

Output Conversation::take_reply(Reply reply) const {
  for (const std::string& error : reply.script_errors)
    spdlog::error("{} (playing as {})", printable(error), account_.name);
  return {.lines = std::move(reply.lines),
          .signs = std::move(static_cast<Signs&>(reply)),
          .forget_line = reply.forget_line};
}

Output Conversation::play(std::string_view line, bool stale) {
  struct Played {
    std::string line;
    Reply reply;
    SaveChanges changes;
    std::optional<std::string> fault;
  };
  game_->set_client(client_);
  const auto played = std::make_shared<Played>(Played{std::string(line)});
  auto respond = [played, game = game_, stale] {
    try {
      played->reply = game->respond(played->line, stale);
      played->changes = game->take_changes();
    } catch (const std::exception& error) {
      played->fault = error.what();
    }
  };
  return work_on_game(game_->is_heavy(), std::move(respond), [this, played] {
    if (played->fault) {
      spdlog::error("A command of {} failed: {}", account_.name, *played->fault);
      return undo(say("fault.internal"));
    }
    add_to_transcript(played->line, played->reply);
    if (played->changes.empty()) return finish_line(std::move(played->reply), played->line);
    return commit(account_, std::move(played->changes),
                  [this, played] { return finish_line(std::move(played->reply), played->line); });
  });
}

Output Conversation::finish_line(Reply reply, std::string_view line) {
  const Handoff handoff = reply.handoff;
  language_ = game_->language().tongue().code;
  Output output = take_reply(std::move(reply));
  switch (handoff.kind) {
    case Handoff::Kind::quit:
      output.lines.push_back(
          end_with(services_.saves_are_kept() ? "goodbye" : "goodbye.unsaved", "quit")
              .lines.front());
      output.hang_up = true;
      break;
    case Handoff::Kind::switch_name:
      output.lines.push_back(say("name.ask"));
      leave("switch");
      break;
    case Handoff::Kind::change_password:
      append(output.lines,
             ask(account_.password.empty() ? Asking::new_password : Asking::password).lines);
      break;
    case Handoff::Kind::transcript: return give_transcript(std::move(output.signs));
    case Handoff::Kind::reload: reload(output); break;
    case Handoff::Kind::check: check(output); break;
    case Handoff::Kind::record: toggle_recording(handoff.text, output); break;
    case Handoff::Kind::vouch_for_save:
      if (!services_.saves_are_kept()) output.lines = {say("save.gone")};
      [[fallthrough]];
    default: record(line, output);
  }
  return output;
}

}  // namespace earshot
