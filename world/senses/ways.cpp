#include "world/senses/ways.hpp"

#include <memory_resource>
#include <set>

#include "world/map/wavefront.hpp"
#include "world/rules/queries.hpp"

namespace earshot {
namespace {

/// High enough that any fair way round is taken first.
constexpr int obstacle_toll = 40;
constexpr int long_flight = 15;

Flags<Trait> ground_traits(const View& view) {
  Flags<Trait> traits;
  for (const Trait trait : {Trait::flying, Trait::swimming}) {
    if (view.has(trait)) traits.add(trait);
  }
  return traits;
}

bool hinders(const View& view, const TerrainKind& terrain) {
  return std::ranges::any_of(terrain.effects, [&](const Effect& effect) {
    return effect.kind == EffectKind::status &&
           view.content().statuses.named(effect.name).qualities.traits.has(Trait::rooted);
  });
}

bool flight_is_ending(const View& view) {
  return std::ranges::any_of(view.hero().conditions, [](const Condition& condition) {
    return condition.kind->qualities.traits.has(Trait::flying) && condition.turns < long_flight;
  });
}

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

const TerrainKind* hazard_at(const View& view, Point cell) {
  const TerrainKind& terrain = view.terrain(cell);
  if (terrain.danger != Danger::none && !is_untouched(ground_traits(view), terrain))
    return &terrain;
  const TerrainKind* cloud = view.cloud(cell);
  return cloud != nullptr && cloud->danger != Danger::none ? cloud : nullptr;
}

Walker::Walker(const View& view) : floor_(view.floor()) {
  const Flags<Trait> traits = ground_traits(view);
  const bool over_danger = view.terrain(view.here()).danger != Danger::none;
  for (const TerrainKind& terrain : view.content().terrains.all()) {
    Footing footing{!terrain.is_wall() && (terrain.key.empty() || view.carries(terrain.key)),
                    !terrain.solid, terrain.solid ? 1 : 0};
    // A cobweb is no bar, but is worth a few steps to avoid.
    if (hinders(view, terrain) && !is_untouched(traits, terrain)) footing.toll = 2;
    if (terrain.danger != Danger::none) {
      footing.enterable = footing.enterable && is_untouched(traits, terrain) &&
                          (over_danger || !flight_is_ending(view));
      footing.toll = 2;
      if (!over_danger) flown_over_.push_back(static_cast<TerrainId>(by_terrain_.size()));
    }
    by_terrain_.push_back(footing);
  }
  for (const Sighting& monster : floor_.monsters) {
    if (monster.in_view && monster.hostile && !monster.kind->behavior.has(Behavior::ceiling))
      obstacles_.push_back(monster.at);
  }
  for (const Cloud& cloud : view.knowledge().clouds) {
    if (cloud.kind->danger != Danger::none) obstacles_.push_back(cloud.at);
  }
  std::ranges::sort(obstacles_);
}

Walker& Walker::keep_to_ground() {
  for (const TerrainId terrain : flown_over_) by_terrain_[terrain].enterable = false;
  return *this;
}

Walker& Walker::stop_at_nothing(const Content& content) {
  for (size_t id = 0; id < by_terrain_.size(); ++id) {
    if (!by_terrain_[id].enterable && !content.terrains[id].is_wall())
      by_terrain_[id] = {true, by_terrain_[id].open, obstacle_toll};
  }
  return *this;
}

Footing Walker::operator()(Point cell) const {
  Footing footing = by_terrain_[floor_.cells.at(cell).terrain];
  if (footing.enterable && std::ranges::binary_search(obstacles_, cell))
    footing.toll += obstacle_toll;
  return footing;
}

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
  const Path path =
      search_known(view, Walker(view).stop_at_nothing(view.content()), wanted).value_or(Path{});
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
  Walker walker(view);
  walker.keep_to_ground();
  return search_known(view, walker, [here = view.here(), &floor = view.floor()](Point cell) {
    return cell != here && is_unexplored(floor, cell);
  });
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
  // Most corridors are short enough to be searched with no allocation.
  std::array<std::byte, 4096> buffer;
  std::pmr::monotonic_buffer_resource arena(buffer.data(), buffer.size());
  std::pmr::set<Point> passed(&arena);
  flood(door, [&](Point cell) {
    const KnownCell known = floor.cells.at(cell);
    if (known.known() && known.terrain == terrain_id::rock && known.room == no_room) return false;
    const KnownRoom* reached = known.room != no_room ? &floor.rooms.at(known.room) : nullptr;
    if (!known.known() || passed.size() >= longest ||
        (reached != nullptr && reached->number == 0)) {
      lead.open_ended = true;
      return false;
    }
    if (reached != nullptr && reached != room) add_once(lead.rooms, reached);
    return reached == nullptr && cell != behind && !content.terrains[known.terrain].is_wall() &&
           passed.insert(cell).second;
  });
  view.work().spend(passed.size(), Work::action);
  lead.loops = room != nullptr && std::ranges::any_of(passed, [&](Point cell) {
                 return cell != door && std::ranges::any_of(cardinals, [&](Direction side) {
                          return floor.cells.at(cell + side).room == room->id;
                        });
               });
  std::ranges::sort(lead.rooms, {}, &KnownRoom::number);
  return lead;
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

}  // namespace earshot
