#pragma once

#include "world/rules/scene.hpp"

// Going from floor to floor.

namespace earshot {

/// Where the stairs in a cell of a floor lead. `no_floor` if they leave the dungeon, or are none.
FloorId stairs_lead_to(const World& world, FloorId floor, Point cell);

/// Takes the hero by the stairs underfoot, which must lead to a floor. Enemies within reach follow.
void take_stairs(Scene& scene);
void fall(Scene& scene, Creature& creature);
/// Puts the hero at the start of a floor, making it if it is new.
void place_on_floor(Scene& scene, FloorId floor);

}  // namespace earshot
