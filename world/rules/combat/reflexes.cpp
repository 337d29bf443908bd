#include "world/rules/combat/reflexes.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

void react(Scene& scene, Creature& creature, Occasion occasion, Creature* other) {
  World& world = scene.world;
  if (scene.reacting || !creature.alive() || world.ending) return;
  scene.reacting = true;
  for (const Power* power : reflexes_of(world, creature, occasion)) {
    const Cause cause = power->name.empty() ? Cause{} : Cause{Cause::Kind::power, power->name};
    Creature& target = other != nullptr ? *other : creature;
    if (power->shape == Shape::self) {
      apply_effects(scene, power->effects, &creature, target, cause);
    } else {
      const Direction way =
          target.at == creature.at ? Direction::north : arc(creature.at, target.at);
      use_power(scene, creature, *power, {way, target.at}, cause);
    }
  }
  scene.reacting = false;
}

}  // namespace earshot
