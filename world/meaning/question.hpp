#pragma once

#include "world/meaning/message.hpp"

// A command that must ask is abandoned, and run again from its start with the answer.

namespace earshot {

/// Ends a command that cannot go on, or that has asked a question.
struct Interruption {
  /// What the next line may be, to complete the command: `place` takes a direction too.
  enum class Prompt : std::uint8_t { none, noun, place };

  Message text;
  /// The answers to a question of choice.
  Messages options;
  bool wants_yes = false;
  Prompt prompt = Prompt::none;
  /// For a menu: the command that each option stands for.
  Messages lines;

  bool is_question() const { return wants_yes || !options.empty() || prompt != Prompt::none; }
};

/// The player's answers to the questions that a command has asked so far.
struct Answers {
  Messages picked;
  /// A yes holds only for the question that it was given to.
  Messages confirmed;
};

struct Question {
  /// The command that asked. It is empty for the offer of callings and games.
  std::string line;
  Answers answers;
  Interruption asked;
};

}  // namespace earshot
