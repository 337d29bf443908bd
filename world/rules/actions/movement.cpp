#include "world/rules/actions/movement.hpp"

#include "world/rules/actions/clock.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/behaviors.hpp"
#include "world/rules/scripting/reactions.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

bool has_hidden_door(const World& world, RoomId room) {
  const FloorMap& map = world.floor().map;
  for (const Point cell : Rect::around(world.hero.at, sight_range)) {
    if (!map.marked(cell, FloorMap::hidden) || !terrain_at(world, cell).is_door()) continue;
    if (std::ranges::any_of(cardinals,
                            [&](Direction side) { return map.rooms.at(cell + side) == room; }))
      return true;
  }
  return false;
}

void touch_terrain(Scene& scene, Creature& creature, bool entering) {
  World& world = scene.world;
  const Point cell = creature.at;
  const TerrainKind& terrain = terrain_at(world, cell);
  const bool acts = !terrain.effects.empty() || terrain.hooks.any();
  if (!acts || (terrain.trap && !entering) || is_untouched(traits_of(world, creature), terrain))
    return;
  if (terrain.trap) {
    if (perceives(world, world.hero, cell))
      world.floor().map.set_mark(cell, FloorMap::hidden, false);
    scene.emit(Deed{.kind = DeedKind::triggered, .who = Actor::of(creature), .terrain = &terrain});
  }
  if (terrain.once) set_terrain(world, cell, terrain_id::ground);
  apply_effects(scene, terrain.effects, nullptr, creature, {Cause::Kind::terrain, terrain.name});
  if (entering && creature.is_hero())
    scene.run_hook({.definition = &terrain, .family = "terrain", .place = cell}, Hook::on_enter);
}

std::optional<Point> far_safe_cell(World& world, const Creature& creature) {
  std::vector<Point> near;
  std::vector<Point> far;
  for (const Point cell : landing_places(world, creature))
    (distance(cell, creature.at) > sight_range ? far : near).push_back(cell);
  if (near.empty() && far.empty()) return std::nullopt;
  return world.random.pick(far.empty() ? near : far);
}

/// Whoever is moved by force leaves, or loses, what it had inside.
void break_hold(Scene& scene, const Creature& moved) {
  const auto& swallowed = scene.world.swallowed;
  if (swallowed && (moved.is_hero() || swallowed->by == moved.id)) release_hero(scene);
}

}  // namespace

void enter_room(Scene& scene, RoomId room) {
  World& world = scene.world;
  if (room == no_room) return;
  const bool first = !contains(world.floor().entered, room);
  add_once(world.floor().entered, room);
  if (first) note_way_entered(scene, room);
  if (first && has_hidden_door(world, room)) scene.tell(DeedKind::draft, world.hero);
  const auto is_heard_here = [&](const Creature& other) {
    return other.alive() && world.floor().map.rooms.at(other.at) == room && !other.is_companion() &&
           !has_trait(world, other, Trait::silent);
  };
  if (is_in_pitch_dark(world) && std::ranges::any_of(world.floor().monsters, is_heard_here))
    scene.tell(DeedKind::lurking, world.hero);
  const RoomKind* kind = world.floor().map.room_kind(room);
  if (kind == nullptr) return;
  for (const Award& award : kind->awards) earn(scene, award);
  scene.run_hook({.definition = kind, .family = "room"}, Hook::on_enter, Value::of(first));
  react_to(scene, {{std::string(arrival_verb)}, {}, kind}, Phase::after);
}

void move_to(Scene& scene, Creature& creature, Point cell) {
  const Grid<RoomId>& rooms = scene.world.floor().map.rooms;
  const bool new_room = rooms.at(cell) != rooms.at(creature.at);
  creature.windup.reset();
  if (!creature.is_hero()) {
    scene.world.floor().monsters.move(creature, cell);
  } else {
    creature.at = cell;
    scene.emit(Moment{});
    if (new_room) enter_room(scene, rooms.at(cell));
  }
  if (creature.at == cell) touch_terrain(scene, creature, true);
}

void suffer_ground(Scene& scene, Creature& creature) {
  World& world = scene.world;
  if (is_swallowed(world, creature)) return;
  const FloorId floor = world.floor_id;
  touch_terrain(scene, creature, false);
  const Cloud* cloud = world.floor_id == floor ? cloud_at(world.floor(), creature.at) : nullptr;
  if (cloud == nullptr) return;
  const TerrainKind& kind = *cloud->kind;
  // That a monster is at home in a cloud would be news at every turn.
  const auto is_resisted = [&](const Effect& effect) {
    return resists(world, creature, effect.name);
  };
  if (creature.is_hero() || !std::ranges::all_of(kind.effects, is_resisted))
    apply_effects(scene, kind.effects, nullptr, creature, {Cause::Kind::terrain, kind.name});
}

void carry_off(Scene& scene, Creature& creature, Point cell, DeedKind how) {
  scene.tell(how, creature);
  break_hold(scene, creature);
  if (!is_taken(scene.world, creature, cell)) move_to(scene, creature, cell);
}

void teleport(Scene& scene, Creature& creature) {
  if (const auto cell = far_safe_cell(scene.world, creature))
    carry_off(scene, creature, *cell, DeedKind::teleported);
}

void blink(Scene& scene, Creature& creature, int range) {
  World& world = scene.world;
  std::vector<Point> places = landing_places(world, creature);
  std::erase_if(places, [&](Point cell) { return distance(cell, creature.at) > range; });
  std::vector<Point> enemies;
  if (!creature.is_of_the_party()) enemies.push_back(world.hero.at);
  for (const Creature& other : world.floor().monsters) {
    if (other.alive() && are_enemies(creature, other)) enemies.push_back(other.at);
  }
  const auto clearance = [&](Point cell) {
    int nearest = sight_range;
    for (const Point enemy : enemies) nearest = std::min(nearest, distance(cell, enemy));
    return std::pair(nearest, distance(cell, creature.at));
  };
  std::optional<Point> best;
  for (const Point cell :
       trace_power(world, {.shape = Shape::burst, .range = range}, creature.at, {}).cells) {
    if (cell == creature.at || !contains(places, cell)) continue;
    if (!best || clearance(cell) > clearance(*best)) best = cell;
  }
  if (best) carry_off(scene, creature, *best, DeedKind::blinked);
}

void shove(Scene& scene, Creature& target, const Creature* source, int steps, bool toward) {
  World& world = scene.world;
  if (source == nullptr || source->at == target.at || is_anchored(target)) return;
  const Direction way = toward ? arc(target.at, source->at) : arc(source->at, target.at);
  Point at = target.at;
  for (int step = 0; step < steps; ++step) {
    const TerrainKind& next = terrain_at(world, at + way);
    if (next.solid || cuts_corner(world, at, way) || is_taken(world, target, at + way)) break;
    if (target.is_hero() && next.danger == Danger::deadly) break;
    at = at + way;
    if (next.danger != Danger::none) break;
  }
  if (at != target.at) carry_off(scene, target, at, toward ? DeedKind::pulled : DeedKind::pushed);
}

void swap_places(Scene& scene, Creature* source, Creature& target) {
  World& world = scene.world;
  if (source == nullptr || source == &target || world.swallowed ||
      source->behaves(Behavior::ceiling) || target.behaves(Behavior::ceiling))
    return;
  const Point from = source->at;
  const Point to = target.at;
  const Point hero_lands = target.is_hero() ? from : to;
  if ((source->is_hero() || target.is_hero()) &&
      terrain_at(world, hero_lands).danger == Danger::deadly)
    return;
  scene.emit(Deed{.kind = DeedKind::swapped, .who = Actor::of(*source), .whom = Actor::of(target)});
  // The hero goes last, since where the hero lands may lead to another floor.
  Creature& first = source->is_hero() ? target : *source;
  Creature& last = source->is_hero() ? *source : target;
  const Point vacated = first.at;
  move_to(scene, first, last.at);
  move_to(scene, last, vacated);
}

void release_hero(Scene& scene) {
  World& world = scene.world;
  if (!world.swallowed) return;
  const Creature* swallower = find_creature(world, world.swallowed->by);
  world.swallowed.reset();
  world.hero.at = free_cell_near(world, world.hero, world.hero.at).value_or(world.hero.at);
  if (swallower != nullptr) scene.tell(DeedKind::released, world.hero);
  scene.emit(Moment{});
}

}  // namespace earshot
