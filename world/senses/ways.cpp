#include "world/senses/ways.hpp"

#include <set>

#include "world/map/wavefront.hpp"

namespace earshot {
namespace {

template <class Wanted>
std::optional<Path> search_known(const View& view, const Walker& walker, const Wanted& wanted) {
  const Rect bounds = view.floor().bounds;
  const auto within = [&](Rect area) {
    return Router(area, view.work()).nearest(view.here(), std::cref(walker), std::cref(wanted));
  };
  if (bounds.area() <= roomy_floor) return within(bounds);
  constexpr int close = 2 * sight_range;
  auto path = within(Rect::around(view.here(), close));
  if (path && count_of(*path) <= close) return path;
  view.work().spend(bounds.area() / 8, 1);
  return Wavefront(bounds, std::cref(walker), view.work()).nearest(view.here(), wanted);
}

}  // namespace

std::optional<Path> route_to(const View& view, Point goal) {
  if (view.floor().bounds.area() > roomy_floor)
    return search_known(view, Walker(view), [goal](Point cell) { return cell == goal; });
  return Router(view.floor().bounds, view.work()).route(view.here(), goal, Walker(view));
}

std::optional<Path> route_to_nearest(const View& view, const std::function<bool(Point)>& wanted) {
  return search_known(view, Walker(view), wanted);
}

std::optional<Point> barrier_to(const View& view, const std::function<bool(Point)>& wanted) {
  const Walker careful(view);
  const Path path = search_known(view, Walker(view).stop_at_nothing(), wanted).value_or(Path{});
  const auto barred =
      std::ranges::find_if(path, [&](Point cell) { return !careful(cell).enterable; });
  return barred == path.end() ? std::nullopt : std::optional(*barred);
}

void keep_within_reach(const View& view, std::vector<const KnownThing*>& things) {
  std::set<Point> unreached;
  Rect around;
  for (const KnownThing* thing : things) {
    unreached.insert(thing->at);
    around.include(thing->at);
  }
  search_known(view, Walker(view), [&](Point cell) {
    if (around.holds(cell)) unreached.erase(cell);
    return unreached.empty();
  });
  std::erase_if(things, [&](const KnownThing* thing) { return unreached.contains(thing->at); });
}

bool is_unexplored(const KnownFloor& floor, Point cell) {
  const KnownCell known = floor.cells.at(cell);
  if (known.sense != KnownCell::Sense::seen ||
      (known.room != no_room && !floor.rooms.at(known.room).entered))
    return true;
  return std::ranges::any_of(cardinals,
                             [&](Direction side) { return !floor.cells.at(cell + side).known(); });
}

std::optional<Path> route_to_unexplored(const View& view) {
  const auto is_new = [here = view.here(), &floor = view.floor()](Point cell) {
    return cell != here && is_unexplored(floor, cell);
  };
  const Walker walker(view);
  if (!view.has(Trait::flying)) return search_known(view, walker, is_new);
  // Flight may run out on the far side, so it is the last resort.
  const auto on_foot = search_known(view, Walker(walker).keep_to_ground(), is_new);
  return on_foot ? on_foot : search_known(view, walker, is_new);
}

std::optional<Direction> sweeping_way(const View& view) {
  const KnownRoom* room = view.room();
  constexpr int lane = (2 * sight_range) + 1;
  if (room == nullptr || room->bounds.area() <= lane * lane) return std::nullopt;
  Walker walker(view);
  walker.keep_to_ground();
  const int reach = view.sight();
  std::optional<Direction> best;
  int most = 0;
  // Straight on wins a tie.
  for (const int eighths : {0, 2, -2, 4}) {
    const Direction way = turned(view.facing(), eighths + (is_diagonal(view.facing()) ? 1 : 0));
    if (!walker(view.here() + way).plain()) continue;
    int shown = 0;
    for (int across = -reach; across <= reach; ++across) {
      const Point edge = view.here() + offset(way) * reach + offset(turned(way, 2)) * across;
      const bool opens = view.sees(edge) && !view.terrain(edge).opaque;
      shown += opens && view.cell(edge + way).sense != KnownCell::Sense::seen ? 1 : 0;
    }
    if (shown > most) best = way;
    most = std::max(most, shown);
  }
  return best;
}

std::vector<Direction> exits_from(const View& view, Point cell) {
  std::vector<Direction> exits;
  for (const Direction side : cardinals) {
    if (!view.terrain(cell + side).is_wall()) exits.push_back(side);
  }
  return exits;
}

bool can_step(const View& view, Point from, Direction way) {
  if (view.terrain(from + way).is_wall()) return false;
  return !is_diagonal(way) || (!view.terrain(from + turned(way, -1)).solid &&
                               !view.terrain(from + turned(way, 1)).solid);
}

Lead lead_of(const View& view, const KnownFloor& floor, const KnownRoom* room, Point door,
             std::optional<Point> behind) {
  const Content& content = view.content();
  const size_t longest = view.work().exhausted() ? 30 : 5000;
  Lead lead;
  Scratch<std::uint32_t> marks(floor.cells.cells().size());
  const std::uint32_t mark = marks.new_search();
  size_t count = 0;
  int sides_on_room = 0;
  const auto passes = [&](Point cell, KnownCell known) {
    const KnownRoom* reached = known.room != no_room ? &floor.rooms.at(known.room) : nullptr;
    if (reached != nullptr && reached == room) ++sides_on_room;
    if (!known.known() || count >= longest || (reached != nullptr && reached->number == 0)) {
      lead.open_ended = true;
      return false;
    }
    if (reached != nullptr && reached != room) add_once(lead.rooms, reached);
    return reached == nullptr && cell != behind && !content.terrains[known.terrain].is_wall();
  };
  const Path passed = flood(door, [&](Point cell) {
    const KnownCell known = floor.cells.at(cell);
    // Three in four of a corridor's neighbors are rock, or the way back.
    if (known.known() && known.room == no_room &&
        (known.terrain == terrain_id::rock || marks[floor.cells.index(cell)] == mark))
      return false;
    if (!passes(cell, known)) return false;
    marks[floor.cells.index(cell)] = mark;
    ++count;
    return true;
  });
  view.work().spend(passed.size(), Work::action);
  lead.loops = room != nullptr &&
               sides_on_room > std::ranges::count(cardinals, room->id, [&](Direction side) {
                 return floor.cells.at(door + side).room;
               });
  std::ranges::sort(lead.rooms, {}, &KnownRoom::number);
  return lead;
}

WaysOn ways_on(const View& view, const KnownRoom& room) {
  std::vector<size_t> unexplored;
  std::vector<const KnownRoom*> unentered;
  for (size_t door = 0; door < room.doors.size(); ++door) {
    const Lead lead = lead_of(view, view.floor(), &room, room.doors[door].at);
    if (lead.unexplored()) unexplored.push_back(door);
    if (room.doors[door].at == room.came_by) continue;
    for (const KnownRoom* other : lead.rooms) {
      if (!other->entered) add_once(unentered, other);
    }
  }
  return {std::move(unexplored), std::move(unentered)};
}

std::vector<const KnownRoom*> numbered_rooms(const KnownFloor& floor) {
  std::vector<const KnownRoom*> rooms;
  for (const auto& [id, room] : floor.rooms) {
    if (room.number > 0) rooms.push_back(&room);
  }
  std::ranges::sort(rooms, {}, &KnownRoom::number);
  return rooms;
}

std::vector<Point> known_stairs(const Content& content, const KnownFloor& floor, Stairs way) {
  std::vector<Point> stairs;
  for (const Point cell : floor.bounds) {
    const TerrainId terrain = floor.cells.at(cell).terrain;
    if (terrain > terrain_id::ground && content.terrains[terrain].stairs == way)
      stairs.push_back(cell);
  }
  return stairs;
}

bool is_way_off_floor(const View& view, Point cell) {
  const Stairs way = view.terrain(cell).stairs;
  return way == Stairs::down ||
         (way == Stairs::up && view.beyond({view.floor_id(), cell}) != no_floor);
}

std::vector<std::pair<Point, FloorId>> ways_off(const View& view, FloorId id) {
  const KnownFloor& floor = view.knowledge().floors.at(id);
  view.work().spend(floor.bounds.area(), Work::cell_surveyed);
  std::vector<std::pair<Point, FloorId>> ways;
  for (const Point cell : floor.bounds) {
    const TerrainId terrain = floor.cells.at(cell).terrain;
    if (terrain <= terrain_id::ground || view.content().terrains[terrain].stairs == Stairs::none)
      continue;
    if (const FloorId beyond = view.beyond({id, cell}); beyond != no_floor)
      ways.emplace_back(cell, beyond);
  }
  return ways;
}

std::vector<Point> stairs_toward(const View& view, FloorId goal) {
  // Outward from here, each floor with the one next to this by which it is reached.
  std::vector<std::pair<FloorId, FloorId>> reached{{view.floor_id(), no_floor}};
  for (size_t next = 0; next < reached.size(); ++next) {
    const auto [floor, by] = reached[next];
    if (floor == goal) {
      std::vector<Point> stairs;
      for (const auto& [cell, beyond] : ways_off(view, view.floor_id())) {
        if (beyond == by) stairs.push_back(cell);
      }
      return stairs;
    }
    if (!view.knowledge().floors.contains(floor)) continue;
    for (const auto& way : ways_off(view, floor)) {
      if (std::ranges::count(reached, way.second, &std::pair<FloorId, FloorId>::first) == 0)
        reached.emplace_back(way.second, next == 0 ? way.second : by);
    }
  }
  // A fall may have left a gap in what is known, but along one line the way is plain.
  if (view.goes_by_name(goal) || view.goes_by_name(view.floor_id())) return {};
  const int drop = view.depth_of(goal) - view.depth();
  return known_stairs(view.content(), view.floor(), drop > 0 ? Stairs::down : Stairs::up);
}

}  // namespace earshot
