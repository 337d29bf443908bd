#include "server/terminal/secret.hpp"

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace earshot {

std::string read_secret(const std::string& question) {
  termios usual{};
  const bool terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
  if (terminal) {
    termios hidden = usual;
    hidden.c_lflag &= ~tcflag_t{ECHO};
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    std::cout << question << '\n' << std::flush;
  }
  std::string line;
  std::getline(std::cin, line);
  if (terminal) tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace earshot
