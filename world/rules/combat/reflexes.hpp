#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

/// Sets off the reflexes that a creature has for an occasion, from its kind, its statuses, its
/// things and its abilities. `other` is whoever else is concerned, if anyone is.
void react(Scene& scene, Creature& creature, Occasion occasion, Creature* other = nullptr);

}  // namespace earshot
