#include "world/content/lint/cross_check.hpp"

#include <fmt/core.h>

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

Strings names_for(const Content& content, Refers refers) {
  Strings names;
  const bool placed = refers == Refers::placement;
  if (placed || refers == Refers::monster) append(names, content.monsters.names());
  if (refers == Refers::item_or_class) append(names, content.classes.names());
  // A fixture can be placed, but never held.
  const bool held =
      refers == Refers::item || refers == Refers::item_placement || refers == Refers::item_or_class;
  for (const ItemKind& item : content.items.all()) {
    if (placed || refers == Refers::thing || (held && !item.fixed)) names.push_back(item.name);
    for (const ThingState& state : item.states) {
      if (refers == Refers::state) names.push_back(state.name);
    }
  }
  if (refers == Refers::state) names.insert(names.end(), lid_names.begin(), lid_names.end());
  if (refers == Refers::room) append(names, content.rooms.names());
  for (const FloorKind& floor : content.floors.all()) {
    for (const RoomKind& room : floor.rooms) {
      if (refers == Refers::room) names.push_back(room.name);
    }
  }
  if (refers == Refers::status) append(names, content.statuses.names());
  if (refers == Refers::floor) append(names, content.floors.names());
  if (refers == Refers::calling) append(names, content.callings.names());
  if (refers == Refers::ability) append(names, content.abilities.names());
  if (refers == Refers::sound) append(names, content.sounds.names());
  for (const Encounter& encounter : content.encounters.all()) {
    if (refers == Refers::part) add_once(names, encounter.part);
  }
  for (const Ability& ability : content.abilities.all()) {
    if (refers == Refers::school) add_once(names, ability.school);
  }
  for (const TerrainKind& terrain : content.terrains.all()) {
    if (terrain.cloud ? refers == Refers::cloud || refers == Refers::ground
                      : placed || refers == Refers::terrain || refers == Refers::ground ||
                            (refers == Refers::way && terrain.stairs != Stairs::none))
      names.push_back(terrain.name);
  }
  if (placed) names.emplace_back("any monster");
  if (placed || refers == Refers::item_placement || refers == Refers::thing) {
    names.emplace_back("any item");
    for (const ItemClass& item_class : content.classes.all())
      names.push_back("any " + item_class.name);
  }
  return names;
}

Strings check_mentions(const Content& content, const std::vector<Mention>& mentions,
                       Faults& faults) {
  constexpr auto kinds =
      words_of("monster", "item", "terrain", "cloud", "status", "floor", "calling",
               "monster, item or terrain", "item", "item or class", "kind of stairs or portal",
               "ability", "school", "sound", "part of an encounter", "item or feature", "room",
               "state", "terrain or cloud");
  Strings missing;
  std::map<Refers, Strings> known;
  for (const Mention& mention : mentions) {
    if (!known.contains(mention.refers)) known[mention.refers] = names_for(content, mention.refers);
    const Strings& names = known[mention.refers];
    if (contains(names, mention.name)) continue;
    missing.push_back(mention.name);
    faults.push_back(mention.fault);
    faults.back().message +=
        fmt::format("there is no {} called {}.{}", name_in(kinds, mention.refers),
                    printable(mention.name), suggestion(mention.name, names));
  }
  return missing;
}

void add_fault(const Content& content, std::string_view kind, const Definition& place,
               const std::string& message, bool warning, Faults& faults) {
  faults.push_back(
      content.fault_at(place.origin, fmt::format("{} {}: {}", kind, place.name, message), warning));
}

void check_reach(const Content& content, const FloorKind& floor, const Drawing& drawing,
                 Faults& faults) {
  const Grid<TerrainId> terrain = content.terrain_of(drawing);
  const Mask scripted = scripted_cells(content, drawing);
  const auto passable = [&](Point cell) {
    return scripted.at(cell) != 0 ||
           (terrain.at(cell) != terrain_id::rock && !content.terrains[terrain.at(cell)].is_wall());
  };
  std::optional<Point> start = drawing.start;
  for (const Point cell : terrain.bounds()) {
    const Stairs way = content.terrains[terrain.at(cell)].stairs;
    if (!start && (way == Stairs::up || way == Stairs::through)) start = cell;
  }
  if (!start)
    return add_fault(content, "Floor", floor,
                     "the map has no at sign for the hero, and no stairs up.", false, faults);
  const Mask reached = joined_to(*start, terrain.width(), terrain.height(), passable);
  for (size_t room = 0; room < floor.room_bounds.size(); ++room) {
    const Point middle = floor.room_bounds[room].center();
    if (reached.at(middle) == 0 && reached.at(middle + Direction::west) == 0) {
      add_fault(content, "Floor", floor,
                fmt::format("the room {} cannot be reached.", floor.rooms[room].name), true,
                faults);
      faults.back().line = floor.rooms[room].origin.line;
    }
  }
  if (!floor.rooms.empty()) return;
  for (const Point cell : terrain.bounds()) {
    if (!passable(cell) || reached.at(cell) != 0) continue;
    return add_fault(content, "Floor", floor,
                     fmt::format("a place cannot be reached. It is {} feet {} of the start.",
                                 distance(*start, cell) * 10, name_of(arc(*start, cell))),
                     true, faults);
  }
}

void check_entrances(const Content& content, const RoomKind& room, const Drawing& drawing,
                     Faults& faults) {
  const Grid<TerrainId> terrain = content.terrain_of(drawing);
  for (const Direction side : cardinals) {
    bool found = false;
    for (const Point cell : terrain.bounds())
      found = found || (!terrain.holds(cell + side) && terrain.at(cell) == terrain_id::ground);
    if (!found)
      add_fault(
          content, "Room", room,
          fmt::format("its {} side has no plain ground for a door to open onto.", name_of(side)),
          true, faults);
  }
}

}  // namespace

bool is_scripted(const Content& content, const TerrainKind& terrain) {
  const auto opens_it = [&](const auto& kind) {
    return std::ranges::any_of(kind.role.passages, [&](const Passage& passage) {
      return contains(passage.opens, terrain.name);
    });
  };
  return terrain.scripted || std::ranges::any_of(content.items.all(), opens_it) ||
         std::ranges::any_of(content.monsters.all(), opens_it) ||
         std::ranges::any_of(content.floors.all(), [&](const FloorKind& floor) {
           return std::ranges::any_of(floor.rooms, opens_it);
         });
}

Mask scripted_cells(const Content& content, const Drawing& drawing) {
  std::vector<std::uint8_t> by_entry;
  by_entry.reserve(drawing.legend.size());
  for (const Placements& entry : drawing.legend) {
    by_entry.push_back(
        std::ranges::any_of(entry,
                            [&](const Placement& placement) {
                              const TerrainKind* terrain = content.terrains.find(placement.name);
                              return placement.scripted ||
                                     (terrain != nullptr && is_scripted(content, *terrain));
                            })
            ? 1
            : 0);
  }
  Mask cells = drawing.cells;
  for (std::uint8_t& cell : cells.cells()) cell = by_entry[cell];
  return cells;
}

Strings cross_check(const Content& content, const std::vector<Mention>& mentions, Faults& faults) {
  Strings missing = check_mentions(content, mentions, faults);
  for (const FloorKind& floor : content.floors.all()) {
    if (floor.drawing) check_reach(content, floor, *floor.drawing, faults);
  }
  for (const RoomKind& room : content.rooms.all()) {
    if (room.drawing) check_entrances(content, room, *room.drawing, faults);
  }
  return missing;
}

}  // namespace earshot
