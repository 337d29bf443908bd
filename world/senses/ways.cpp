#include "world/senses/ways.hpp"

#include <memory_resource>
#include <set>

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
    if (monster.in_view && monster.hostile && view.monster_at(monster.at) == &monster)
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

Footing Walker::operator()(Point cell) const {
  Footing footing = by_terrain_[floor_.cells.at(cell).terrain];
  if (footing.enterable && std::ranges::binary_search(obstacles_, cell))
    footing.toll += obstacle_toll;
  return footing;
}

std::optional<Path> route_to(const View& view, Point goal) {
  return Router(view.floor().bounds).route(view.here(), goal, Walker(view));
}

std::optional<Path> route_to_nearest(const View& view, const std::function<bool(Point)>& wanted) {
  return Router(view.floor().bounds).nearest(view.here(), Walker(view), std::cref(wanted));
}

bool is_unexplored(const View& view, Point cell) {
  const KnownRoom* room = view.room_at(cell);
  if (view.cell(cell).sense != KnownCell::Sense::seen || (room != nullptr && !room->entered))
    return true;
  return std::ranges::any_of(cardinals,
                             [&](Direction side) { return !view.cell(cell + side).known(); });
}

std::optional<Path> route_to_unexplored(const View& view) {
  Walker walker(view);
  walker.keep_to_ground();
  const auto wanted = [&](Point cell) { return cell != view.here() && is_unexplored(view, cell); };
  // What is new is nearly always close, and a small search spares a large floor's buffers.
  constexpr int close = 2 * sight_range;
  auto path =
      Router(Rect::around(view.here(), close)).nearest(view.here(), std::cref(walker), wanted);
  if (path && count_of(*path) <= close) return path;
  return Router(view.floor().bounds).nearest(view.here(), std::cref(walker), wanted);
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

Lead lead_of(const Content& content, const KnownFloor& floor, const KnownRoom* room, Point door,
             std::optional<Point> behind) {
  Lead lead;
  // Most corridors are short enough to be searched with no allocation.
  std::array<std::byte, 4096> buffer;
  std::pmr::monotonic_buffer_resource arena(buffer.data(), buffer.size());
  std::pmr::set<Point> passed(&arena);
  flood(door, [&](Point cell) {
    const KnownCell known = floor.cells.at(cell);
    if (known.known() && known.terrain == terrain_id::rock && known.room == no_room) return false;
    const KnownRoom* reached = known.room != no_room ? &floor.rooms.at(known.room) : nullptr;
    if (!known.known() || (reached != nullptr && reached->number == 0)) {
      lead.open_ended = true;
      return false;
    }
    if (reached != nullptr && reached != room) add_once(lead.rooms, reached);
    return reached == nullptr && cell != behind && !content.terrains[known.terrain].is_wall() &&
           passed.insert(cell).second;
  });
  lead.loops = room != nullptr && std::ranges::any_of(room->doors, [&](const Doorway& other) {
                 return other.at != door && passed.contains(other.at);
               });
  std::ranges::sort(lead.rooms, {}, &KnownRoom::number);
  return lead;
}

bool is_unexplored_door(const Content& content, const KnownFloor& floor, const KnownRoom& room,
                        Point door) {
  const bool stood_in = contains(floor.doors_passed, door);
  if (stood_in && room.came_by == door) return false;
  const Lead lead = lead_of(content, floor, &room, door);
  // One that was only looked out of still leads nowhere known.
  return lead.unexplored() && !(stood_in && std::ranges::any_of(lead.rooms, &KnownRoom::entered));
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
