#pragma once

#include "world/content/model/roles.hpp"

// Rooms and floors.

namespace earshot {

struct Outfit {
  int health = 20;
  Placements carries;
  /// Abilities.
  Strings knows;
};

/// A map as drawn: each cell is an index into the legend. Entry 0 is rock, and entry 1 is ground.
struct Drawing {
  Grid<std::uint8_t> cells;
  std::vector<Placements> legend{{{.name = "rock"}}, {}};
  std::optional<Point> start;
};

/// A noun that needs no cell.
struct Scenery {
  Strings names;
  std::string description;
};

struct RoomKind : Definition {
  Habitat habitat;
  int width = 5;
  int height = 4;
  RoomShape shape = RoomShape::rectangle;
  std::optional<Drawing> drawing;
  Placements contents;
  bool dark = false;
  bool outdoors = false;
  std::vector<Scenery> scenery;
  std::string door;
  /// The sound that plays in it, in place of its floor's.
  std::string ambience;
  /// The parts of an encounter that are added when it is one of a fork's ways.
  Strings parts;
  Role role;
  std::vector<Award> awards;
  /// The walls whose doors are said to lead above or below.
  std::map<Direction, Direction> climbs;
  /// The name of the described room that each wall's door leads to.
  std::map<Direction, std::string> neighbors;

  Direction way_by(Direction wall) const { return climbs.contains(wall) ? climbs.at(wall) : wall; }
  /// As `doors` has it.
  std::string_view word_for(Direction wall) const {
    if (!climbs.contains(wall)) return name_of(wall);
    return climbs.at(wall) == Direction::above ? "up" : "down";
  }
};

/// One part of what waits down a way, such as its foes, its ground or its prize.
struct Encounter : Definition {
  std::string part;
  Habitat habitat;
  Placements contents;
  bool dark = false;
};

/// How a generated floor is made.
struct Recipe {
  int fewest_rooms = 6;
  int most_rooms = 12;
  std::array<int, room_shape_names.size()> shapes{8, 1, 1, 1, 0};
  Dice monsters = Dice::fixed(6);
  Dice items = Dice::fixed(6);
  Dice traps;
  Dice named_rooms;
  int secret_doors = 0;
  Strings patches;
  Placements lair;
  /// One of them is placed.
  Placements gambles;
  /// With any, the floor is a fork, and each way has one encounter for each of these parts.
  int ways = 0;
  Strings parts;
};

/// How sound behaves on a floor.
struct Acoustics {
  /// How far a noise goes, in percent.
  int carry = 100;
  /// How loud a step is, for a hero with no stealth. To open a door is a little louder.
  int steps = 2;
  /// The steps that a closed door takes off a noise.
  int doors = 3;
  /// Added to the hero's hearing.
  int hearing = 0;
  /// The turns that the clock loses for each step of a loud noise, in percent.
  int toll = 0;
  /// The status of a monster that hears the hero walk, or open a door.
  std::string forewarns;
  /// The status of a monster that hears an alarm.
  std::string alarms;
  std::string text;
};

struct FloorKind : Definition {
  std::optional<int> depth;
  /// The floor that it is put in after, in any game that has that one.
  std::string after;
  /// Present for drawn and described floors.
  std::optional<Drawing> drawing;
  /// The rooms of a described floor, and where each was laid out.
  std::vector<RoomKind> rooms;
  std::vector<Rect> room_bounds;
  Recipe recipe;
  Placements contents;
  std::optional<Outfit> hero;
  int dark_percent = 0;
  bool all_dark = false;
  bool outdoors = false;
  std::vector<Scenery> scenery;
  /// The turns that the hero gains by reaching it. With none, the clock stands still here.
  int clock = 0;
  std::string hunter;
  /// If it is not 0, only rest mends the hero, and each turn of that is so many on the clock.
  int rest_cost = 0;
  Acoustics acoustics;
  std::string ambience;

  /// All that it names to be put on it.
  std::vector<const Placement*> placements() const;
};

}  // namespace earshot
