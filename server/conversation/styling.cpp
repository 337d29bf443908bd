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
  Charset charset = display.charset;
  for (const Charset chosen : {Charset::utf8, Charset::latin1, Charset::ascii}) {
    if (game != nullptr &&
        game->settings().chose("charset", name_in(words_of("utf8", "latin1", "ascii"), chosen)))
      charset = chosen;
  }
  // Color only repeats what the words say: that there is a danger, or a wound.
  const bool alarming = output.signs.alarm != Alarm::none;
  const bool red = alarming && game != nullptr && game->settings().chose("color", "on");
  std::string text;
  constexpr size_t usual_reply = 255;
  text.reserve(usual_reply);
  const auto add_row = [&](std::string_view row) {
    if (red) text += "\x1b[1;31m";
    text += row;
    if (red) text += "\x1b[0m";
    text += display.line_end;
  };
  const auto add_line = [&](std::string_view line) {
    if (width == 0 || count_of(line) <= width) return add_row(line);
    std::ranges::for_each(wrapped(line, static_cast<size_t>(width)), add_row);
  };
  for (const std::string& line : output.lines)
    charset != Charset::ascii || is_ascii(line) ? add_line(line) : add_line(to_ascii(line));
  return charset == Charset::latin1 ? to_latin1(text) : text;
}

std::string prompt_for(const Output& output, const Conversation& conversation) {
  const bool wanted = !output.hang_up && !conversation.wants_secret() &&
                      conversation.game() != nullptr &&
                      conversation.game()->settings().chose("prompt", "on");
  return wanted ? to_ascii(conversation.say("prompt")) + " " : "";
}

}  // namespace earshot
