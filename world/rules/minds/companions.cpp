#include "world/rules/minds/companions.hpp"

#include "world/rules/combat/statuses.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/mind.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// How near the hero a companion keeps, and how far from the hero it goes to fight unbidden.
constexpr int heel = 2;
constexpr int leash = 6;
constexpr std::string_view fallen = "fallen";

/// A companion spoils no stab.
bool is_left_to_the_hero(const World& world, const Creature& enemy) {
  return enemy.mood == Mood::asleep || is_entranced(enemy) ||
         (enemy.mood != Mood::hunting && is_stealthy(world.hero));
}

}  // namespace

void set_companion(Scene& scene, Creature& creature, bool joins) {
  if (creature.is_hero() || creature.is_companion() == joins) return;
  creature.orders = joins ? Orders::follow : Orders::none;
  creature.mood = Mood::idle;
  creature.home = creature.at;
  creature.provoked = creature.lurking = creature.fleeing = false;
  creature.windup.reset();
  scene.tell(joins ? DeedKind::joined : DeedKind::parted, creature);
}

bool is_down(const Creature& creature) {
  return std::ranges::any_of(creature.conditions,
                             [](const Condition& held) { return held.kind->name == fallen; });
}

bool break_fall(Scene& scene, Creature& creature, int damage) {
  constexpr int turns_down = 15;
  const StatusKind* status = scene.world.content->statuses.find(fallen);
  // Nothing saves one from lava.
  constexpr int past_saving = 1000;
  if (!creature.is_companion() || status == nullptr || is_down(creature) || damage >= past_saving)
    return false;
  creature.health = 1;
  give_status(scene, creature, *status, turns_down);
  return true;
}

bool comes_along(const World& world, const Creature& creature) {
  const bool willing = creature.orders == Orders::unmet
                           ? perceives(world, creature, world.hero)
                           : creature.is_companion() && creature.orders != Orders::stay;
  return willing && creature.alive();
}

/// Unbidden, it leaves sleepers be, since the hero may mean to creep past, and peaceful folk too.
Creature* Mind::enemy_of_the_hero() const {
  if (Creature* ordered = me.orders == Orders::attack ? find_creature(world, me.target) : nullptr;
      ordered != nullptr && ordered->alive() && are_enemies(me, *ordered))
    return ordered;
  Creature* nearest = nullptr;
  std::pair least(me.orders == Orders::stay ? 2 : sight_range, false);
  world.work.spend(world.floor().monsters.size(), Work::cell_routed);
  for (Creature& other : world.floor().monsters) {
    const int steps = std::max(1, distance(me.at, other.at));
    const std::pair rank(steps, other.id != me.target);
    if (rank >= least || !other.alive() || is_left_to_the_hero(world, other) || other.lurking ||
        other.behaves(Behavior::peaceful) || !are_enemies(me, other) ||
        (steps > 1 && distance(other.at, world.hero.at) > leash) || !perceives(world, me, other))
      continue;
    nearest = &other;
    least = rank;
  }
  return nearest;
}

void Mind::accompany() {
  if (me.orders == Orders::unmet) {
    if (me.mood == Mood::asleep || !perceives(world, me, world.hero)) return;
    me.orders = Orders::follow;
  }
  foe_ = traits.has(Trait::calm) ? nullptr : enemy_of_the_hero();
  if (me.orders == Orders::attack && (foe_ == nullptr || foe_->id != me.target))
    me.orders = Orders::follow;
  me.mood = Mood::idle;
  if (foe_ != nullptr) set_hunting(me, *foe_);
  if (is_spent_by_hook()) return;
  if (foe_ != nullptr && foe_->alive()) return me.orders == Orders::stay ? melee() : fight();
  if (me.orders != Orders::stay &&
      (distance(me.at, world.hero.at) > heel || !in_clear_line(world, me.at, world.hero.at)))
    legs.step_toward(world.hero.at);
}

}  // namespace earshot
