#include "server/conversation/styling.hpp"

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

Strings wrapped(std::string_view line, size_t width) {
  Strings rows;
  for (const std::string& word : split_words(line)) {
    if (rows.empty() || columns_of(rows.back()) + 1 + columns_of(word) > width) {
      rows.push_back(word);
    } else {
      rows.back() += " " + word;
    }
  }
  return rows;
}

}  // namespace

std::string render(const Output& output, const Conversation& conversation, const Display& display) {
  const Game* game = conversation.game();
  int width = game != nullptr ? game->settings().number("wrap") : 0;
  if (display.width > 0) width = std::min(width, display.width);
  // Color only repeats what the words say: that there is a danger, or a wound.
  const bool alarming = output.signs.alarm != Alarm::none;
  const bool red = alarming && game != nullptr && game->settings().chose("color", "on");
  std::string text;
  const auto add_row = [&](std::string_view row) {
    if (red) text += "\x1b[1;31m";
    text += row;
    if (red) text += "\x1b[0m";
    text += display.line_end;
  };
  for (const std::string& line : output.lines) {
    const std::string shown = display.utf8 ? line : to_ascii(line);
    if (width == 0 || count_of(shown) <= width) {
      add_row(shown);
    } else {
      std::ranges::for_each(wrapped(shown, static_cast<size_t>(width)), add_row);
    }
  }
  return text;
}

std::string prompt_for(const Output& output, const Conversation& conversation) {
  const bool wanted = !output.hang_up && conversation.game() != nullptr &&
                      conversation.game()->settings().chose("prompt", "on");
  return wanted ? conversation.say("prompt") + " " : "";
}

}  // namespace earshot
