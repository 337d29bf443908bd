#pragma once

#include "world/content/model/definitions.hpp"

// What people and things say and do, as data.

namespace earshot {

/// A piece of story: when it applies, what is told, and what comes of it.
struct Passage {
  /// How it is offered, if it is a choice.
  std::string label;
  /// For `next` to find it by.
  std::string name;
  std::string text;
  /// Each is a flag, a finished quest or a thing carried.
  Strings needs;
  Strings unless;
  /// Quests that must be open.
  Strings during;
  Placements takes;
  Placements gives;
  Strings sets;
  Strings clears;
  std::vector<std::pair<std::string, std::string>> quests;
  Strings done;
  std::string goal;
  /// Timers to set, by name, with their turns.
  std::vector<std::pair<std::string, int>> timers;
  /// Kinds of terrain.
  Strings opens;
  Effects effects;
  bool joins = false;
  /// Its owner, a fixture or a creature, is then gone.
  bool spends = false;
  std::optional<FunctionId> run;
  std::optional<size_t> next;
  std::vector<size_t> choices;

  bool is_conditional() const {
    return !needs.empty() || !unless.empty() || !during.empty() || !takes.empty();
  }
};

/// Passages, of which the first that applies is played.
using Reaction = std::vector<size_t>;

/// A reaction that goes by a word: a topic, a verb, a gift or a timer.
struct Trigger {
  /// The first is its own, and the rest mean the same.
  Strings words;
  Reaction reaction;
  Target target = Target::none;
};

/// What a person or a thing says and does. Its reactions are indexes into `passages`.
struct Role {
  std::vector<Passage> passages;
  Reaction dialogue;
  std::vector<Trigger> topics;
  std::vector<Trigger> verbs;
  std::vector<Trigger> wants;
  std::vector<Trigger> timers;
};
const Trigger* find_trigger(const std::vector<Trigger>& triggers, std::string_view word);

}  // namespace earshot
