#include "world/rules/actions/clock.hpp"

#include "world/rules/actions/ground.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int turns_between_hunters = 50;
constexpr int most_time = 500'000'000;

int hunters_due(int time_left) {
  return time_left > 0 ? 0 : 1 - (time_left / turns_between_hunters);
}

bool was_entered(const Floor& floor, const Way& way) { return contains(floor.entered, way.room); }

}  // namespace

Mask ground_of(const FloorMap& map, const Way& way) {
  return joined_to(way.mouths[0], map.terrain.width(), map.terrain.height(), [&](Point cell) {
    const RoomId room = map.rooms.at(cell);
    return map.terrain.at(cell) != terrain_id::rock && (room == no_room || room == way.room);
  });
}

namespace {

void tell_of_ways_lost(Scene& scene) {
  for (const Point door : take_ways_left(scene.world))
    scene.emit(Deed{.kind = DeedKind::way_lost, .who = Actor::of(scene.world.hero), .place = door});
}

}  // namespace

void wind_clock(World& world) {
  int turns = world.floor_kind().clock;
  if (turns == 0) return;
  for (const Rung& rung : world.rungs()) turns += rung.clock;
  world.time_left = std::clamp(world.time_left + turns,
                               std::min(world.floor_kind().clock, clock_warning), most_time);
}

void advance_clock(Scene& scene, int turns) {
  World& world = scene.world;
  const FloorKind& kind = world.floor_kind();
  if (kind.clock == 0) return;
  const int before = world.time_left;
  const int left = world.time_left = std::clamp(before - turns, -most_time, most_time);
  if (before > clock_warning && left <= clock_warning && left > 0)
    scene.emit(Deed{.kind = DeedKind::clock_warned, .who = Actor::of(world.hero), .amount = left});
  if (hunters_due(left) <= hunters_due(before)) return;
  if (Creature* hunter = spawn_monster(world, world.content->monsters.named(kind.hunter),
                                       world.floor().map.start)) {
    hunter->summoned = true;
    set_hunting(*hunter, world.hero);
    scene.tell(DeedKind::clock_struck, world.hero);
  }
  tell_of_ways_lost(scene);
}

bool is_open(const Floor& floor, const Way& way) {
  return !was_entered(floor, way) && floor.map.terrain.at(way.mouths[0]) != terrain_id::rock;
}

std::vector<Point> take_ways_left(World& world) {
  Floor& floor = world.floor();
  std::vector<Point> doors;
  if (std::ranges::none_of(floor.map.ways, [&](const Way& way) { return was_entered(floor, way); }))
    return doors;
  for (const Way& way : floor.map.ways) {
    if (!is_open(floor, way)) continue;
    const Mask lost = ground_of(floor.map, way);
    const auto is_in_it = [&](const Creature& creature) { return lost.at(creature.at) != 0; };
    // No one of the party is ever walled in.
    if (is_in_it(world.hero) || std::ranges::any_of(floor.monsters, [&](const Creature& other) {
          return other.is_companion() && is_in_it(other);
        }))
      continue;
    for (Creature& monster : floor.monsters) {
      if (is_in_it(monster)) monster.health = 0;
    }
    std::erase_if(floor.things, [&](const Item& thing) { return lost.at(thing.at) != 0; });
    for (const Point door : way.mouths) {
      set_terrain(world, door, terrain_id::rock);
      doors.push_back(door);
    }
  }
  return doors;
}

const Item* prize_of(const Floor& floor, RoomId room) {
  // It was placed last.
  const auto prize =
      std::find_if(floor.things.rbegin(), floor.things.rend(),
                   [&](const Item& thing) { return floor.map.rooms.at(thing.at) == room; });
  return prize != floor.things.rend() ? &*prize : nullptr;
}

void note_way_entered(Scene& scene, RoomId room) {
  World& world = scene.world;
  const Floor& floor = world.floor();
  // A keen ear has named the prize, so it is known when it is found.
  const bool was_named = std::ranges::count(floor.map.ways, room, &Way::room) > 0 &&
                         stat_of(world, world.hero, Stat::hearing) >= keen_ear;
  for (const Item& thing : floor.things) {
    if (was_named && floor.map.rooms.at(thing.at) == room)
      world.lore_to_change(*thing.kind).known = true;
  }
  if (std::ranges::count_if(floor.map.ways, [&](const Way& way) { return is_open(floor, way); }) ==
      1)
    tell_of_ways_lost(scene);
}

}  // namespace earshot
