#pragma once

#include "world/rules/state/scene.hpp"

// Companions: creatures that go with the hero, and fight on the hero's side.

namespace earshot {

/// Makes a creature the hero's companion, or lets it go.
void set_companion(Scene& scene, Creature& creature, bool joins);
/// Whether it would come along, if the hero left the floor now.
bool comes_along(const World& world, const Creature& creature);

/// A companion that a wound would kill falls instead, and enemies leave it be. False if it dies.
bool break_fall(Scene& scene, Creature& creature, int damage);
bool is_down(const Creature& creature);

}  // namespace earshot
