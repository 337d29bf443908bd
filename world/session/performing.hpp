#pragma once

#include "world/senses/senses.hpp"
#include "world/session/session.hpp"

// From one command to its reply.

namespace earshot {

struct Task {
  Intent intent;
  Answers answers;
  /// It is no command, but picks this option of a script's question.
  std::optional<size_t> option;
  /// It was typed before the player could hear of a new danger.
  bool stale = false;
  /// How many scripts in a row led to it.
  int scripts = 0;
  /// It is no command, but what comes after one.
  std::optional<action::Attempt> sequel;
};

/// All that one command works with.
struct Stage {
  Stage(Session& session, const Task& task, const MutedHooks& muted = {});

  /// That of the line, whose words must fit the names of things.
  Language language;
  Voice voice;
  Senses senses;
  Scene scene;
  Controls controls;
  Wizardry wizardry;
  Request request;
};

/// What a chain needs to know of one command.
enum class Outcome : std::uint8_t { done, halted };

/// Once settings may have changed. Lines that were kept for later in another language are dropped.
void follow_language(Session& session);

Outcome perform(Session& session, const Task& task);

}  // namespace earshot
