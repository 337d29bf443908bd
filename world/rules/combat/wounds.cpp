#include "world/rules/combat/wounds.hpp"

#include "world/rules/actions/movement.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/experience.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/combat/windups.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/companions.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

void drop_loot(Scene& scene, Creature& monster) {
  World& world = scene.world;
  for (const Placement& drop : monster.summoned ? Placements{} : monster.kind->drops) {
    for (Item& item : make_items(world, world.random, drop))
      monster.pack.push_back(std::move(item));
  }
  for (Item& item : std::exchange(monster.pack, {})) {
    item.in_use = item.stolen = false;
    scene.emit(Deed{
        .kind = DeedKind::left_loot, .who = Actor::of(monster), .thing = label_of(world, item)});
    lay_down(world, std::move(item), monster.at);
  }
}

void kill_monster(Scene& scene, Creature& monster, Creature* killer) {
  World& world = scene.world;
  const bool by_hero = killer != nullptr && killer->is_of_the_party();
  // A quarrel is the hero's doing, where an old feud is not.
  const bool by_rival = killer != nullptr && !by_hero && are_enemies(*killer, monster) &&
                        killer->grudge != monster.id && monster.grudge != killer->id;
  const bool earned = by_hero || (!by_rival && perceives(world, world.hero, monster));
  scene.emit(Death{Actor::of(monster)});
  remove_monster(scene, monster);
  if (by_hero && monster.duty != Duty::none) world.floor().bodies.push_back(monster.at);
  // The dead say no more, but for what their own death sets going.
  std::erase_if(world.story.timers,
                [&](const Timer& timer) { return timer.owner.creature == monster.id; });
  if (world.story.question && world.story.question->owner.creature == monster.id)
    world.story.question.reset();
  if (earned && !monster.summoned && !monster.is_companion())
    gain_experience(scene, monster.kind->experience);
  if (!monster.kind->death_effects.empty()) {
    const Power throes{.shape = Shape::burst, .range = 1, .effects = monster.kind->death_effects};
    use_power(scene, monster, throes, {}, {Cause::Kind::monster, monster.kind->name});
  }
  scene.run_hook({monster.kind, monster.id}, Hook::on_death,
                 killer != nullptr ? to_value(*killer) : Value{});
  if (killer != nullptr) react(scene, *killer, Occasion::kill, &monster);
}

}  // namespace

int harm(Scene& scene, Creature& target, int amount, const Cause& cause, Creature* source,
         std::string_view element) {
  if (!target.alive() || amount <= 0 || scene.world.ending) return 0;
  if (!element.empty() && resists(scene.world, target, element)) {
    // Standing unharmed in a fire is not news each turn.
    if (source != nullptr) scene.tell(DeedKind::resisted, target);
    return 0;
  }
  const int damage =
      !element.empty() && is_weak_to(scene.world, target, element) ? 2 * amount : amount;
  scene.emit(Harm{Actor::of(target), std::min(damage, target.health), cause,
                  source != nullptr ? Actor::of(*source) : Actor{}});
  wound(scene, target, damage, cause, source);
  return damage;
}

void wound(Scene& scene, Creature& target, int damage, const Cause& cause, Creature* source) {
  World& world = scene.world;
  target.health = std::max(0, target.health - damage);
  if (target.is_hero()) world.last_hurt = world.turn;
  if (!target.alive() && break_fall(scene, target, damage)) return;
  if (!target.alive()) {
    if (!target.is_hero()) return kill_monster(scene, target, source);
    const bool by_monster = source != nullptr && !source->is_hero();
    return scene.end_game(
        {.cause = by_monster ? Cause{Cause::Kind::monster, source->kind->name} : cause});
  }
  for (const Condition& condition : std::vector(target.conditions)) {
    if (condition.kind->fragile) end_status(scene, target, *condition.kind);
  }
  if (!target.is_hero()) {
    target.relents_until = 0;
    if (target.readied() != nullptr && target.readied()->stopped_by == Stopper::harm)
      break_windup(scene, target);
    if (target.mood == Mood::asleep) target.mood = Mood::idle;
    if (source != nullptr) provoke(target, *source);
    if (source != nullptr && are_enemies(target, *source) && target.orders != Orders::attack)
      set_hunting(target, *source);
    if (world.swallowed && world.swallowed->by == target.id) {
      world.swallowed->grip -= damage;
      if (world.swallowed->grip <= 0) release_hero(scene);
    }
  }
  react(scene, target, Occasion::hurt, source);
}

void heal(Scene& scene, Creature& target, int amount) {
  const int gained = std::min(amount, target.max_health - target.health);
  if (!target.alive() || gained <= 0) return;
  target.health += gained;
  scene.emit(Healed{Actor::of(target), gained});
}

void remove_monster(Scene& scene, Creature& monster) {
  drop_loot(scene, monster);
  monster.health = 0;
  if (scene.world.swallowed && scene.world.swallowed->by == monster.id) release_hero(scene);
}

}  // namespace earshot
