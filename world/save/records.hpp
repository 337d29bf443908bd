#pragma once

#include <type_traits>

#include "world/save/archive.hpp"
#include "world/save/run.hpp"

// The save format, record by record. Content is named by name, so a save outlives new packs.
// Never reorder a record or an enum that is saved: add at the end, and raise `save_version`.

namespace earshot {

template <class Archive, class... Values>
void fields(Archive& archive, Values&... values) {
  (transfer(archive, values), ...);
}

/// The largest value that each saved enum or number may have.
template <class Value>
inline constexpr std::int64_t largest_saved =
    sizeof(Value) < sizeof(int) ? (std::int64_t{1} << (8 * std::min<size_t>(sizeof(Value), 2))) - 1
                                : 1'000'000'000;
template <>
inline constexpr std::int64_t largest_saved<bool> = 1;
template <>
inline constexpr std::int64_t largest_saved<Direction> = 7;
template <>
inline constexpr std::int64_t largest_saved<Mood> = 3;
template <>
inline constexpr std::int64_t largest_saved<Orders> = 4;
template <>
inline constexpr std::int64_t largest_saved<Posture> = 5;
template <>
inline constexpr std::int64_t largest_saved<Duty> = 3;
template <>
inline constexpr std::int64_t largest_saved<Stop> = stop_names.size() - 1;
template <>
inline constexpr std::int64_t largest_saved<Cause::Kind> = 5;
template <>
inline constexpr std::int64_t largest_saved<Value::Kind> = 5;
template <>
inline constexpr std::int64_t largest_saved<KnownCell::Sense> = 2;

template <class Archive, class Number>
  requires std::is_integral_v<Number> || std::is_enum_v<Number>
void transfer(Archive& archive, Number& value) {
  auto wide = static_cast<std::int64_t>(value);
  archive.number(wide);
  if constexpr (Archive::reading) {
    const std::int64_t least = std::is_same_v<Number, int> ? -largest_saved<Number> : 0;
    Reader::require(sizeof(Number) == sizeof(wide) ||
                    (wide >= least && wide <= largest_saved<Number>));
    value = static_cast<Number>(wide);
  }
}

template <class Archive>
void transfer(Archive& archive, std::string& text) {
  archive.text(text);
}

// In messages.cpp.
void transfer(Writer& writer, Message& message);
void transfer(Reader& reader, Message& message);

template <class Archive, class Held>
void transfer(Archive& archive, std::optional<Held>& value) {
  bool present = value.has_value();
  transfer(archive, present);
  if (present) transfer(archive, value ? *value : value.emplace());
}

template <class Archive, class Sequence>
  requires requires(Sequence sequence) { sequence.emplace_back(); }
void transfer(Archive& archive, Sequence& sequence) {
  const size_t size = archive.count(sequence.size());
  for (size_t index = 0; index < size; ++index)
    transfer(archive, Archive::reading ? sequence.emplace_back() : sequence[index]);
}

template <class Archive, class Key, class Mapped, class Order>
void transfer(Archive& archive, std::map<Key, Mapped, Order>& map) {
  const size_t size = archive.count(map.size());
  if constexpr (Archive::reading) {
    for (size_t index = 0; index < size; ++index) {
      Key key{};
      transfer(archive, key);
      transfer(archive, map[key]);
    }
  } else {
    for (auto& [key, value] : map) {
      if constexpr (std::is_same_v<Key, std::string>) {
        archive.text(key);
      } else {
        archive.number(static_cast<std::int64_t>(key));
      }
      transfer(archive, value);
    }
  }
}

template <class Kind>
const Catalog<Kind>& catalog_of(const Content& content) {
  return std::get<const Catalog<Kind>&>(std::tie(content.monsters, content.items, content.terrains,
                                                 content.statuses, content.floors, content.games,
                                                 content.callings, content.abilities));
}

/// A definition, or none.
template <class Archive, class Kind>
void transfer(Archive& archive, const Kind*& kind) {
  if constexpr (Archive::reading) {
    std::string name;
    archive.text(name);
    if constexpr (std::is_same_v<Kind, RoomKind>) {
      kind = archive.content.room_named(name, archive.floor);
    } else {
      kind = catalog_of<Kind>(archive.content).find_saved(name);
    }
    // A room that has lost its definition is still a room.
    if (kind == nullptr && !name.empty() && !std::is_same_v<Kind, RoomKind>)
      throw SaveError(SaveError::Kind::missing_content, name);
  } else if (kind != nullptr) {
    archive.text(kind->name);
  } else {
    archive.count(0);
  }
}

/// A definition that must be there.
template <class Archive, class Kind>
void required(Archive& archive, const Kind*& kind) {
  transfer(archive, kind);
  Reader::require(kind != nullptr);
}

/// Cells as runs of one value.
template <class Archive, class Cell>
void transfer(Archive& archive, Grid<Cell>& grid) {
  int width = grid.width();
  int height = grid.height();
  fields(archive, width, height);
  Reader::require(width >= 0 && height >= 0 && std::max(width, height) <= max_map_side + 2);
  if constexpr (Archive::reading) grid = {width, height};
  std::vector<Cell>& cells = grid.cells();
  for (auto run = cells.begin(); run != cells.end();) {
    int length =
        Archive::reading
            ? 0
            : static_cast<int>(
                  std::find_if(run, cells.end(), [&](const Cell& cell) { return cell != *run; }) -
                  run);
    fields(archive, length, *run);
    Reader::require(length > 0 && length <= cells.end() - run);
    if constexpr (Archive::reading) std::fill_n(run, length, Cell{*run});
    run += length;
  }
}

/// The names of the terrain ids that a grid uses. On reading, the grid gets today's ids for them.
template <class Archive, class Cell, class Id>
void transfer_palette(Archive& archive, Grid<Cell>& grid, Id id_of) {
  std::map<TerrainId, const TerrainKind*> palette;
  if constexpr (!Archive::reading) {
    std::array<bool, UINT8_MAX + 1> used{};
    for (Cell& cell : grid.cells()) used[id_of(cell)] = true;
    for (size_t id = 0; id < used.size(); ++id) {
      if (used[id]) palette[static_cast<TerrainId>(id)] = &archive.content.terrains[id];
    }
  }
  transfer(archive, palette);
  if constexpr (Archive::reading) {
    std::array<std::optional<TerrainId>, UINT8_MAX + 1> today{};
    for (const auto& [id, kind] : palette) {
      if (kind != nullptr) today[id] = archive.content.terrain_named(kind->name);
    }
    for (Cell& cell : grid.cells()) {
      Reader::require(today[id_of(cell)].has_value());
      id_of(cell) = today[id_of(cell)].value_or(0);
    }
  }
}

template <class A>
void transfer(A& a, Point& v) {
  fields(a, v.x, v.y);
  Reader::require(distance(v, {}) <= 2 * max_map_side);
}
template <class A>
void transfer(A& a, Rect& v) {
  fields(a, v.left, v.top, v.right, v.bottom);
}
template <class A>
void transfer(A& a, Place& v) {
  fields(a, v.floor, v.at);
}

template <class A>
void transfer(A& a, Value& v) {
  constexpr int deepest = 32;
  fields(a, v.kind);
  if (v.is(Value::Kind::nil)) return;
  Reader::require(++a.nesting <= deepest);
  fields(a, v.number, v.text, v.keys, v.values);
  Reader::require(v.keys.size() == v.values.size());
  --a.nesting;
}

template <class A>
void transfer(A& a, Item& v) {
  required(a, v.kind);
  fields(a, v.id, v.at, v.count, v.charges, v.enchantment, v.ready_turn, v.in_use, v.hanging,
         v.dropped, v.memory);
  if (a.version >= 3) fields(a, v.stolen);
}
template <class A>
void transfer(A& a, Condition& v) {
  required(a, v.kind);
  fields(a, v.turns);
}
template <class A>
void transfer(A& a, Talent& v) {
  required(a, v.kind);
  fields(a, v.ready_turn);
}
template <class A>
void transfer(A& a, Windup& v) {
  fields(a, v.power, v.turn, v.aim.heading, v.aim.target);
  Reader::require(v.power >= 0);
}
template <class A>
void transfer(A& a, Creature& v) {
  fields(a, v.id, v.kind, v.at, v.health, v.max_health, v.might, v.recovery, v.conditions, v.pack,
         v.mood, v.goal, v.home, v.patience, v.energy, v.backing_off, v.lines_said, v.exposed_until,
         v.provoked, v.lurking, v.summoned, v.fleeing, v.ready_turns, v.windup, v.memory);
  if (a.version >= 2) {
    fields(a, v.target, v.relents_until, v.orders, v.talents, v.posture, v.grudge);
  } else if (v.mood == Mood::hunting) {
    v.target = hero_id;
  }
  if (a.version >= 3) fields(a, v.duty, v.beat);
  // A monster used to carry nothing else.
  if (a.version < 3 && !v.is_hero()) {
    for (Item& item : v.pack) item.stolen = true;
  }
}
template <class A>
void transfer(A& a, Roster& v) {
  const size_t size = a.count(v.size());
  for (size_t index = 0; index < size; ++index) {
    if constexpr (A::reading) {
      Creature monster;
      transfer(a, monster);
      Reader::require(index == 0 || monster.id > v.at(index - 1).id);
      v.add(std::move(monster));
    } else {
      transfer(a, v.at(index));
    }
  }
}
template <class A>
void transfer(A& a, Cloud& v) {
  required(a, v.kind);
  fields(a, v.at, v.turns, v.spread);
}
template <class A>
void transfer(A& a, NamedRoom& v) {
  fields(a, v.id, v.kind);
}
template <class A>
void transfer(A& a, Way& v) {
  fields(a, v.room, v.mouths[0], v.mouths[1], v.encounters);
}
template <class A>
void transfer(A& a, FloorMap& v) {
  fields(a, v.terrain, v.marks, v.rooms, v.named_rooms, v.start);
  transfer_palette(a, v.terrain, [](TerrainId& cell) -> TerrainId& { return cell; });
  if (a.version >= 3) fields(a, v.ways);
}
template <class A>
void transfer(A& a, FloorPlan& v) {
  required(a, v.kind);
  fields(a, v.depth, v.above, v.below, v.difficulty, v.branch);
}
template <class A>
void transfer(A& a, Stairway& v) {
  fields(a, v.at, v.to, v.arrival, v.declared);
}
/// Its map is a part of its own.
template <class A>
void transfer(A& a, Floor& v) {
  fields(a, v.monsters, v.things, v.clouds, v.entered);
  if constexpr (A::reading) {
    if (a.version < 3) fields(a, a.turns_spent);
  }
  if (a.version >= 2) fields(a, v.stairways, v.left_on_turn);
  if (a.version >= 3) fields(a, v.bodies);
}
template <class A>
void transfer(A& a, Lore& v) {
  fields(a, v.look, v.nickname, v.known);
}
template <class A>
void transfer(A& a, Ending& v) {
  fields(a, v.won, v.cause.kind, v.cause.name, v.text);
}
template <class A>
void transfer(A& a, Swallowed& v) {
  fields(a, v.by, v.grip, v.harm);
}
template <class A>
void transfer(A& a, Teller& v) {
  fields(a, v.family, v.name, v.creature, v.item, v.floor, v.place);
}
template <class A>
void transfer(A& a, Timer& v) {
  fields(a, v.owner, v.name, v.turn);
}
template <class A>
void transfer(A& a, OpenQuestion& v) {
  fields(a, v.owner, v.text, v.options, v.passages);
}
template <class A>
void transfer(A& a, Quest& v) {
  fields(a, v.name, v.text, v.done);
}
template <class A>
void transfer(A& a, Story& v) {
  fields(a, v.memory, v.memories);
  if (a.version >= 2) fields(a, v.timers, v.question, v.goal, v.quests);
}
template <class A>
void transfer(A& a, Checkpoint::Holdings& v) {
  fields(a, v.monsters, v.things);
}
template <class A>
void transfer(A& a, Checkpoint& v) {
  fields(a, v.floor, v.hero, v.level, v.experience);
  if (a.version >= 2) fields(a, v.revisited, v.story, v.companions);
  if (a.version >= 3) fields(a, v.time_left);
}

template <class A>
void transfer(A& a, KnownCell& v) {
  fields(a, v.terrain, v.sense, v.room);
}
template <class A>
void transfer(A& a, Doorway& v) {
  fields(a, v.at, v.wall);
}
template <class A>
void transfer(A& a, KnownRoom& v) {
  fields(a, v.id, v.number, v.entered, v.dark, v.kind, v.label, v.bounds, v.doors, v.came_by);
  if (a.version >= 2) {
    fields(a, v.told, v.avoided);
  } else {
    v.told = v.entered;
  }
  if (a.version >= 3) fields(a, v.ways_told);
}
template <class A>
void transfer(A& a, KnownThing& v) {
  required(a, v.kind);
  fields(a, v.id, v.at, v.count, v.enchantment, v.hanging, v.dropped);
  if (a.version >= 2) fields(a, v.opened);
}
template <class A>
void transfer(A& a, Sighting& v) {
  required(a, v.kind);
  fields(a, v.id, v.at, v.turn, v.in_view, v.by_eye, v.hostile, v.ignored, v.menaced, v.heading);
  if (a.version >= 2) fields(a, v.mood, v.companion);
}
/// Its cells are a part of their own.
template <class A>
void transfer(A& a, KnownFloor& v) {
  fields(a, v.bounds, v.rooms, v.things, v.monsters, v.doors_passed);
  if (a.version >= 2) fields(a, v.overheard);
}

template <class A>
void transfer(A& a, Note& v) {
  fields(a, v.place, v.text);
}
template <class A>
void transfer(A& a, Question& v) {
  Interruption& asked = v.asked;
  fields(a, v.line, v.answers.picked, v.answers.confirmed, asked.text, asked.options,
         asked.wants_yes, asked.prompt, asked.lines);
  Reader::require(asked.lines.empty() || asked.lines.size() == asked.options.size());
}
template <class A>
void transfer(A& a, UnfinishedWalk& v) {
  fields(a, v.line, v.place, v.way, v.through_doors);
}
template <class A>
void transfer(A& a, Injury& v) {
  fields(a, v.cause, v.damage);
}
template <class A>
void transfer(A& a, Score& v) {
  fields(a, v.won, v.fate, v.calling, v.depth, v.turn, v.seed);
  if (a.version >= 3) fields(a, v.rung, v.level, v.abilities, v.gear);
}
template <class A>
void transfer(A& a, Profile& v) {
  fields(a, v.settings.chosen, v.aliases, v.pickup, v.scores, v.in_tutorial);
  if (a.version >= 2)
    fields(a, v.settings.silenced, v.was_offered_brief, v.chosen_game, v.was_told_of_bracing);
  if (a.version >= 3) {
    fields(a, v.games, v.wins);
  } else {
    v.games = count_of(v.scores);
    v.wins = static_cast<int>(std::ranges::count_if(v.scores, &Score::won));
  }
}

}  // namespace earshot
