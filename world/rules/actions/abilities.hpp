#pragma once

#include "world/rules/state/world.hpp"

namespace earshot {

/// In percent. A school's abilities do so much harm, and come back so much sooner.
int mastery_of(const Creature& creature, const std::string& school);
/// How many abilities the hero's levels have earned that are still to be chosen.
int lessons_owed(const World& world);
/// Up to three, of different schools where it can be. The offer is the same until one is taken.
std::vector<const Ability*> abilities_on_offer(const World& world);

}  // namespace earshot
