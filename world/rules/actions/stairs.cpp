#include "world/rules/actions/stairs.hpp"

#include "world/rules/actions/clock.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/generation/floor_maker.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/behaviors.hpp"
#include "world/rules/minds/companions.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

const Stairway* stairway_at(const Floor& floor, Point cell) {
  const auto found = std::ranges::find(floor.stairways, cell, &Stairway::at);
  return found == floor.stairways.end() ? nullptr : &*found;
}

/// What was declared to lead to one floor never leads to another.
void link_stairs(Floor& floor, Stairway stairway) {
  const Stairway* old = stairway_at(floor, stairway.at);
  if (old != nullptr && old->declared && old->to != stairway.to) return;
  stairway.declared = stairway.declared || (old != nullptr && old->declared);
  std::erase_if(floor.stairways, [&](const Stairway& other) { return other.at == stairway.at; });
  floor.stairways.push_back(stairway);
}

Stairs way_back_from(Stairs way) {
  if (way == Stairs::through) return way;
  return way == Stairs::up ? Stairs::down : Stairs::up;
}

/// The monsters mend as a resting hero does, and forget.
void make_up_for_absence(World& world) {
  Floor& floor = world.floor();
  const int turns = std::min(world.turn - floor.left_on_turn, 1000);
  for (Creature& monster : floor.monsters) {
    const int rate = monster.max_health + (10 * stat_of(world, monster, Stat::regeneration));
    const std::int64_t mended = monster.health + (std::int64_t{std::max(0, rate)} * turns / 100);
    monster.health = static_cast<int>(std::min<std::int64_t>(monster.max_health, mended));
    for (Condition& condition : monster.conditions) condition.turns -= turns;
    std::erase_if(monster.conditions, [](const Condition& held) { return held.turns <= 0; });
    monster.patience = std::max(0, monster.patience - turns);
    if (monster.patience == 0 && monster.mood != Mood::asleep) monster.mood = Mood::idle;
    monster.windup.reset();
  }
  for (Cloud& cloud : floor.clouds) cloud.turns -= turns;
  std::erase_if(floor.clouds, [](const Cloud& cloud) { return cloud.turns <= 0; });
  ++floor.cloud_revision;
}

/// Makes a floor the present one. True if it is new.
bool open_floor(World& world, FloorId id) {
  if (world.floors.contains(world.floor_id)) {
    world.floor().left_on_turn = world.turn;
    if (id == world.plan_of(world.floor_id).below) take_ways_left(world);
  }
  world.swallowed.reset();
  world.floor_id = id;
  const bool is_new = !world.floors.contains(id);
  if (is_new) {
    world.checkpoint = {id, world.hero,  world.level, world.experience,
                        {}, world.story, {},          world.time_left};
    make_floor(world);
    wind_clock(world);
  } else {
    Floor& floor = world.floor();
    floor.monsters.remove_dead();
    make_up_for_absence(world);
    if (id != world.checkpoint.floor && !world.checkpoint.revisited.contains(id))
      world.checkpoint.revisited[id] = {floor.monsters, floor.things};
  }
  ++world.setup_revision;
  world.work.spend(world.floor().map.terrain.bounds().area(),
                   is_new ? Work::cell_routed : Work::cell_scanned);
  return is_new;
}

bool would_follow(const World& world, const Creature& monster) {
  const Flags<Trait> traits = traits_of(world, monster);
  return monster.hunts(hero_id) && !monster.is_companion() && !is_anchored(monster) &&
         !is_homebound(monster) && !monster.fleeing &&
         std::ranges::none_of(
             std::array{Trait::helpless, Trait::rooted, Trait::afraid, Trait::calm},
             [&](Trait trait) { return traits.has(trait); });
}

std::vector<Creature> take_followers(World& world) {
  std::vector<Creature> followers;
  Roster& monsters = world.floor().monsters;
  for (const Point cell : Rect::around(world.hero.at, 1)) {
    for (Creature* monster : monsters.all_at(cell)) {
      if (!would_follow(world, *monster)) continue;
      followers.push_back(*monster);
      monster->health = 0;
    }
  }
  for (Creature& monster : monsters) {
    if (!comes_along(world, monster)) continue;
    followers.emplace_back(monster).orders = Orders::follow;
    monster.health = 0;
  }
  monsters.remove_dead();
  return followers;
}

void arrive(Scene& scene, Point near, bool first_visit, std::vector<Creature> followers = {},
            FloorId from = no_floor) {
  World& world = scene.world;
  world.hero.at = free_cell_near(world, world.hero, near).value_or(near);
  std::vector<Actor> came;
  for (Creature& follower : followers) {
    const auto cell = free_cell_near(world, follower, world.hero.at);
    if (!cell) {
      if (from != no_floor) world.floors.at(from).monsters.admit(std::move(follower));
      continue;
    }
    follower.at = follower.home = *cell;
    follower.windup.reset();
    follower.mood = Mood::idle;
    if (!follower.is_companion()) set_hunting(follower, world.hero);
    if (first_visit && follower.is_companion()) world.checkpoint.companions.push_back(follower);
    came.push_back(Actor::of(world.floor().monsters.admit(std::move(follower))));
  }
  scene.emit(Arrived{world.floor_id, first_visit});
  for (const Actor& follower : came) scene.emit(Deed{.kind = DeedKind::followed, .who = follower});
  scene.run_hook({.definition = &world.floor_kind(), .family = "floor"}, Hook::on_enter,
                 Value::of(first_visit));
  enter_room(scene, world.floor().map.rooms.at(world.hero.at));
}

}  // namespace

FloorId stairs_lead_to(const World& world, FloorId floor, Point cell) {
  const Floor& made = world.floors.at(floor);
  const Stairs way = world.content->terrains[made.map.terrain.at(cell)].stairs;
  if (way == Stairs::none) return no_floor;
  if (const Stairway* stairway = stairway_at(made, cell)) return stairway->to;
  if (way == Stairs::through) return no_floor;
  return way == Stairs::up ? world.plan_of(floor).above : world.plan_of(floor).below;
}

void declare_way(World& world, Point cell, const std::string& floor) {
  const FloorId to = world.plan_branch(world.content->floors.named(floor));
  if (to != world.floor_id) link_stairs(world.floor(), {.at = cell, .to = to, .declared = true});
}

Point arrival_by(const World& world, Stairs way, FloorId from) {
  const Floor& floor = world.floor();
  Point found = floor.map.start;
  int best = 0;
  for (const Point cell : floor.map.terrain.bounds()) {
    const TerrainId terrain = floor.map.terrain.at(cell);
    const Stairs kind =
        terrain > terrain_id::ground ? world.content->terrains[terrain].stairs : Stairs::none;
    const Stairway* linked = kind != Stairs::none ? stairway_at(floor, cell) : nullptr;
    const bool declared = linked != nullptr && linked->declared;
    if (declared ? linked->to != from : kind != way) continue;
    const int rank = 1 + (declared ? 2 : 0) + (linked == nullptr || !linked->arrival ? 1 : 0);
    if (rank >= best) std::tie(found, best) = std::pair(cell, rank);
  }
  return found;
}

const Creature* holder_of_the_way(const World& world) {
  if (world.floors.contains(world.plan_of(world.floor_id).below)) return nullptr;
  for (const Creature& monster : world.floor().monsters) {
    if (monster.alive() && monster.behaves(Behavior::guardian) && are_enemies(monster, world.hero))
      return &monster;
  }
  return nullptr;
}

void take_stairs(Scene& scene) {
  World& world = scene.world;
  const FloorId from = world.floor_id;
  const Point foot = world.hero.at;
  const Stairs way_back = way_back_from(terrain_at(world, foot).stairs);
  std::vector<Creature> followers = take_followers(world);
  const bool first_visit = open_floor(world, stairs_lead_to(world, from, foot));
  const Stairway* known = stairway_at(world.floors.at(from), foot);
  const Point head =
      known != nullptr && known->arrival ? *known->arrival : arrival_by(world, way_back, from);
  link_stairs(world.floors.at(from), {foot, world.floor_id, head});
  // Stairs that two others lead to go back by the one last taken.
  if (terrain_at(world, head).stairs == way_back || stairway_at(world.floor(), head) != nullptr)
    link_stairs(world.floor(), {head, from, foot});
  arrive(scene, head, first_visit, std::move(followers), from);
}

void fall(Scene& scene, Creature& creature) {
  World& world = scene.world;
  const FloorId below = world.plan_of(world.floor_id).below;
  if (creature.is_hero() && (below == no_floor || holder_of_the_way(world) != nullptr)) {
    // There is no falling past the last floor or a guardian, so the hero scrambles out.
    if (const auto cell = free_cell_near(world, creature, creature.at))
      carry_off(scene, creature, *cell, DeedKind::pushed);
    return;
  }
  scene.tell(DeedKind::fell, creature);
  if (!creature.is_hero()) return remove_monster(scene, creature);
  const FloorId from = world.floor_id;
  const bool first_visit = open_floor(world, below);
  arrive(scene, arrival_by(world, Stairs::up, from), first_visit);
}

void place_on_floor(Scene& scene, FloorId floor, std::vector<Creature> companions) {
  const bool first_visit = open_floor(scene.world, floor);
  arrive(scene, scene.world.floor().map.start, first_visit, std::move(companions));
}

}  // namespace earshot
