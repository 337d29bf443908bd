#pragma once

#include <functional>

#include "world/language/parser/words.hpp"

// Reading the larger parts of a line: chains, verbs of two words, answers, distances and doors.

namespace earshot {

/// What splitting a line needs to know of the commands that there are.
struct ChainWords {
  std::function<bool(std::string_view text)> opens_command;
  /// The command that it opens takes the player's own text, full stops and all.
  std::function<bool(std::string_view text)> takes_text;
};
/// Semicolons divide commands, and so do "then" and a full stop, where a command follows. A note or
/// an alias takes the rest of the line.
Strings split_chain(std::string_view line, const ChainWords& known);

/// The signs of other games, such as the one for stairs down, as words.
std::string spell_out_sign(std::string_view command);

struct Repetition {
  int times = 1;
  std::string command;
};
/// "3f", "2n", "20z".
std::optional<Repetition> parse_repetition(std::string_view command);

/// The words of other games for what has another name here: "sleep", "q potion", "what is here".
void translate_habit(Strings& words);

/// "Opal, pearl and gems, except ruby". One entry at least is wanted, though it may be empty.
struct NounList {
  std::vector<Strings> wanted;
  std::vector<Strings> excepted;
};
NounList parse_list(const Strings& words);
/// As `parse_words`, but that a comma is kept, as "and".
Strings parse_list_words(std::string_view text);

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

/// The words that are a command by being a direction.
std::vector<std::string_view> direction_words();

}  // namespace earshot
