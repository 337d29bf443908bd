#include "server/terminal/terminal.hpp"

#include <editline/readline.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <clocale>
#include <iostream>

#include "server/conversation/styling.hpp"
#include "server/terminal/speaker.hpp"

namespace earshot {
namespace {

std::optional<std::string> read_edited_line(const std::string& prompt) {
  const std::unique_ptr<char, decltype(&std::free)> typed(readline(prompt.c_str()), &std::free);
  if (!typed) return std::nullopt;
  if (*typed != '\0') add_history(typed.get());
  return typed.get();
}

/// Keeps no more of a line than shows that it is too long.
std::optional<std::string> read_piped_line(const std::string& prompt) {
  std::cout << prompt << std::flush;
  std::string line;
  for (char c = 0; std::cin.get(c);) {
    if (c == '\r' && std::cin.peek() == '\n') continue;
    if (c == '\n' || c == '\r') return line;
    if (line.size() <= limit::line_bytes) line += c;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

/// The rows of a map are for the eye.
std::string words_in(const Output& output, const Conversation& conversation) {
  Strings lines = output.lines;
  const auto is_drawn = [&](const std::string& line) {
    return conversation.game() != nullptr && conversation.game()->is_drawn(line);
  };
  if (std::erase_if(lines, is_drawn) > 0) lines.push_back(conversation.say("map.drawn"));
  return join(lines, "\n");
}

bool input_is_waiting() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0;
}

}  // namespace

bool play_in_terminal(Services& services, const TerminalOptions& options) {
  std::setlocale(LC_CTYPE, "");
  const Display display{.utf8 = std::string_view(nl_langinfo(CODESET)) == "UTF-8"};
  const bool interactive = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  std::optional<Output> last_words;
  Conversation conversation(services, [&](Output told) { last_words = std::move(told); });
  Output output = options.name.empty() ? conversation.greet() : conversation.hear(options.name);
  if (!options.name.empty() && conversation.game() == nullptr) {
    if (!output.lines.empty()) std::cerr << output.lines.front() << '\n';
    return false;
  }
  const std::unique_ptr<Speaker> speaker = options.speak ? Speaker::connect() : nullptr;
  if (options.speak && !speaker) std::cout << conversation.say("speech.missing") << '\n';
  bool stale = false;
  while (true) {
    // Piped input was all written in advance, and is always kept.
    stale = interactive && (stale || output.signs.new_danger) && input_is_waiting();
    std::cout << render(output, conversation, display) << std::flush;
    if (speaker) speaker->say(words_in(output, conversation), output.signs.new_danger);
    if (output.hang_up || !std::cout) return true;
    const auto line =
        (interactive ? read_edited_line : read_piped_line)(prompt_for(output, conversation));
    if (!line) return true;
    // A line that was typed ahead must not cut off the danger that it missed.
    if (speaker && !stale) speaker->hush();
    services.make_rounds();
    output = last_words ? *last_words : conversation.hear(*line, stale);
  }
}

}  // namespace earshot
