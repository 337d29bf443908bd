#include "world/rules/combat/reflexes.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

namespace {

/// A launcher and things to throw work only when they fly.
std::vector<const ItemKind*> things_in_play(const Creature& creature) {
  std::vector<const ItemKind*> kinds;
  for (const Item& item : creature.pack) {
    const bool missile =
        item.kind->slot == Slot::launcher || (!item.in_use && item.kind->thrown.most() > 0);
    if (item.active() && !missile) kinds.push_back(item.kind);
  }
  return kinds;
}

void apply_own_effects(Scene& scene, Creature& creature, Occasion occasion, Creature& other,
                       std::vector<const ItemKind*> things) {
  const bool is_struck = occasion == Occasion::struck;
  if (is_struck && !creature.alive()) return;
  const auto apply = [&](const auto& kind, const Cause& cause) {
    apply_effects(scene, is_struck ? kind.hurt_effects : kind.hit_effects, &creature, other, cause);
  };
  if (is_struck || occasion == Occasion::hit) {
    if (creature.kind != nullptr)
      apply(*creature.kind, {Cause::Kind::monster, creature.kind->name});
    things = things_in_play(creature);
  }
  for (const ItemKind* kind : things) apply(*kind, {Cause::Kind::item, kind->name});
}

void let_reflexes_fly(Scene& scene, Creature& creature, Occasion occasion, Creature* other) {
  World& world = scene.world;
  if (scene.reacting || !creature.alive() || world.ending) return;
  scene.reacting = true;
  for (const Power* power : reflexes_of(world, creature, occasion)) {
    const Cause cause = power->name.empty() ? Cause{} : Cause{Cause::Kind::power, power->name};
    Creature& target = other != nullptr ? *other : creature;
    if (power->shape == Shape::self) {
      apply_effects(scene, power->effects, &creature, target, cause);
    } else {
      use_power(scene, creature, *power, Aim::at(creature.at, target.at), cause);
    }
  }
  scene.reacting = false;
}

}  // namespace

void react(Scene& scene, Creature& creature, Occasion occasion, Creature* other,
           std::vector<const ItemKind*> flown) {
  if (other != nullptr) apply_own_effects(scene, creature, occasion, *other, std::move(flown));
  // Harm with no one behind it is for hooks alone.
  if (occasion != Occasion::hurt || (other != nullptr && other != &creature))
    let_reflexes_fly(scene, creature, occasion, other);
  if (occasion != Occasion::hit && occasion != Occasion::hurt) return;
  const Hook hook = occasion == Occasion::hit ? Hook::on_hit : Hook::on_hurt;
  if (creature.kind != nullptr && creature.kind->hooks.has(hook))
    scene.run_hook({creature.kind, creature.id}, hook,
                   other != nullptr ? to_value(*other) : Value{});
  run_item_hooks(scene, creature, hook, other);
}

}  // namespace earshot
