#pragma once

#include "world/rules/state/world.hpp"

namespace earshot {

/// How many abilities the hero's levels have earned that are still to be chosen.
int lessons_owed(const World& world);
/// Up to three, of different schools where it can be. The offer is the same until one is taken.
std::vector<const Ability*> abilities_on_offer(const World& world);

}  // namespace earshot
