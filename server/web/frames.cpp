#include "server/web/frames.hpp"

#include "server/conversation/cue_json.hpp"
#include "server/conversation/playlist.hpp"
#include "world/telling/chart.hpp"

namespace earshot {
namespace {

using nlohmann::json;

json local_view(const View& view, const Language& language) {
  json cells = json::array();
  json walls = json::array();
  for (int y = -sight_range; y <= sight_range; ++y) {
    std::string symbols;
    std::string blocks;
    for (int x = -sight_range; x <= sight_range; ++x) {
      const Point cell = view.here() + Point{x, y};
      const char known = view.terrain(cell).opaque ? '#' : '.';
      symbols += chart_symbol(view, cell);
      blocks += view.cell(cell).known() ? known : ' ';
    }
    cells.push_back(symbols);
    walls.push_back(blocks);
  }
  json marks = json::array();
  for (const Mark& mark : marks_around({view, {}, language}))
    marks.push_back({{"east", mark.at.x - view.here().x},
                     {"south", mark.at.y - view.here().y},
                     {"kind", name_in(mark_names, mark.kind)},
                     {"name", language.word(mark.name)},
                     {"symbol", std::string(1, mark.symbol)},
                     {"label", mark.label}});
  return {{"health", view.hero().health},
          {"maxHealth", view.hero().max_health},
          {"facing", name_of(view.facing())},
          {"cells", cells},
          {"walls", walls},
          {"marks", marks}};
}

/// All that the page needs to speak a language, and to send its own commands in it.
json labels_in(const Language& language) {
  const Tongue& tongue = language.tongue();
  json labels{{"texts", json::object()}, {"words", json::object()}, {"secrets", json::array()}};
  for (const auto& [original, translation] : tongue.translations[static_cast<size_t>(Use::page)]) {
    std::string text;
    for (const Template::Piece& piece : translation.text.pieces())
      text += piece.slot.empty() ? piece.literal : "{" + piece.slot + "}";
    labels["texts"][original] = text;
  }
  const auto add_word = [&](std::string_view prefix, std::string_view id) {
    const auto& words = tongue.vocabulary.list(std::string(prefix).append(id));
    if (!words.empty()) labels["words"][std::string(id)] = words.front().word;
  };
  for (const CommandForm& command : command_forms(false)) add_word("command.", command.id);
  for (const Direction way : compass) add_word("direction.", name_of(way));
  add_word("word.", "all");
  for (const char* key : {"command.password", "also.password"}) {
    for (const auto& entry : tongue.vocabulary.list(key)) labels["secrets"].push_back(entry.plain);
  }
  return labels;
}

void add_sounds(const Playlist& list, const SoundShelf& shelf, json& frame) {
  json& sounds = frame["sounds"] = json::array();
  for (const Playback& sound : list.sounds)
    sounds.push_back({{"file", shelf.file_of(sound.take)},
                      {"turned", shelf.file_of(sound.turned)},
                      {"volume", sound.volume},
                      {"delay", count_of(sounds) * beat_milliseconds}});
  frame["ambience"] =
      list.bed ? json{{"file", shelf.file_of(list.bed->take)}, {"volume", list.bed->volume}}
               : json{};
}

}  // namespace

std::string json_frame(const Output& output, const Conversation& conversation, SoundShelf& shelf,
                       bool with_labels) {
  json frame{{"lines", output.lines},    {"danger", output.signs.new_danger},
             {"closed", output.hang_up}, {"secret", conversation.wants_secret()},
             {"cues", json::array()},    {"alarm", nullptr},
             {"choices", json::array()}, {"drawn", json::array()},
             {"name", nullptr},          {"view", nullptr},
             {"token", nullptr},         {"stopping", output.interrupted.has_value()}};
  frame["language"] = conversation.language().tongue().code;
  if (with_labels) frame["labels"] = labels_in(conversation.language());
  frame["document"] = output.is_document;
  for (const Cue& cue : output.signs.cues) frame["cues"].push_back(cue_as_json(cue));
  if (output.signs.alarm != Alarm::none)
    frame["alarm"] = output.signs.alarm == Alarm::peril ? "peril" : "danger";
  for (const Choice& choice : conversation.choices()) {
    frame["choices"].push_back({{"label", choice.label},
                                {"line", choice.line},
                                {"group", name_in(choice_group_names, choice.group)}});
    if (!choice.language.empty()) frame["choices"].back()["language"] = choice.language;
  }
  add_sounds(playlist_for(output, conversation, shelf), shelf, frame);
  for (size_t index = 0; conversation.game() != nullptr && index < output.lines.size(); ++index) {
    if (conversation.game()->is_drawn(output.lines[index])) frame["drawn"].push_back(index);
  }
  if (conversation.game() != nullptr) frame["name"] = conversation.name();
  if (conversation.game() != nullptr && !conversation.token().empty())
    frame["token"] = conversation.token();
  // The page does not reconnect after a frame that is closed, and after a restart it should.
  if (const auto& player = output.interrupted) {
    frame["closed"] = false;
    if (!player->empty()) frame["name"] = *player;
  }
  if (const auto view = conversation.view())
    frame["view"] = local_view(*view, conversation.game()->language());
  return frame.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace earshot
