#pragma once

#include <map>
#include <span>

#include "world/map/rooms.hpp"
#include "world/map/sight.hpp"
#include "world/map/work.hpp"
#include "world/rules/state/roster.hpp"
#include "world/rules/state/story.hpp"

// The true state of one game, as plain data.

namespace earshot {

/// A floor's place in a game, which is settled before it is made.
struct FloorPlan {
  const FloorKind* kind = nullptr;
  /// The number that the player hears.
  int depth = 1;
  /// Where its stairs lead, unless they say otherwise, and where a fall does.
  FloorId above = no_floor;
  FloorId below = no_floor;
  /// The depth whose monsters, things and traps it has.
  int difficulty = 1;
  /// It is off the game's main line.
  bool branch = false;
};
/// One below another, from depth 1.
std::vector<FloorPlan> line_of_floors(const std::vector<const FloorKind*>& kinds);

/// Stairs or a portal whose floor is settled.
struct Stairway {
  Point at;
  FloorId to = no_floor;
  /// Absent until it has been taken.
  std::optional<Point> arrival;
  /// Its placement named the floor, so it never leads to another.
  bool declared = false;
};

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

/// One of the ways from a floor's first room to its landing.
struct Way {
  RoomId room = no_room;
  /// Its doors in those two rooms. They are rock once the way is lost.
  std::array<Point, 2> mouths;
  /// The names of its encounters.
  Strings encounters;
};

/// The part of a floor that seldom changes, and so is saved apart.
struct FloorMap {
  static constexpr std::uint8_t dark = 1;
  static constexpr std::uint8_t hidden = 2;
  static constexpr std::uint8_t outdoors = 4;

  Grid<TerrainId> terrain;
  Grid<std::uint8_t> marks;
  Grid<RoomId> rooms;
  std::vector<NamedRoom> named_rooms;
  std::vector<Way> ways;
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
  bool is_before_a_door(Point cell) const {
    return std::ranges::any_of(cardinals, [&](Direction side) {
      return rooms.at(cell + side) == no_room && terrain.at(cell + side) != terrain_id::rock;
    });
  }
  const RoomKind* room_kind_at(Point cell) const { return room_kind(rooms.at(cell)); }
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
  /// Where those with a duty fell, until a friend finds them.
  std::vector<Point> bodies;
  std::vector<Stairway> stairways;
  /// When the hero last went from it.
  int left_on_turn = 0;
  /// Goes up when the clouds change. It is not saved.
  int cloud_revision = 0;
};

/// What the hero has learned of a kind of item that starts unidentified, or has called it.
struct Lore {
  std::string look;
  std::string nickname;
  bool known = false;
};

struct Cause {
  enum class Kind : std::uint8_t { unknown, monster, power, terrain, status, item };
  Kind kind = Kind::unknown;
  std::string name;
  bool operator==(const Cause&) const = default;
};

struct Ending {
  bool won = false;
  Cause cause;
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
  struct Holdings {
    Roster monsters;
    std::vector<Item> things;
  };

  FloorId floor = no_floor;
  Creature hero;
  int level = 1;
  int experience = 0;
  /// The floors that the hero has since gone back to, as they were. They go back too, or what was
  /// left on them would be both there and in the pack.
  std::map<FloorId, Holdings> revisited;
  /// Absent in a save of format 1.
  std::optional<Story> story;
  std::vector<Creature> companions;
  int time_left = 0;
};

struct World {
  const Content* content = nullptr;
  std::uint64_t seed = 0;
  Random random;
  const GameKind* game = nullptr;
  const Calling* calling = nullptr;
  std::vector<FloorPlan> plan;
  /// The floors made so far.
  std::map<FloorId, Floor> floors;
  /// The one that the hero is on.
  FloorId floor_id = no_floor;
  int turn = 1;
  /// The turns by which the hero is ahead of the hunt. Below 0, it has caught up.
  int time_left = 0;
  /// Of the game's ladder. The usual run is 0.
  int rung = 0;
  int last_id = hero_id;

  Creature hero;
  int level = 1;
  int experience = 0;
  int last_hurt = -100;
  std::optional<Swallowed> swallowed;
  std::optional<Ending> ending;
  Checkpoint checkpoint;

  std::map<std::string, Lore, std::less<>> lore;
  Story story;

  /// Goes up when the lore or the checkpoint changes, since they are saved only then. It is not
  /// saved.
  int setup_revision = 0;
  /// What the line being played has cost so far. It is not saved.
  mutable Work work;

  Lore& lore_to_change(const ItemKind& kind) {
    ++setup_revision;
    return lore[kind.name];
  }
  Floor& floor() { return floors.at(floor_id); }
  const Floor& floor() const { return floors.at(floor_id); }
  const FloorPlan& plan_of(FloorId id) const { return plan.at(static_cast<size_t>(id) - 1); }
  const FloorKind& floor_kind() const { return *plan_of(floor_id).kind; }
  std::span<const Rung> rungs() const {
    return rung > 0 ? std::span(game->ladder)
                          .first(static_cast<size_t>(std::min(rung, count_of(game->ladder))))
                    : std::span<const Rung>{};
  }
  bool is_story() const { return game != nullptr && game->is_story; }
  int depth() const { return plan_of(floor_id).depth; }
  int difficulty() const { return plan_of(floor_id).difficulty; }
  /// Its place in the plan. If it has none, it gets one, as a branch from the present floor.
  FloorId plan_branch(const FloorKind& kind);
  /// The first in the plan that is so deep, or `no_floor`.
  FloorId floor_at_depth(int wanted) const;

  /// The cells with a clear line to the hero, worked out again only when something has changed.
  const Sightlines& sightlines() const;
  mutable Sightlines cached_sightlines;
  mutable std::tuple<FloorId, int, int> cached_for;
};

}  // namespace earshot
