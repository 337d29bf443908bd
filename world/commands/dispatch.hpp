#pragma once

#include <functional>

#include "world/commands/request.hpp"

namespace earshot {

/// What an intent comes to.
struct Errand {
  Command::Cost cost = Command::Cost::question;
  /// It may change the world, and so is told as a turn.
  bool acts = false;
  std::function<void(Request&)> run;
};

/// Refuses, with a suggestion, if the request's verb is none.
Errand errand_for(Request& request);
/// Picks an option of a script's question.
Errand errand_to_answer(size_t option);

/// Plays what comes after a command that has been told.
Errand errand_to_follow(const action::Attempt& attempt);

}  // namespace earshot
