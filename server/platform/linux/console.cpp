#include "server/platform/console.hpp"

#include <editline/readline.h>
#include <langinfo.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <clocale>
#include <iostream>
#include <memory>

namespace earshot {

// The streams pass bytes through as they are.
void prepare_console() {}

bool console_shows_unicode() {
  std::setlocale(LC_CTYPE, "");
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::optional<std::string> read_edited_line(const std::string& prompt) {
  const std::unique_ptr<char, decltype(&std::free)> typed(readline(prompt.c_str()), &std::free);
  if (!typed) return std::nullopt;
  if (*typed != '\0') add_history(typed.get());
  return typed.get();
}

void forget_lines() { clear_history(); }

std::optional<std::string> read_hidden_line(const std::string& question) {
  termios usual{};
  tcgetattr(STDIN_FILENO, &usual);
  termios hidden = usual;
  hidden.c_lflag &= ~tcflag_t{ECHO};
  tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
  std::cout << question << std::flush;
  std::string line;
  std::getline(std::cin, line);
  tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  return std::cin ? std::optional(line) : std::nullopt;
}

bool input_is_waiting() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0;
}

}  // namespace earshot
