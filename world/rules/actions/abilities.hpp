#pragma once

#include "world/rules/state/world.hpp"

namespace earshot {

/// In percent. A school's abilities do so much harm, and come back so much sooner.
int mastery_of(const Creature& creature, const std::string& school);
/// Up to three. The offer is the same until one is taken.
std::vector<const Ability*> abilities_on_offer(const World& world);

}  // namespace earshot
