#include "world/rules/combat/blows.hpp"

#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/behaviors.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

int stab_multiple(Flags<Trait> traits) { return traits.has(Trait::backstab) ? 6 : 4; }

void deal_blow(Scene& scene, Creature& attacker, Creature& target, Blow blow) {
  World& world = scene.world;
  if (!attacker.alive() || !target.alive() || world.ending) return;
  const bool stabs = blow.stab && is_off_guard(world, target);
  if (!stabs && !lands(world, attacker, target)) {
    provoke(target, attacker);
    scene.emit(Miss{Actor::of(attacker), Actor::of(target), {}});
    if (target.posture == Posture::braced) react(scene, target, Occasion::brace, &attacker);
    return react(scene, target, Occasion::evade, &attacker);
  }
  const bool unaware = stabs || is_unaware(target);
  const Flags<Trait> traits = traits_of(world, attacker);
  int damage = std::max(1, blow_of(world, attacker).roll(world.random)) +
               blow_bonus(world, attacker, target);
  if (stabs) {
    damage *= stab_multiple(traits);
  } else if (unaware || has_trait(world, target, Trait::unguarded)) {
    damage *= unaware && traits.has(Trait::backstab) ? 4 : 2;
  }
  if (target.posture == Posture::braced) blow.percent /= 2;
  damage = after_armor(world, target, percent_of(damage, blow.percent));
  if ((stabs || unaware) && target.behaves(Behavior::guardian))
    damage = std::min(damage, std::max(1, target.max_health / 3));
  scene.emit(Hit{Actor::of(attacker), Actor::of(target), damage, unaware});
  wound(scene, target, damage, {}, &attacker);
  if (world.ending) return;
  react(scene, attacker, Occasion::hit, &target);
  // A stab is in and out before any hide or slime can answer it.
  if (!stabs) react(scene, target, Occasion::struck, &attacker);
  if (stabs) leave_reeling(scene, target);
  if (stabs) react(scene, attacker, Occasion::stab, &target);
  if (target.posture == Posture::braced) react(scene, target, Occasion::brace, &attacker);
}

bool is_unaware(const Creature& creature) {
  return !creature.is_of_the_party() && !creature.behaves(Behavior::still) &&
         (creature.mood == Mood::asleep || creature.mood == Mood::idle);
}

bool lands(World& world, const Creature& attacker, const Creature& target) {
  const bool from_inside = world.swallowed && world.swallowed->by == target.id;
  if (from_inside || target.behaves(Behavior::still) || is_unaware(target) ||
      has_trait(world, target, Trait::helpless))
    return true;
  return world.random.percent(
      hit_chance(stat_of(world, attacker, Stat::accuracy), stat_of(world, target, Stat::evasion)));
}

int after_armor(World& world, const Creature& target, int damage) {
  return std::max(1, damage - world.random.between(0, stat_of(world, target, Stat::armor)));
}

void strike(Scene& scene, Creature& attacker, Creature& target, bool stab) {
  World& world = scene.world;
  std::vector<Creature*> targets{&target};
  const Flags<Trait> traits = traits_of(world, attacker);
  const bool inside = is_swallowed(world, attacker);
  const auto catch_all_at = [&](Point cell) {
    for (Creature* other : creatures_at(world, cell)) {
      if (!inside && are_enemies(attacker, *other)) add_once(targets, other);
    }
  };
  if (traits.has(Trait::sweeping)) {
    for (const Point cell : Rect::around(attacker.at, 1)) catch_all_at(cell);
  }
  if (traits.has(Trait::piercing) && target.at != attacker.at)
    catch_all_at(target.at + arc(attacker.at, target.at));
  const bool stealthy = is_unaware(target) || (stab && is_off_guard(world, target));
  // A stab is for one, whatever the weapon.
  if (stab) targets.resize(1);
  const FloorId floor = world.floor_id;
  for (Creature* struck : targets) {
    deal_blow(scene, attacker, *struck, {.stab = stab});
    // The hero's fall leaves everyone else on the floor above.
    if (world.floor_id != floor) return;
  }
  // Killing a sleeper outright is quiet.
  if (!stealthy || target.alive()) make_clash(scene, attacker);
}

}  // namespace earshot
