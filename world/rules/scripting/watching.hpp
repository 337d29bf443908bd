#pragma once

// What people do at their appointed turns, on seeing the hero, and on seeing a theft.

#include "world/rules/state/scene.hpp"

namespace earshot {

void keep_appointments(Scene& scene);
/// Each plays its reaction on first seeing the hero, and again whenever another passage applies.
void look_out_for_hero(Scene& scene);
/// Those who would see the hero take a thing that lies on this floor, and would mind.
std::vector<CreatureId> witnesses_of_theft(const World& world, const Item& thing);
void cry_thief(Scene& scene, CreatureId witness, const Item& loot);

}  // namespace earshot
