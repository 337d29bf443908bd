#pragma once

#include "world/language/words.hpp"

// Reading the larger parts of a line: chains, verbs of two words, answers, distances and doors.

namespace earshot {

/// A note or an alias takes the rest of the line, semicolons and all.
Strings split_chain(std::string_view line);

/// "Take off", "put on" and "turn left" mean something other than their first word.
void join_phrasal_verb(Strings& words);

/// The option that some words pick: by its number, or by words that fit it alone.
std::optional<std::string> pick_option(const Strings& words, const Strings& options,
                                       bool is_command);

/// "100", "one hundred", "9 metres" or "3 steps", as steps. A bare number is `per_step` to a step.
std::optional<int> parse_distance(const Strings& words, int per_step);

struct DoorCode {
  std::optional<int> room;
  size_t index = 0;
  /// It could be nothing but a door.
  bool certain = false;
};
/// "b", "door bravo", "6b".
std::optional<DoorCode> parse_door(const Strings& words);

/// Which stairs some words name, if they name stairs. `Stairs::none` if they do not say which.
std::optional<Stairs> parse_stairs(const Strings& words);

/// The word as the settings spell it.
std::string respelled(const std::string& word);

}  // namespace earshot
