#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

/// All that comes of an occasion by itself, from a creature's kind, statuses, things and abilities:
/// their effects, then their reflexes, then their hooks. `other` is whoever else is concerned, and
/// `flown` what has just struck it from afar.
void react(Scene& scene, Creature& creature, Occasion occasion, Creature* other = nullptr,
           std::vector<const ItemKind*> flown = {});

}  // namespace earshot
