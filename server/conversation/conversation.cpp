#include "server/conversation/conversation.hpp"

#include <spdlog/spdlog.h>

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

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

std::string spoken_name(const std::string& name) {
  return replace_all(replace_all(name, "_", " "), " - ", " ");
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
  if (name.empty() || name.size() > limit::name_bytes || !plain(name[0]) ||
      !std::ranges::all_of(name, allowed))
    return std::nullopt;
  std::ranges::transform(name, name.begin(), small_letter);
  return encode_utf8(name);
}

Conversation::Conversation(House& house, std::function<void(Output)> evicted)
    : house_(house), evicted_(std::move(evicted)) {}

Conversation::~Conversation() { leave(); }

std::string Conversation::say(std::string_view key, const Slots& slots) const {
  return fill_phrase(house_.content->phrases, key, slots);
}

Output Conversation::greet() const { return {{say("greeting"), say("name.ask")}}; }

void Conversation::leave() {
  if (const auto entry = house_.playing.find(folded_name_);
      entry != house_.playing.end() && entry->second == this)
    house_.playing.erase(entry);
  game_.reset();
  recording_file_.clear();
}

Output Conversation::hear(std::string_view line, bool stale) {
  if (ended_) return {.hang_up = true};
  if (line.size() > limit::line_bytes)
    return {{say("limit.line", {{"most", static_cast<int>(limit::line_bytes)}})}};
  return game_ ? play(*game_, line, stale) : log_in(line);
}

bool Conversation::load(Output& output) {
  game_.reset();
  Slots slots{{"name", spoken_name(name_)}};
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
    slots.emplace_back("what", error.what());
    output.lines.push_back(
        say(name_in(words_of("save.damaged", "save.newer", "save.needs"), error.kind), slots));
  } catch (const StoreConflict&) {
    output.lines.push_back(say("save.conflict"));
  } catch (const std::exception& error) {
    spdlog::error("The save of {} cannot be used: {}", folded_name_, error.what());
    output.lines.push_back(
        say("save.unreadable", {{"cause", replace_all(error.what(), "I/O", "input or output")}}));
  }
  leave();
  output.lines.push_back(say("name.ask"));
  return false;
}

void Conversation::commit() {
  if (game_) house_.store.commit(folded_name_, revision_, game_->take_changes());
}

Output Conversation::log_in(std::string_view typed) {
  const auto folded = fold_name(typed);
  if (trim(typed).empty()) return {{say("name.ask")}};
  if (!folded)
    return {{say("name.bad", {{"most", static_cast<int>(limit::name_bytes)}}), say("name.ask")}};
  folded_name_ = *folded;
  name_ = tidy_name(typed);
  Output output;
  if (!load(output) || !game_) return output;
  if (Conversation* other = std::exchange(house_.playing[folded_name_], this)) {
    other->ended_ = true;
    other->leave();
    other->evicted_({.lines = {say("name.taken_over")}, .hang_up = true});
  }
  const bool is_new = game_->is_new();
  spdlog::info("{} {}", folded_name_, is_new ? "is a new player" : "is back");
  output = take_reply(game_->open());
  output.lines.insert(output.lines.begin(),
                      say(is_new ? "name.new" : "name.back", {{"name", spoken_name(name_)}}));
  return output;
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
    spdlog::error("A turn of {} was not saved: {}", folded_name_, error.what());
    output = {
        {say("save.failed", {{"cause", replace_all(error.what(), "I/O", "input or output")}})}};
  } catch (const std::exception& error) {
    spdlog::error("A command of {} failed: {}", folded_name_, error.what());
    output = {{say("fault.internal")}};
  }
  // What is in memory must be what is on disk.
  load(output);
  return output;
}

}  // namespace earshot
