#include "world/rules/actions/turns.hpp"

#include "world/rules/actions/clock.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/minds/mind.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/reactions.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/scripting/watching.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int turns_before_mending = 5;
constexpr size_t most_companions_minded = 12;

/// One action of a creature that has the energy for it. To do nothing takes a turn too.
void give_turn(Scene& scene, Creature& creature, Thinking& thinking) {
  const int energy = creature.energy;
  if (has_trait(scene.world, creature, Trait::helpless)) {
    creature.windup.reset();
  } else {
    take_action(scene, creature, thinking);
  }
  creature.energy = std::min(creature.energy, energy - turn_cost);
}

/// A round is one of the hero's turns, so everyone gains energy by its speed beside the hero's.
void run_scheduler(Scene& scene) {
  World& world = scene.world;
  const FloorId floor = world.floor_id;
  const int pace = speed_of(world, world.hero);
  std::vector<Creature*> actors{&world.hero};
  Thinking thinking;
  // Those summoned this round first act on the next.
  for (Creature& monster : world.floor().monsters) {
    actors.push_back(&monster);
    if (monster.is_companion() && thinking.companions.size() < most_companions_minded)
      thinking.companions.push_back(monster.id);
  }
  for (Creature* actor : actors) {
    if (world.floor_id != floor) return;
    actor->energy += turn_cost * speed_of(world, *actor) / pace;
    // The hero's turn waits for the player.
    while (!actor->is_hero() && actor->energy >= turn_cost && actor->alive() && !world.ending &&
           world.floor_id == floor)
      give_turn(scene, *actor, thinking);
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
  keep_appointments(scene);
  look_out_for_hero(scene);
  run_scheduler(scene);
  look_out_for_hero(scene);
  Floor& floor = world.floor();
  for (size_t index = 0; index < floor.monsters.size() && &floor == &world.floor(); ++index)
    let_time_tell(scene, floor.monsters.at(index));
  let_time_tell(scene, world.hero);
  if (!world.ending) {
    drift_clouds(scene);
    run_item_hooks(scene, world.hero, Hook::on_turn, nullptr);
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

/// The rest of a slow action is dropped when there is something to answer.
bool is_cut_short(const World& world) {
  return std::ranges::any_of(world.floor().monsters,
                             [](const Creature& monster) { return monster.windup.has_value(); }) ||
         (world.hero.posture == Posture::sneaking && is_watched(world, world.hero));
}

}  // namespace

void play_turn(Scene& scene, const Action& action) {
  World& world = scene.world;
  Creature& hero = world.hero;
  hero.energy = turn_cost;
  const int turns = perform_amid_reactions(scene, action);
  if (world.content->points > 0 && !world.ending) earn_for_things(scene);
  if (turns == 0) return;
  for (int rounds = 1; true; ++rounds) {
    pass_turn(scene);
    const bool is_helpless = has_trait(world, hero, Trait::helpless) &&
                             rounds < longest_helplessness && !world.work.exhausted();
    if (world.ending || (!is_helpless && (hero.energy >= turn_cost || is_cut_short(world)))) break;
  }
  hero.energy = 0;
}

}  // namespace earshot
