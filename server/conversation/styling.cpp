#include "server/conversation/styling.hpp"

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

Strings wrapped(std::string line, size_t width) {
  Strings rows;
  if (width == 0 || line.size() <= width) {
    rows.push_back(std::move(line));
    return rows;
  }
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
  const bool red = alarming && game != nullptr && game->settings().is("color", "on");
  std::string text;
  for (const std::string& line : output.lines) {
    for (const std::string& row :
         wrapped(display.utf8 ? line : to_ascii(line), static_cast<size_t>(width))) {
      text.append(red ? "\x1b[1;31m" : "")
          .append(row)
          .append(red ? "\x1b[0m" : "")
          .append(display.line_end);
    }
  }
  return text;
}

std::string prompt_for(const Output& output, const Conversation& conversation) {
  const bool wanted = !output.hang_up && conversation.game() != nullptr &&
                      conversation.game()->settings().is("prompt", "on");
  return wanted ? conversation.say("prompt") + " " : "";
}

}  // namespace earshot
