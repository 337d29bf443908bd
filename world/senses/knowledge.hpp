#pragma once

#include "world/rules/state/events.hpp"

// What the hero has perceived and remembers. Prose, questions and travel read this, never the
// floor.

namespace earshot {

struct KnownCell {
  enum class Sense : std::uint8_t { unknown, learned, seen };
  TerrainId terrain = terrain_id::rock;
  Sense sense = Sense::unknown;
  RoomId room = no_room;

  bool known() const { return sense != Sense::unknown; }
  bool operator==(const KnownCell&) const = default;
};

struct KnownRoom {
  RoomId id = no_room;
  /// 0 until some of it has been seen.
  int number = 0;
  bool entered = false;
  bool dark = false;
  const RoomKind* kind = nullptr;
  /// The player's own name for it.
  std::string label;
  /// Around its known cells.
  Rect bounds;
  /// In the order of their letters. There are none until it is entered.
  std::vector<Doorway> doors;
  std::optional<Point> came_by;
  /// What it holds has been told. In danger, that waits.
  bool told = false;
  /// The player has asked travel to keep out of it.
  bool avoided = false;
  /// The player has heard what lies down the ways that open off it.
  bool ways_told = false;

  /// Its wall, unless it is said to lead above or below.
  Direction way_of(size_t door) const {
    return kind != nullptr ? kind->way_by(doors.at(door).wall) : doors.at(door).wall;
  }
  std::optional<size_t> door_at(Point cell) const {
    const auto found = std::ranges::find(doors, cell, &Doorway::at);
    return found == doors.end() ? std::nullopt
                                : std::optional(static_cast<size_t>(found - doors.begin()));
  }
};

struct KnownThing {
  static KnownThing of(const Item& item) {
    return {item.id,      item.kind,    item.at,  item.count, item.enchantment,
            item.hanging, item.dropped, item.lid, item.state};
  }

  ItemId id = 0;
  const ItemKind* kind = nullptr;
  Point at;
  int count = 1;
  int enchantment = 0;
  bool hanging = false;
  bool dropped = false;
  Lid lid = Lid::open;
  const ThingState* state = nullptr;
  /// What it is in or on, and whether it would go with that.
  ItemId holder = 0;
  bool is_packed = false;
};

enum class Wounds : std::uint8_t { none, light, heavy, grave };

/// A monster as it was last perceived.
struct Sighting {
  CreatureId id = nobody;
  const MonsterKind* kind = nullptr;
  Point at;
  int turn = 0;
  bool in_view = false;
  bool by_eye = false;
  bool hostile = false;
  bool ignored = false;
  /// The last turn on which it was near or plain enough to be a danger.
  int menaced = -100;
  /// The way that it last moved.
  std::optional<Direction> heading;
  Mood mood = Mood::idle;
  bool companion = false;

  // The rest matters only while it is in view, and is perceived afresh after loading.
  /// It is hunting some other monster.
  bool busy = false;
  Duty duty = Duty::none;
  Wounds wounds = Wounds::none;
  std::vector<const StatusKind*> statuses;
  int speed = 100;
  /// The big attack that it has announced, and where that will land.
  const Power* readied = nullptr;
  std::vector<Point> threatened;

  /// As it was when last perceived.
  bool is_menacing() const { return menaced == turn; }
  /// With its statuses.
  int stat(Stat which) const {
    int sum = kind->qualities[which];
    for (const StatusKind* status : statuses) sum += status->qualities[which];
    return sum;
  }
  /// A companion, or someone to deal with. Nobody need stop at the sight of one.
  bool is_familiar() const { return companion || (!hostile && kind->is_person()); }
  const StatusKind* status_with(Trait trait) const {
    const auto found = std::ranges::find_if(
        statuses, [&](const StatusKind* status) { return status->qualities.traits.has(trait); });
    return found != statuses.end() ? *found : nullptr;
  }
};

struct KnownFloor {
  Grid<KnownCell> cells;
  /// Around all the known cells.
  Rect bounds;
  std::map<RoomId, KnownRoom> rooms;
  std::vector<KnownThing> things;
  std::vector<Sighting> monsters;
  /// The doors that the hero has stood in. What lies beyond one may be new, but the door is not.
  std::vector<Point> doors_passed;
  /// The monsters that a walk has stopped for the sound of, or that have been peeked at.
  std::vector<CreatureId> overheard;
  /// Goes up when `cells` changes. It is not saved.
  int revision = 0;
  /// The cells last learned by sight, which hold no news while the map's revision and this one
  /// stay as they were then. It is not saved.
  Sightlines surveyed;
  std::pair<int, int> surveyed_at{-1, -1};
};

/// A cell on some floor.
struct Place {
  FloorId floor = no_floor;
  Point at;
  bool operator==(const Place&) const = default;
};

struct Knowledge {
  std::map<FloorId, KnownFloor> floors;
  /// The kinds of monster that have been perceived, by id.
  Strings met;
  Direction facing = Direction::north;
  /// Where the hero stood at the last look around.
  Place stood;
  /// The room that the hero was last in, and the one before, for `back`.
  std::optional<Place> last_room;
  std::optional<Place> room_before;

  // What is in view now. It is not saved.
  Sightlines sight;
  std::vector<Cloud> clouds;
};

/// Something heard, and the way that it came.
struct Sound {
  /// Content's words; empty if there are none for it.
  std::string text;
  bool asleep = false;
  /// The door that it came through, of the room that the hero was then in.
  std::optional<Point> door;
  Direction way = Direction::north;
  /// What makes it, once the player has matched the two. The rest is known only then.
  const MonsterKind* maker = nullptr;
  /// It is 0 for several that could not be counted.
  int count = 1;
  bool coming = false;
  Duty duty = Duty::none;
  /// The sound that content has for it, if any.
  std::string_view cue;
  bool operator==(const Sound&) const = default;
};

/// What a walk stops for, at a door or a bend.
struct Overheard {
  std::vector<Sound> sounds;
  /// What else can be told of an encounter from its door, in content's words.
  Strings signs;
};

/// What is heard down the ways that open off a room. It is true, but it is not all.
struct Fork {
  struct Branch {
    Point door;
    std::optional<Sound> threat;
    /// Only its class can be told, unless it is `known`.
    Label prize;
    /// Those heard belong far deeper, or one round of their blows could kill the hero twice over.
    bool is_deadly = false;
  };
  std::vector<Branch> ways;
  /// A new door that is no way's, such as the guardian's.
  std::optional<Point> onward;
  std::optional<Sound> guardian;
};

/// What a look through a door shows.
struct Glimpse {
  std::vector<Sound> monsters;
  std::vector<Label> things;
};

/// The kinds of monster that a player has met in any game, by id, and how often each has killed.
using Bestiary = std::map<std::string, int, std::less<>>;

struct Appearance {
  Sighting monster;
  /// It was in view a moment ago, as a pursuer is after a corner.
  bool returning = false;
  bool met_before = false;
  size_t events_before = 0;
  /// It lies asleep, or never moves, and is just where it was left.
  bool undisturbed = false;
};

/// What the hero perceived during one command, in order.
struct News {
  std::vector<Event> events;
  std::vector<Appearance> appearances;
  /// For the first time in this game.
  std::vector<const MonsterKind*> kinds_met;
  std::vector<Sound> sounds;
  /// Things and stairs seen for the first time.
  std::vector<KnownThing> things;
  std::vector<Point> stairs;
  /// Each step into a room, and whether it was the first.
  std::vector<std::pair<RoomId, bool>> rooms;
  /// How many of the events came before the last of those steps.
  size_t events_before_room = 0;
  int rooms_mapped = 0;
  int things_detected = 0;
};

}  // namespace earshot
