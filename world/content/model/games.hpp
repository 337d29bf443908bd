#pragma once

#include "world/content/model/places.hpp"

// Whole games, and what a hero or a player brings to one.

namespace earshot {

struct Ability : Definition {
  std::string school;
  /// How many others of its school must be known first.
  int rank = 0;
  Qualities qualities;
  /// With one, its name is a command.
  std::optional<Power> use;
};

struct Calling : Definition {
  Outfit outfit;
  Qualities qualities;
  /// It joins the callings of the game that new players start in.
  bool offered = false;
  /// Those that its abilities are offered from. With none, they are the game's.
  Strings schools;
};

/// In a game's `goal`, this stands for the number of its last floor.
inline constexpr std::string_view last_floor_slot = "{last}";

/// One step up a ladder of harder runs. A run bears its own rung, and all below it.
struct Rung {
  std::string description;
  /// Added to each floor's clock.
  int clock = 0;
  Qualities hero;
  Qualities enemies;
};

struct GameKind : Definition {
  Strings floors;
  Strings callings;
  std::string intro;
  std::string goal;
  std::vector<int> levels;
  int level_health = 5;
  int level_accuracy = 2;
  /// With none, a level brings no ability.
  Strings schools;
  std::vector<Rung> ladder;
  /// It has a story's manners: whole rooms, with no measurements, and `undo`.
  bool is_story = false;
  /// The most that can be earned, if that is not the sum of all that are declared.
  int points = 0;
  Role role;
};

struct ScriptedCommand : Definition {
  std::string usage;
  bool takes_turn = false;
  Target target = Target::none;
};

/// Its text is its description.
struct HelpTopic : Definition {
  /// Other words that find it.
  Strings aliases;
  /// Plain `help` names it.
  bool listed = true;
};

}  // namespace earshot
