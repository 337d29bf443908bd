#include "world/rules/state/perception.hpp"

#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int sight_in_the_dark = 2;
constexpr int earshot_of_the_blind = 4;

bool is_in_smoke(const World& world, const Creature& creature) {
  const Cloud* cloud = cloud_at(world.floor(), creature.at);
  return cloud != nullptr && cloud->kind->opaque;
}

bool is_within_sight(const World& world, const Creature& observer, Point place) {
  return distance(observer.at, place) <=
         range_of_sight(world, observer, world.floor().map.marked(place, FloorMap::dark));
}

}  // namespace

Sightlines lines_from(const World& world, Point origin) {
  const Floor& floor = world.floor();
  const auto& opaque = world.content->opaque_terrains;
  std::vector<Point> smoke;
  for (const Cloud& cloud : floor.clouds) {
    if (cloud.kind->opaque) smoke.push_back(cloud.at);
  }
  std::ranges::sort(smoke);
  const auto is_solid = [&terrain = floor.map.terrain, &opaque](Point cell) {
    return !terrain.holds(cell) || opaque[terrain.at(cell)] != 0;
  };
  // A story is told one room at a time.
  if (const Grid<RoomId>& rooms = floor.map.rooms; world.is_story())
    return {origin,
            [&](Point cell) { return is_solid(cell) || rooms.at(cell) != rooms.at(origin); }};
  if (smoke.empty()) return {origin, is_solid};
  return {origin,
          [&](Point cell) { return is_solid(cell) || std::ranges::binary_search(smoke, cell); }};
}

const Sightlines& World::sightlines() const {
  const std::tuple now(floor_id, floor().map.revision, floor().cloud_revision);
  if (cached_for != now || cached_sightlines.origin() != hero.at) {
    cached_sightlines = lines_from(*this, hero.at);
    cached_for = now;
  }
  return cached_sightlines;
}

bool in_clear_line(const World& world, Point one, Point other) {
  // Sight is symmetric, so the lines that are kept for the hero serve in both directions.
  if (one == world.hero.at) return world.sightlines().reaches(other);
  if (other == world.hero.at) return world.sightlines().reaches(one);
  if (distance(one, other) > sight_range) return false;
  world.work.spend(1, Work::look);
  return lines_from(world, one).reaches(other);
}

int range_of_sight(const World& world, const Creature& observer, bool dark) {
  if (is_swallowed(world, observer)) return -1;
  if (has_trait(world, observer, Trait::blind) || is_in_smoke(world, observer)) return 1;
  // Monsters are at home in the dark, which only makes them slower to notice.
  return dark && observer.is_hero() && !world.is_story()
             ? std::max(1, sight_in_the_dark + stat_of(world, observer, Stat::light))
             : sight_range;
}

bool is_in_pitch_dark(const World& world) {
  return world.is_story() && world.floor().map.marked(world.hero.at, FloorMap::dark) &&
         stat_of(world, world.hero, Stat::light) <= 0;
}

bool perceives(const World& world, const Creature& observer, Point place) {
  return in_clear_line(world, observer.at, place) && is_within_sight(world, observer, place);
}

bool sees(const World& world, const Creature& observer, const Creature& other) {
  if (other.lurking || !in_clear_line(world, observer.at, other.at)) return false;
  const Flags<Trait> own = traits_of(world, observer);
  const Flags<Trait> theirs = traits_of(world, other);
  if (own.has(Trait::blind) || (theirs.has(Trait::invisible) && !own.has(Trait::sees_invisible)))
    return false;
  if (distance(observer.at, other.at) > 1 &&
      (is_in_smoke(world, observer) || is_in_smoke(world, other)))
    return false;
  return theirs.has(Trait::glowing) || is_within_sight(world, observer, other.at);
}

bool perceives(const World& world, const Creature& observer, const Creature& other) {
  if (world.swallowed && (observer.is_hero() || other.is_hero()))
    return world.swallowed->by == other.id;
  if (world.is_story() && (observer.is_hero() || other.is_hero()) && is_in_pitch_dark(world) &&
      observer.mood != Mood::hunting && other.mood != Mood::hunting &&
      !has_trait(world, other, Trait::glowing))
    return false;
  const int steps = distance(observer.at, other.at);
  if (steps > sight_range) return false;
  if (steps <= 1 || sees(world, observer, other)) return true;
  const Flags<Trait> own = traits_of(world, observer);
  if (own.has(Trait::telepathic) && !has_trait(world, other, Trait::mindless)) return true;
  // The hero's ears are for `listen`, but a blind monster hunts by its own.
  const bool heard = own.has(Trait::blind) && !observer.is_hero() &&
                     steps <= earshot_of_the_blind && !has_trait(world, other, Trait::silent);
  return (heard || other.exposed_until >= world.turn) &&
         in_clear_line(world, observer.at, other.at);
}

}  // namespace earshot
