#include "world/rules/generation/furnishing.hpp"

#include <set>

#include "world/rules/actions/stairs.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/behaviors.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

void Furnisher::set_terrain(Point cell, TerrainId terrain) {
  FloorMap& map = world_.floor().map;
  map.terrain[cell] = terrain;
  map.set_mark(cell, FloorMap::hidden, world_.content->terrains[terrain].hidden);
}

void Furnisher::lay_if_harmless(const std::vector<Point>& cells, TerrainId terrain) {
  const TerrainKind& kind = world_.content->terrains[terrain];
  const bool may_cut_off = kind.solid || kind.hidden || kind.danger != Danger::none;
  const auto reached = [&] {
    return may_cut_off ? easily_reached(*world_.content, world_.floor().map) : Mask{};
  };
  const Mask before = reached();
  for (const Point cell : cells) set_terrain(cell, terrain);
  const Mask after = reached();
  for (const Point cell : after.bounds()) {
    if (after.at(cell) == before.at(cell) || contains(cells, cell)) continue;
    for (const Point laid : cells) set_terrain(laid, terrain_id::ground);
    return;
  }
}

void Furnisher::darken(Rect area) {
  FloorMap& map = world_.floor().map;
  for (const Point cell : area) {
    if (map.marks.holds(cell)) map.set_mark(cell, FloorMap::dark, true);
  }
}

void Furnisher::paint(const Drawing& drawing, Point corner) {
  const Grid<TerrainId> terrain = world_.content->terrain_of(drawing);
  for (const Point cell : terrain.bounds()) set_terrain(corner + cell, terrain.at(cell));
  for (const Point cell : terrain.bounds()) {
    for (const Placement& placement : drawing.legend[drawing.cells.at(cell)]) {
      if (!placement.to.empty()) declare_way(world_, corner + cell, placement.to);
    }
  }
}

void Furnisher::stock(const Drawing& drawing, Point corner) {
  std::vector<bool> stocked;
  stocked.reserve(drawing.legend.size());
  for (const Placements& entry : drawing.legend) {
    stocked.push_back(!stocked.empty() &&
                      std::ranges::any_of(entry, [&](const Placement& placement) {
                        return world_.content->what_is(placement.name) != Placed::terrain;
                      }));
  }
  for (const Point cell : drawing.cells.bounds()) {
    if (!stocked[drawing.cells.at(cell)]) continue;
    for (Placement placement : drawing.legend[drawing.cells.at(cell)]) {
      const Placed what = world_.content->what_is(placement.name);
      // One symbol is one monster, even of a kind that comes in groups.
      if (what == Placed::monster || what == Placed::any_monster)
        placement.count = placement.count.value_or(Dice::fixed(1));
      if (what != Placed::terrain) place(placement, corner + cell);
    }
  }
}

Point Furnisher::far_side_from(Point start) const {
  const FloorMap& map = world_.floor().map;
  const Path room = flood(start, [&, seen = std::set<Point>{}](Point cell) mutable {
    return distance(cell, start) <= sight_range && map.rooms.at(cell) == map.rooms.at(start) &&
           map.terrain.at(cell) == terrain_id::ground && seen.insert(cell).second;
  });
  return room.empty() ? start : room.back();
}

void Furnisher::place_monsters(const MonsterKind& kind, const Placement& placement, Point cell,
                               int count) {
  const bool drowsy = sleepy_ && random_.percent(50) && placement.duty == Duty::none;
  const bool wakeful = is_wakeful(kind);
  for (int made = 0; made < count; ++made) {
    Creature* monster = spawn_monster(world_, kind, cell);
    if (monster == nullptr) return;
    const bool sleeps =
        placement.duty <= Duty::post && (monster->mood == Mood::asleep || (drowsy && !wakeful));
    monster->mood = placement.asleep.value_or(sleeps) ? Mood::asleep : Mood::idle;
    monster->duty = placement.duty;
    if (monster->duty == Duty::patrol) monster->beat = far_side_from(monster->at);
  }
}

void Furnisher::place(const Placement& placement, Point cell) {
  const Content& content = *world_.content;
  const Placed what = content.what_is(placement.name);
  if (what == Placed::item || what == Placed::any_item) {
    for (Item& item : make_items(world_, random_, placement))
      lay_down(world_, std::move(item), cell);
    return;
  }
  if (!random_.percent(placement.chance)) return;
  if (!placement.to.empty()) declare_way(world_, cell, placement.to);
  if (what == Placed::terrain) return set_terrain(cell, content.terrain_named(placement.name));
  const MonsterKind* kind = what == Placed::monster ? &content.monsters.named(placement.name)
                                                    : random_monster(world_, random_);
  if (kind == nullptr) return;
  const Dice usual = what == Placed::monster ? Dice::fixed(1) : kind->group;
  place_monsters(*kind, placement, cell, placement.count.value_or(usual).roll(random_));
}

std::vector<Point> Furnisher::free_cells(Rect area) {
  const Floor& floor = world_.floor();
  const FloorMap& map = floor.map;
  std::set<Point> used;
  for (const Item& thing : floor.things) used.insert(thing.at);
  for (const Creature& monster : floor.monsters) used.insert(monster.at);
  std::vector<Point> cells;
  for (const Point cell : area) {
    if (map.terrain.at(cell) != terrain_id::ground || map.rooms.at(cell) == no_room ||
        cell == map.start)
      continue;
    if (!used.contains(cell) && !map.is_before_a_door(cell)) cells.push_back(cell);
  }
  random_.shuffle(cells);
  return cells;
}

void Furnisher::scatter(const Placements& placements, std::vector<Point>& cells) {
  for (const Placement& placement : placements) {
    // Several of a kind lie apart, but for a stack of one item.
    const bool stack = world_.content->what_is(placement.name) == Placed::item;
    Placement single = placement;
    int times = 1;
    if (placement.count && !stack) {
      times = random_.percent(placement.chance) ? placement.count->roll(random_) : 0;
      single.count = Dice::fixed(1);
      single.chance = 100;
    }
    for (; times > 0 && !cells.empty(); --times) {
      place(single, cells.back());
      cells.pop_back();
    }
  }
}

Point Furnisher::pointed_at(const Placement& placement, Rect room) const {
  const Direction way = placement.direction.value_or(Direction::north);
  const Grid<TerrainId>& terrain = world_.floor().map.terrain;
  Point cell = room.center();
  Point last_ground = terrain.at(cell) == terrain_id::rock ? cell + Direction::west : cell;
  for (int steps = 0; steps < placement.distance.value_or(max_map_side) && room.holds(cell + way);
       ++steps) {
    cell = cell + way;
    if (terrain.at(cell) != terrain_id::rock) last_ground = cell;
  }
  return last_ground;
}

void Furnisher::place_by_direction(const Placement& placement, Rect room) {
  const Content& content = *world_.content;
  const FloorMap& map = world_.floor().map;
  const bool is_terrain = content.what_is(placement.name) == Placed::terrain;
  const auto fits = [&](Point cell) {
    if (!is_terrain) return !terrain_at(world_, cell).solid;
    if (map.terrain.at(cell) != terrain_id::ground) return false;
    // Only an author who gives the very distance means to block a door.
    return !content.terrains.named(placement.name).solid ||
           (cell != map.start && (placement.distance || !map.is_before_a_door(cell)));
  };
  std::vector<Point> cells;
  for (const Point cell : room) {
    if (fits(cell)) cells.push_back(cell);
  }
  const Point wanted = pointed_at(placement, room);
  // Of two as near, the one farther from the middle keeps to the wall.
  std::ranges::stable_sort(cells, {}, [&](Point cell) {
    return std::pair(-squared_distance(cell, wanted), squared_distance(cell, room.center()));
  });
  if (is_terrain) return scatter({placement}, cells);
  place(placement, cells.empty() ? wanted : cells.back());
}

void Furnisher::furnish(const Placements& placements, Rect room, bool terrain_only) {
  Placements anywhere;
  for (const Placement& placement : placements) {
    if ((world_.content->what_is(placement.name) == Placed::terrain) != terrain_only) continue;
    if (placement.direction || placement.distance) {
      place_by_direction(placement, room);
    } else {
      anywhere.push_back(placement);
    }
  }
  if (anywhere.empty()) return;
  std::vector<Point> cells = free_cells(room);
  // A small room still gets all that it was given, in its middle if need be.
  if (cells.size() < anywhere.size())
    cells.insert(cells.begin(), anywhere.size() - cells.size(), pointed_at({.distance = 0}, room));
  scatter(anywhere, cells);
}

}  // namespace earshot
