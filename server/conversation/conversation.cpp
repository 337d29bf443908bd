#include "server/conversation/conversation.hpp"

#include <spdlog/spdlog.h>

#include "world/text/unicode.hpp"

namespace earshot {

Conversation::Conversation(House& house, std::function<void(Output)> tell_later,
                           std::string address)
    : house_(house), tell_later_(std::move(tell_later)), address_(std::move(address)) {}

Conversation::~Conversation() { leave(); }

std::string Conversation::say(std::string_view key, const Slots& slots) const {
  return fill_phrase(house_.content->phrases, key, slots);
}

std::string Conversation::say_cause(std::string_view key, const std::exception& error) const {
  spdlog::error("The save of {} failed: {}", folded_name_, error.what());
  return say(key, {{"cause", replace_all(error.what(), "I/O", "input or output")}});
}

Output Conversation::greet() const { return {{say("greeting"), say("name.ask")}}; }

void Conversation::leave() {
  if (const auto entry = house_.playing.find(folded_name_);
      entry != house_.playing.end() && entry->second == this)
    house_.playing.erase(entry);
  game_.reset();
  recording_file_.clear();
}

void Conversation::dismiss(std::string_view key) {
  ended_ = true;
  leave();
  tell_later_({.lines = {say(key)}, .hang_up = true});
}

Output Conversation::hear(std::string_view line, bool stale) {
  if (ended_) return {.hang_up = true};
  if (line.size() > limit::line_bytes)
    return {{say("limit.line", {{"most", static_cast<int>(limit::line_bytes)}})}};
  return game_ ? play(*game_, line, stale) : log_in(std::string(line));
}

bool Conversation::load(Output& output) {
  game_.reset();

  try {
    StoredGame stored = house_.store.load(folded_name_);
    if (stored.revision > 0 && stored.parts.empty())
      throw SaveError(SaveError::Kind::damaged, "it has no parts");
    revision_ = stored.revision;
    game_.emplace(house_.content, house_.game_options(), std::move(stored.parts));
    commit();
    return true;
  } catch (const SaveError& error) {
    spdlog::warn("The save of {} was not opened: {}", folded_name_, error.what());
    const std::string_view key =
        name_in(words_of("save.damaged", "save.newer", "save.needs"), error.kind);
    output.lines.push_back(say_of_name(key, error.what()));
  } catch (const StoreConflict&) {
    output.lines.push_back(say("save.conflict"));
  } catch (const std::exception& error) {
    output.lines.push_back(say_cause("save.unreadable", error));
  }
  leave();
  output.lines.push_back(say("name.ask"));
  return false;
}

void Conversation::commit() {
  if (game_) house_.store.commit(folded_name_, revision_, game_->take_changes());
}

Output Conversation::take_reply(Reply reply) const {
  for (const std::string& error : reply.script_errors)
    spdlog::error("{} (playing as {})", printable(error), folded_name_);
  return {std::move(reply.lines), std::move(reply.cues), reply.new_danger};
}

Output Conversation::play(Game& game, std::string_view line, bool stale) {
  Output output;
  try {
    Reply reply = game.respond(line, stale);
    commit();
    const Errand errand = reply.errand;
    output = take_reply(std::move(reply));
    switch (errand.kind) {
      case Errand::Kind::quit:
        output.lines.push_back(say("goodbye"));
        output.hang_up = ended_ = true;
        leave();
        break;
      case Errand::Kind::switch_name:
        output.lines.push_back(say("name.ask"));
        leave();
        break;
      case Errand::Kind::reload: reload(game, output); break;
      case Errand::Kind::check: check(output); break;
      case Errand::Kind::record: toggle_recording(errand.text, output); break;
      default: record(line, output);
    }
    return output;
  } catch (const StoreConflict&) {
    output = {{say("save.conflict")}};
  } catch (const DatabaseError& error) {
    output = {{say_cause("save.failed", error)}};
  } catch (const std::exception& error) {
    spdlog::error("A command of {} failed: {}", folded_name_, error.what());
    output = {{say("fault.internal")}};
  }
  // What is in memory must be what is on disk.
  load(output);
  return output;
}

}  // namespace earshot
