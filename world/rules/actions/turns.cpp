#include "world/rules/actions/turns.hpp"

#include "world/rules/actions/clock.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/minds/mind.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int turns_before_mending = 5;
constexpr size_t most_companions_minded = 12;

void move_monsters(Scene& scene) {
  World& world = scene.world;
  const FloorId floor = world.floor_id;
  const int hero_speed = speed_of(world, world.hero);
  auto& monsters = world.floor().monsters;
  Thinking thinking;
  for (const Creature& monster : monsters) {
    if (monster.is_companion() && thinking.companions.size() < most_companions_minded)
      thinking.companions.push_back(monster.id);
  }
  // Those summoned this turn first act on the next.
  const size_t present = monsters.size();
  for (size_t index = 0; index < present; ++index) {
    Creature& monster = monsters.at(index);
    monster.energy += action_cost * speed_of(world, monster) / hero_speed;
    while (monster.energy >= action_cost && monster.alive() && !world.ending &&
           world.floor_id == floor) {
      monster.energy -= action_cost;
      take_action(scene, monster, thinking);
    }
  }
}

/// In hundredths of a point. A hero or a companion that is left in peace mends by 1 percent a turn.
void mend(World& world, Creature& creature) {
  if (creature.health >= creature.max_health || !creature.alive()) return;
  const bool rests = creature.is_hero()
                         ? world.floor_kind().rest_cost == 0 || creature.posture == Posture::resting
                         : creature.is_companion() && creature.mood == Mood::idle;
  const bool at_peace = rests && world.turn - world.last_hurt > turns_before_mending;
  creature.recovery += std::max(
      at_peace ? creature.max_health / 4 : 0,
      (10 * stat_of(world, creature, Stat::regeneration)) + (at_peace ? creature.max_health : 0));
  creature.health = std::min(creature.max_health, creature.health + (creature.recovery / 100));
  creature.recovery %= 100;
}

void let_time_tell(Scene& scene, Creature& creature) {
  if (!creature.alive() || scene.world.ending) return;
  run_statuses(scene, creature);
  if (creature.alive()) suffer_ground(scene, creature);
  mend(scene.world, creature);
}

void notice_hidden(Scene& scene) {
  World& world = scene.world;
  const bool keen = has_trait(world, world.hero, Trait::keen);
  reveal_hidden(scene, Rect::around(world.hero.at, keen ? sight_range : 1), [&](Point cell) {
    return perceives(world, world.hero, cell) &&
           (keen || terrain_at(world, cell).is_door() || world.random.percent(50));
  });
}

void pass_turn(Scene& scene) {
  World& world = scene.world;
  ++world.turn;
  scene.begin_turn();
  // Each creature is looked for in the clouds, and each cloud among the others.
  const size_t clouds = world.floor().clouds.size();
  world.work.spend(clouds * (world.floor().monsters.size() + clouds), 1);
  world.work.spend(world.floor().monsters.size(), Work::action);
  move_monsters(scene);
  Floor& floor = world.floor();
  for (size_t index = 0; index < floor.monsters.size() && &floor == &world.floor(); ++index)
    let_time_tell(scene, floor.monsters.at(index));
  let_time_tell(scene, world.hero);
  if (!world.ending) {
    drift_clouds(scene);
    run_item_hooks(scene, Hook::on_turn, [] { return Value{}; });
    scene.run_hook({.definition = &world.floor_kind(), .family = "floor"}, Hook::on_turn);
    const bool mends =
        world.hero.posture == Posture::resting && world.hero.health < world.hero.max_health;
    advance_clock(scene, mends ? std::max(1, world.floor_kind().rest_cost) : 1);
    fire_timers(scene);
    notice_hidden(scene);
  }
  world.floor().monsters.remove_dead();
  scene.emit(Moment{});
}

/// Everything else takes its turn, and goes on while the hero is helpless.
void end_turn(Scene& scene) {
  World& world = scene.world;
  for (int turns = 0; turns < longest_helplessness; ++turns) {
    pass_turn(scene);
    if (world.ending || !has_trait(world, world.hero, Trait::helpless) || world.work.exhausted())
      return;
  }
}

Posture posture_for(const Action& action, Posture before) {
  if (const auto* step = std::get_if<action::Step>(&action))
    return step->sneaking ? Posture::sneaking : Posture::walking;
  if (std::holds_alternative<action::Brace>(action)) return Posture::braced;
  if (std::holds_alternative<action::Rest>(action)) return Posture::resting;
  const auto* blow = std::get_if<action::Strike>(&action);
  if (blow != nullptr && blow->stab) return Posture::sneaking;
  const bool is_unobtrusive = std::holds_alternative<action::Wait>(action) ||
                              std::holds_alternative<action::Survey>(action) ||
                              std::holds_alternative<action::Take>(action) ||
                              std::holds_alternative<action::Throw>(action);
  return is_unobtrusive && (before == Posture::sneaking || before == Posture::hidden)
             ? before
             : Posture::plain;
}

/// The rest of a slow action is dropped when there is something to answer.
bool is_cut_short(const World& world) {
  return std::ranges::any_of(world.floor().monsters,
                             [](const Creature& monster) { return monster.windup.has_value(); }) ||
         (world.hero.posture == Posture::sneaking && is_watched(world));
}

}  // namespace

void play_turn(Scene& scene, const Action& action) {
  World& world = scene.world;
  const Posture before = world.hero.posture;
  world.hero.posture = posture_for(action, before);
  const int turns = perform(scene, world.hero, action);
  if (turns == 0) world.hero.posture = before;
  if (turns > 0) end_turn(scene);
  for (int turn = 1; turn < turns && !world.ending && !is_cut_short(world); ++turn) end_turn(scene);
}

}  // namespace earshot
