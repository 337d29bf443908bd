// The hero's actions that involve no item.

#include "world/rules/actions.hpp"

#include "world/rules/combat.hpp"
#include "world/rules/ground.hpp"
#include "world/rules/health.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/script_api.hpp"
#include "world/rules/turns.hpp"

namespace earshot::act {
namespace {

constexpr int footstep_loudness = 2;

void tell_of_hero(Scene& scene, DeedKind kind, std::optional<Point> place = {}) {
  scene.emit(Deed{.kind = kind, .who = Actor::of(scene.world.hero), .place = place});
}

/// A confused hero goes astray half of the time, but only onto safe, free ground.
Direction stumbled_way(Scene& scene, Direction way) {
  World& world = scene.world;
  if (!has_trait(world, world.hero, Trait::confused) || !world.random.percent(50)) return way;
  const Direction astray = world.random.pick(compass);
  const Point cell = world.hero.at + astray;
  if (astray == way || !is_safe_for(world, world.hero, cell) || is_taken(world, world.hero, cell) ||
      cuts_corner(world, world.hero.at, astray))
    return way;
  tell_of_hero(scene, DeedKind::stumbled, cell);
  return astray;
}

}  // namespace

void step(Scene& scene, Direction way) {
  World& world = scene.world;
  Creature& hero = world.hero;
  const Point cell = hero.at + way;
  const TerrainKind& terrain = world.content->terrains[apparent_terrain(world, cell)];
  if (world.swallowed || terrain.is_wall() || cuts_corner(world, hero.at, way))
    return tell_of_hero(scene, DeedKind::blocked, cell);
  if (terrain.solid) return open(scene, cell);
  if (has_trait(world, hero, Trait::rooted)) {
    tell_of_hero(scene, DeedKind::held);
    return end_turn(scene);
  }
  if (is_taken(world, hero, cell)) {
    // A friend gives way, so that none can block a corridor for good.
    for (Creature* other : creatures_at(world, cell)) {
      if (other->behaves(Behavior::ceiling)) continue;
      if (other->hostile()) return tell_of_hero(scene, DeedKind::blocked, cell);
      world.floor().monsters.move(*other, hero.at);
    }
  } else {
    way = stumbled_way(scene, way);
  }
  move_to(scene, hero, hero.at + way);
  if (!has_trait(world, hero, Trait::silent))
    make_noise(scene, hero.at, footstep_loudness - stat_of(world, hero, Stat::stealth));
  end_turn(scene);
}

void open(Scene& scene, Point door) {
  if (!open_door(scene, scene.world.hero, door)) return;
  scene.emit(Moment{});
  end_turn(scene);
}

void close(Scene& scene, Point door) {
  World& world = scene.world;
  const TerrainKind& terrain = terrain_at(world, door);
  if (terrain.closes_to.empty() || !creatures_at(world, door).empty())
    return tell_of_hero(scene, DeedKind::blocked, door);
  scene.emit(Deed{
      .kind = DeedKind::closed, .who = Actor::of(world.hero), .terrain = &terrain, .place = door});
  set_terrain(world, door, world.content->terrain_named(terrain.closes_to));
  for (Item& thing : world.floor().things) {
    if (thing.at == door) thing.at = world.hero.at;
  }
  end_turn(scene);
}

void climb(Scene& scene) {
  World& world = scene.world;
  const bool down = terrain_at(world, world.hero.at).stairs == Stairs::down;
  if (down && world.depth == count_of(world.plan)) {
    end_game(scene, {.won = true});
  } else {
    change_floor(scene, world.depth + (down ? 1 : -1), down ? Stairs::up : Stairs::down);
  }
  end_turn(scene);
}

void wait(Scene& scene) { end_turn(scene); }

void search(Scene& scene) {
  World& world = scene.world;
  reveal_hidden(scene, world.sightlines().bounds(), [&](Point cell) {
    return world.sightlines().reaches(cell) || std::ranges::any_of(cardinals, [&](Direction side) {
             return terrain_at(world, cell).solid && !terrain_at(world, cell + side).solid &&
                    world.sightlines().reaches(cell + side);
           });
  });
  end_turn(scene);
}

void survey(Scene& scene) {
  World& world = scene.world;
  reveal_hidden(scene, world.sightlines().bounds(), [&](Point cell) {
    return !terrain_at(world, cell).solid && hero_sees(world, cell) && world.random.percent(40);
  });
  end_turn(scene);
}

void attack(Scene& scene, CreatureId target) {
  World& world = scene.world;
  Creature* victim = find_creature(world, target);
  if (victim == nullptr) return tell_of_hero(scene, DeedKind::swung);
  const bool slow = has_trait(world, world.hero, Trait::slow);
  strike(scene, world.hero, *victim);
  end_turn(scene);
  // A warning of a big attack cuts the recovery short, so that it can always be heeded.
  const bool warned = std::ranges::any_of(
      world.floor().monsters, [](const Creature& monster) { return monster.windup.has_value(); });
  if (slow && !warned && !world.ending) end_turn(scene);
}

void talk(Scene& scene, CreatureId listener) {
  Creature* monster = find_creature(scene.world, listener);
  if (monster == nullptr) return;
  const Strings& lines = monster->kind->says;
  if (lines.empty() && !monster->kind->hooks.has(Hook::on_talk))
    return scene.emit(Deed{.kind = DeedKind::nothing_to_say, .who = Actor::of(*monster)});
  if (!lines.empty()) {
    monster->lines_said %= count_of(lines);
    scene.emit(Said{lines[static_cast<size_t>(monster->lines_said++)], {}});
  }
  scene.run_hook({monster->kind, monster->id}, Hook::on_talk, to_value(scene.world.hero));
  end_turn(scene);
}

void run_command(Scene& scene, const ScriptedCommand& command, std::string_view text) {
  const auto done =
      scene.run_hook({.definition = &command, .family = "command"}, Hook::run, Value::of(text));
  scene.emit(Moment{});
  if (command.takes_turn && done.value_or(true)) end_turn(scene);
}

}  // namespace earshot::act
