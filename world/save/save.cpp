#include "world/save/save.hpp"

#include <fmt/core.h>

#include "world/save/records.hpp"
#include "world/save/renames.hpp"

namespace earshot {
namespace {

constexpr std::string_view damaged_shelf = "damaged";

std::string stem_of(std::string_view slot, FloorId id) {
  return std::string(slot)
      .append("/floor/")
      .append(std::to_string(static_cast<int>(id)))
      .append("/");
}

/// Notes the new revision too.
bool is_stale(std::optional<int>& stored, int revision) {
  return std::exchange(stored, revision) != revision;
}

/// What changes seldom.
template <class Archive>
void transfer_setup(Archive& archive, World& world) {
  required(archive, world.game);
  fields(archive, world.seed, world.calling);
  if (archive.version >= 2) {
    fields(archive, world.plan);
  } else {
    // Format 1 knew only a line of floors, whose depths are now their ids.
    std::vector<const FloorKind*> kinds;
    fields(archive, kinds);
    world.plan = line_of_floors(kinds);
  }
  fields(archive, world.lore, world.checkpoint);
  if (archive.version >= 3) fields(archive, world.rung);
}

/// What changes every turn. `saved_depth` reads the start of it.
template <class Archive>
void transfer_hero(Archive& archive, Run& run) {
  World& world = run.world;
  Knowledge& knowledge = run.knowledge;
  fields(archive, world.random.state, world.floor_id);
  int depth = Archive::reading ? 0 : world.depth();
  if (archive.version >= 2) fields(archive, depth);
  fields(archive, world.turn, world.last_id, world.hero, world.level, world.experience,
         world.last_hurt, world.swallowed, world.ending, world.story, knowledge.facing,
         knowledge.stood, knowledge.last_room, knowledge.room_before, run.journal.last_stop);
  if (archive.version >= 2)
    fields(archive, run.journal.walk, run.journal.was_cautioned, run.journal.turns_stalled,
           run.journal.injuries);
  if (archive.version >= 3)
    fields(archive, run.journal.question, run.journal.offer, run.journal.list_lapsed,
           world.time_left);
}

template <class Archive>
void transfer_cells(Archive& archive, KnownFloor& known) {
  transfer(archive, known.cells);
  transfer_palette(archive, known.cells,
                   [](KnownCell& cell) -> TerrainId& { return cell.terrain; });
}

void check_monsters(const Roster& monsters, Rect bounds) {
  for (const Creature& monster : monsters)
    Reader::require(monster.kind != nullptr && monster.id > hero_id && bounds.holds(monster.at) &&
                    monster.lines_said >= 0);
}

/// A checksum catches accidents. This keeps even a forged save from reaching outside its grids.
void check_floor(const Floor& floor, const KnownFloor& known) {
  const Rect bounds = floor.map.terrain.bounds();
  const auto same_size = [&](const auto& grid) {
    return grid.width() == bounds.width() && grid.height() == bounds.height();
  };
  const auto inside = [&](Rect part) {
    return part.right >= part.left && part.bottom >= part.top && bounds.holds(part.corner()) &&
           bounds.holds({part.right, part.bottom});
  };
  Reader::require(same_size(floor.map.marks) && same_size(floor.map.rooms) &&
                  same_size(known.cells) && inside(known.bounds) &&
                  bounds.grown(-1).holds(floor.map.start));
  check_monsters(floor.monsters, bounds);
  for (const Way& way : floor.map.ways)
    Reader::require(bounds.holds(way.mouths[0]) && bounds.holds(way.mouths[1]));
  for (const auto& [id, room] : known.rooms)
    Reader::require(id == room.id && id != no_room && inside(room.bounds));
  RoomId checked = no_room;
  for (const KnownCell& cell : known.cells.cells()) {
    if (cell.room != no_room && std::exchange(checked, cell.room) != cell.room)
      Reader::require(known.rooms.contains(cell.room));
  }
}

void check_links(const World& world) {
  constexpr int deepest = 10'000;
  const auto bounds_of = [&](FloorId id) {
    Reader::require(world.floors.contains(id));
    return world.floors.at(id).map.terrain.bounds();
  };
  const FloorId last{count_of(world.plan)};
  for (const FloorPlan& plan : world.plan)
    Reader::require(plan.above <= last && plan.below <= last && plan.depth >= 1 &&
                    plan.depth <= deepest);
  for (const auto& [id, floor] : world.floors) {
    for (const Stairway& stairway : floor.stairways)
      Reader::require(
          stairway.to != id && stairway.to > no_floor && stairway.to <= last &&
          (!stairway.arrival || bounds_of(stairway.to).grown(-1).holds(*stairway.arrival)));
    Reader::require(floor.left_on_turn >= 0 && floor.left_on_turn <= world.turn);
  }
  for (const auto& [id, holdings] : world.checkpoint.revisited)
    check_monsters(holdings.monsters, bounds_of(id));
  for (const Creature& companion : world.checkpoint.companions)
    Reader::require(!companion.is_hero() && companion.id > hero_id && companion.lines_said >= 0);
}

void check_run(const Run& run) {
  const World& world = run.world;
  check_links(world);
  const auto is_hero = [](const Creature& creature) {
    return creature.is_hero() && creature.id == hero_id && creature.max_health > 0;
  };
  Reader::require(world.floors.contains(world.floor_id) &&
                  world.floors.contains(world.checkpoint.floor) && is_hero(world.hero) &&
                  is_hero(world.checkpoint.hero));
  Reader::require(world.floor().map.terrain.bounds().grown(-1).holds(world.hero.at) &&
                  world.level >= 1 && world.checkpoint.level >= 1);
  Reader::require(!world.swallowed || world.floor().monsters.find(world.swallowed->by) != nullptr);
  Reader::require(!run.journal.walk || world.floors.contains(run.journal.walk->place.floor));
  for (const Note& note : run.journal.notes)
    Reader::require(world.floors.contains(note.place.floor));
}

}  // namespace

int saved_depth(std::string_view hero_part) {
  const Content none;
  Reader reader(none, hero_part);
  Random dice;
  int depth = 0;
  fields(reader, dice.state, depth);
  // That was the floor's id, which format 1 did not tell from its depth.
  if (reader.version >= 2) fields(reader, depth);
  return depth;
}

Strings damaged_parts(const SaveParts& parts) {
  Strings keys;
  for (const auto& [key, bytes] : parts) {
    if (!key.starts_with(damaged_shelf) && !is_sealed(bytes)) keys.push_back(key);
  }
  return keys;
}

template <class Transfer>
void Save::put(Writer& writer, const std::string& key, Transfer transfer) {
  writer.start();
  transfer();
  std::string& kept = parts_[key];
  if (writer.matches(kept)) return;
  changes_[key] = kept = writer.finish();
}

template <class Transfer>
void Save::get(const Content& content, const std::string& key, Transfer transfer,
               const FloorKind* floor) const {
  const auto part = parts_.find(key);
  if (part == parts_.end()) throw SaveError(SaveError::Kind::damaged, "a part is missing");
  Reader reader(content, part->second);
  reader.floor = floor;
  transfer(reader);
}

void Save::erase(std::string_view slot) {
  const std::string prefix = std::string(slot) + "/";
  auto part = parts_.lower_bound(prefix);
  for (; part != parts_.end() && part->first.starts_with(prefix); part = parts_.erase(part))
    changes_[part->first].reset();
  revisions_ = {};
  lore_revision_.reset();
}

void Save::forget_floor(std::string_view slot, FloorId id) {
  const std::string stem = stem_of(slot, id);
  erase(std::string_view(stem).substr(0, stem.size() - 1));
}

void Save::move(std::string_view slot, std::string_view new_slot) {
  const SaveParts moved = copy_of(slot);
  erase(slot);
  for (const auto& [key, bytes] : moved) {
    const std::string new_key = std::string(new_slot) + key.substr(slot.size());
    changes_[new_key] = parts_[new_key] = bytes;
  }
}

std::set<int> Save::places_on(std::string_view shelf) const {
  std::set<int> places;
  for (const auto& part : parts_) {
    const Strings path = split(part.first, '/');
    if (path.size() > 2 && path[0] == shelf) places.insert(parse_int(path[1]).value_or(0));
  }
  return places;
}

Strings Save::slots_on(std::string_view shelf) const {
  Strings slots;
  for (const int place : places_on(shelf)) slots.push_back(fmt::format("{}/{}", shelf, place));
  return slots;
}

std::string Save::next_slot_on(std::string_view shelf) const {
  const std::set<int> places = places_on(shelf);
  return fmt::format("{}/{}", shelf, places.empty() ? 1 : *places.rbegin() + 1);
}

bool Save::shelve_if_damaged(std::string_view slot) {
  const std::string prefix = std::string(slot) + "/";
  const bool is_damaged = std::ranges::any_of(parts_, [&](const auto& part) {
    return part.first.starts_with(prefix) && !is_sealed(part.second);
  });
  if (is_damaged) move(slot, next_slot_on(damaged_shelf));
  return is_damaged;
}

Strings Save::mend_profile(const Content& content) {
  Strings mended;
  const auto mend = [&]<class Record>(const std::string& key, Record fresh) {
    try {
      Record stored;
      get(content, key, [&](Reader& reader) { transfer(reader, stored); });
    } catch (const SaveError& error) {
      if (error.kind != SaveError::Kind::damaged) throw;
      const std::string shelved = next_slot_on(damaged_shelf) + "/" + key;
      changes_[shelved] = parts_[shelved] = std::exchange(parts_[key], {});
      Writer writer(content);
      put(writer, key, [&] { transfer(writer, fresh); });
      mended.push_back(key);
    }
  };
  mend("profile", Profile{});
  if (parts_.contains("lore")) mend("lore", Bestiary{});
  return mended;
}

void Save::store(const Content& content, Profile& profile) {
  Writer writer(content);
  put(writer, "profile", [&] { transfer(writer, profile); });
  int revision = 0;
  for (const auto& [name, kills] : profile.bestiary) revision += 1 + kills;
  if (is_stale(lore_revision_, revision))
    put(writer, "lore", [&] { transfer(writer, profile.bestiary); });
}

void Save::store(std::string_view slot, Run& run, const std::set<FloorId>& touched) {
  const Content& content = *run.world.content;
  Writer writer(content);
  const auto key = [&](std::string_view part) {
    return std::string(slot).append("/").append(part);
  };
  if (revisions_.slot != slot) revisions_ = {std::string(slot)};
  if (is_stale(revisions_.packs, 0)) {
    Strings packs = content.packs;
    put(writer, key("packs"), [&] { transfer(writer, packs); });
  }
  if (is_stale(revisions_.setup, run.world.setup_revision))
    put(writer, key("setup"), [&] { transfer_setup(writer, run.world); });
  put(writer, key("hero"), [&] { transfer_hero(writer, run); });
  put(writer, key("history"), [&] { transfer(writer, run.journal.history); });
  put(writer, key("notes"), [&] { transfer(writer, run.journal.notes); });
  if (is_stale(revisions_.met, count_of(run.knowledge.met)))
    put(writer, key("met"), [&] { transfer(writer, run.knowledge.met); });
  for (const FloorId id : touched) {
    if (!run.world.floors.contains(id)) continue;
    Floor& floor = run.world.floors.at(id);
    KnownFloor& known = run.knowledge.floors.at(id);
    const std::string stem = stem_of(slot, id);
    Revisions::Grids& grids = revisions_.floors[id];
    if (is_stale(grids.map, floor.map.revision))
      put(writer, stem + "map", [&] { transfer(writer, floor.map); });
    if (is_stale(grids.cells, known.revision))
      put(writer, stem + "cells", [&] { transfer_cells(writer, known); });
    put(writer, stem + "life", [&] { fields(writer, floor, known); });
  }
}

Profile Save::load_profile(const Content& content) const {
  Profile profile;
  if (!parts_.empty()) get(content, "profile", [&](Reader& reader) { transfer(reader, profile); });
  if (parts_.contains("lore"))
    get(content, "lore", [&](Reader& reader) { transfer(reader, profile.bestiary); });
  return profile;
}

void Save::load(const Content& content, std::string_view slot, Run& run) {
  const auto key = [&](std::string_view part) { return fmt::format("{}/{}", slot, part); };
  run = {};
  revisions_ = {std::string(slot)};
  lore_revision_.reset();
  World& world = run.world;
  world.content = &content;
  get(content, key("setup"), [&](Reader& reader) { transfer_setup(reader, world); });
  bool had_floor_clocks = false;
  get(content, key("hero"), [&](Reader& reader) {
    transfer_hero(reader, run);
    had_floor_clocks = reader.version < 3;
  });
  get(content, key("history"), [&](Reader& reader) { transfer(reader, run.journal.history); });
  get(content, key("notes"), [&](Reader& reader) { transfer(reader, run.journal.notes); });
  if (parts_.contains(key("met")))
    get(content, key("met"), [&](Reader& reader) { transfer(reader, run.knowledge.met); });
  for (int number = 1; number <= count_of(world.plan); ++number) {
    const FloorId id{number};
    const FloorKind* kind = world.plan_of(id).kind;
    Reader::require(kind != nullptr);
    const std::string stem = stem_of(slot, id);
    if (!parts_.contains(stem + "map") && !parts_.contains(stem + "life")) continue;
    Floor& floor = world.floors[id];
    KnownFloor& known = run.knowledge.floors[id];
    get(content, stem + "map", [&](Reader& reader) { transfer(reader, floor.map); }, kind);
    get(content, stem + "cells", [&](Reader& reader) { transfer_cells(reader, known); });
    const auto read_life = [&](Reader& reader) {
      fields(reader, floor, known);
      // Each floor had its own clock, of 900 turns for those that have since become forks.
      if (had_floor_clocks && id == world.floor_id)
        world.time_left = (kind->recipe.ways > 0 ? 900 : kind->clock) - reader.turns_spent;
    };
    get(content, stem + "life", read_life, kind);
    check_floor(floor, known);
    // Format 1 kept no list of the monsters met, but remembered those still alive.
    for (const Sighting& monster : known.monsters) add_once(run.knowledge.met, monster.kind->name);
    revisions_.floors[id] = {floor.map.revision, known.revision};
  }
  check_run(run);
  follow_renames(run);
}

std::string Save::game_in(std::string_view slot) const {
  std::string name;
  get({}, fmt::format("{}/setup", slot), [&](Reader& reader) { transfer(reader, name); });
  return name;
}

Strings Save::packs_of(std::string_view slot) const {
  Strings packs;
  get({}, fmt::format("{}/packs", slot), [&](Reader& reader) { transfer(reader, packs); });
  return packs;
}

SaveParts Save::copy_of(std::string_view slot) const {
  const std::string prefix = std::string(slot) + "/";
  SaveParts copy;
  std::ranges::copy_if(parts_, std::inserter(copy, copy.end()),
                       [&](const auto& part) { return part.first.starts_with(prefix); });
  return copy;
}

void Save::put_back(std::string_view slot, const SaveParts& parts) {
  erase(slot);
  for (const auto& [key, bytes] : parts) changes_[key] = parts_[key] = bytes;
}

}  // namespace earshot
