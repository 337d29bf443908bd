#include "world/rules/combat/blows.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/behaviors.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// Applies the effects that a creature's kind, or the hero's things, give to a blow dealt or taken.
void apply_own_effects(Scene& scene, Creature& owner, Creature& other,
                       Effects MonsterKind::* of_monster, Effects ItemKind::* of_item) {
  if (!owner.is_hero())
    return apply_effects(scene, owner.kind->*of_monster, &owner, other,
                         {Cause::Kind::monster, owner.kind->name});
  std::vector<const ItemKind*> kinds;
  for (const Item& item : owner.pack) {
    // A launcher and things to throw work only when they fly.
    const bool missile =
        item.kind->slot == Slot::launcher || (!item.in_use && item.kind->thrown.most() > 0);
    if (item.active() && !missile) kinds.push_back(item.kind);
  }
  for (const ItemKind* kind : kinds)
    apply_effects(scene, kind->*of_item, &owner, other, {Cause::Kind::item, kind->name});
}

}  // namespace

int stab_multiple(Flags<Trait> traits) { return traits.has(Trait::backstab) ? 7 : 4; }

void deal_blow(Scene& scene, Creature& attacker, Creature& target, Blow blow) {
  World& world = scene.world;
  if (!attacker.alive() || !target.alive() || world.ending) return;
  const bool stabs = blow.stab && is_off_guard(world, target);
  if (!stabs && !lands(world, attacker, target)) {
    target.provoked = target.provoked || (attacker.is_hero() && !target.is_companion());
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
  scene.emit(Hit{Actor::of(attacker), Actor::of(target), damage, unaware});
  wound(scene, target, damage, {}, &attacker);
  if (world.ending) return;
  const bool survived = target.alive();
  apply_own_effects(scene, attacker, target, &MonsterKind::hit_effects, &ItemKind::hit_effects);
  // A stab is in and out before any hide or slime can answer it.
  if (survived && target.alive() && !stabs)
    apply_own_effects(scene, target, attacker, &MonsterKind::hurt_effects, &ItemKind::hurt_effects);
  react(scene, attacker, Occasion::hit, &target);
  if (stabs) leave_reeling(scene, target);
  if (stabs) react(scene, attacker, Occasion::stab, &target);
  if (target.posture == Posture::braced) react(scene, target, Occasion::brace, &attacker);
  if (attacker.is_hero()) {
    run_item_hooks(scene, Hook::on_hit, [&] { return to_value(target); });
  } else if (attacker.kind->hooks.has(Hook::on_hit)) {
    scene.run_hook({attacker.kind, attacker.id}, Hook::on_hit, to_value(target));
  }
}

bool is_unaware(const Creature& creature) {
  return !creature.is_hero() && !creature.is_companion() && !creature.behaves(Behavior::still) &&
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
  const bool inside = attacker.is_hero() && world.swallowed;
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
  for (Creature* struck : targets) deal_blow(scene, attacker, *struck, {.stab = stab});
  // Killing a sleeper outright is quiet.
  if (attacker.is_hero() && (!stealthy || target.alive()))
    make_noise(scene, attacker.at, loudness_of_blows(world));
}

}  // namespace earshot
