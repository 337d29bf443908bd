#pragma once

#include <string>

namespace earshot {

struct Services;

struct TerminalOptions {
  /// If empty, it is asked for.
  std::string name;
  bool speak = false;
};

/// `earshot play`: one conversation on standard input and output. False if the name would not open.
bool play_in_terminal(Services& services, const TerminalOptions& options);

}  // namespace earshot
