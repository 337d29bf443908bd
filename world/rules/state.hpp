#pragma once

#include <deque>
#include <map>

#include "world/map/rooms.hpp"
#include "world/map/sight.hpp"
#include "world/map/work.hpp"
#include "world/rules/roster.hpp"

// The true state of one game, as plain data.

namespace earshot {

struct Cloud {
  Point at;
  const TerrainKind* kind = nullptr;
  int turns = 0;
  /// How much farther it will spread.
  int spread = 0;
};

struct NamedRoom {
  RoomId id = no_room;
  const RoomKind* kind = nullptr;
};

/// The part of a floor that seldom changes, and so is saved apart.
struct FloorMap {
  static constexpr std::uint8_t dark = 1;
  static constexpr std::uint8_t hidden = 2;

  Grid<TerrainId> terrain;
  Grid<std::uint8_t> marks;
  Grid<RoomId> rooms;
  std::vector<NamedRoom> named_rooms;
  /// Where a hero with no stairs to arrive by is put.
  Point start;
  /// Goes up with each change. It is not saved.
  int revision = 0;

  bool marked(Point cell, std::uint8_t mark) const { return (marks.at(cell) & mark) != 0; }
  void set_mark(Point cell, std::uint8_t mark, bool on) {
    marks[cell] =
        static_cast<std::uint8_t>(on ? marks.at(cell) | mark : marks.at(cell) & ~unsigned{mark});
    ++revision;
  }
  const RoomKind* room_kind(RoomId id) const {
    const auto found = std::ranges::find(named_rooms, id, &NamedRoom::id);
    return found == named_rooms.end() ? nullptr : found->kind;
  }
};

struct Floor {
  FloorMap map;
  Roster monsters;
  std::vector<Item> things;
  std::vector<Cloud> clouds;
  std::vector<RoomId> entered;
  int turns_spent = 0;
};

/// What the hero has learned of a kind of item that starts unidentified, or has called it.
struct Lore {
  std::string look;
  std::string nickname;
  bool known = false;
};

/// What did some harm.
struct Means {
  enum class Kind : std::uint8_t { unknown, monster, power, terrain, status, item };
  Kind kind = Kind::unknown;
  std::string name;
  bool operator==(const Means&) const = default;
};

struct Ending {
  bool won = false;
  Means cause;
  /// Content's own words for it, if any.
  std::string text;
};

struct Swallowed {
  CreatureId by = nobody;
  /// Damage to deal it before it lets go.
  int grip = 0;
  int harm = 0;
};

/// The hero on first reaching the deepest floor so far, for the gentle mode to go back to.
struct Checkpoint {
  int depth = 1;
  Creature hero;
  int level = 1;
  int experience = 0;
};

struct World {
  const Content* content = nullptr;
  std::uint64_t seed = 0;
  Random random;
  const GameKind* game = nullptr;
  const Calling* calling = nullptr;
  /// The kind of each floor, from floor 1 down.
  std::vector<const FloorKind*> plan;
  /// The floors made so far, by depth.
  std::map<int, Floor> floors;
  int depth = 1;
  int turn = 1;
  int last_id = hero_id;

  Creature hero;
  int level = 1;
  int experience = 0;
  int last_hurt = -100;
  std::optional<Swallowed> swallowed;
  std::optional<Ending> ending;
  Checkpoint checkpoint;

  std::map<std::string, Lore, std::less<>> lore;
  /// `game.memory`, and the memories of the definitions that have no single body to hold one.
  Value memory;
  std::map<std::string, Value, std::less<>> memories;

  /// Goes up when the lore or the checkpoint changes, since they are saved only then. It is not
  /// saved.
  int setup_revision = 0;
  /// What the line being played has cost so far. It is not saved.
  mutable Work work;

  Lore& lore_to_change(const ItemKind& kind) {
    ++setup_revision;
    return lore[kind.name];
  }
  Floor& floor() { return floors.at(depth); }
  const Floor& floor() const { return floors.at(depth); }
  const FloorKind& floor_kind() const { return *plan.at(static_cast<size_t>(depth) - 1); }

  /// The cells with a clear line to the hero, worked out again only when something has changed.
  const Sightlines& sightlines() const;
  mutable Sightlines cached_sightlines;
  mutable std::pair<int, int> cached_for{0, 0};
};

}  // namespace earshot
