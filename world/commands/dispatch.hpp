#pragma once

#include <functional>

#include "world/commands/request.hpp"

namespace earshot {

/// What a line asks for.
struct Intent {
  Command::Cost cost = Command::Cost::question;
  /// It may change the world, and so is told as a turn.
  bool acts = false;
  std::function<void(Request&)> run;
};

/// The commands that some words could open with, by name: one exactly, or all that they abbreviate.
/// A direction stands for itself.
Strings commands_meant(const Content& content, Strings words, bool wizard);

/// Finds the command that a line opens with, and gives the request the rest. Refuses, with a
/// suggestion, if there is none.
Intent read_intent(Request& request, const std::string& line);

}  // namespace earshot
