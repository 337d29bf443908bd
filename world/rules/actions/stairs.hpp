#pragma once

#include "world/rules/state/scene.hpp"

// Going from floor to floor.

namespace earshot {

/// Where the stairs in a cell of a floor lead. `no_floor` if they leave the dungeon, or are none.
FloorId stairs_lead_to(const World& world, FloorId floor, Point cell);
/// Settles that the stairs or portal in a cell of the present floor lead to the floor of this name.
void declare_way(World& world, Point cell, const std::string& floor);
/// Where one comes out on the present floor: at a way that names the floor left, or else at stairs
/// of this kind, unused ones for choice.
Point arrival_by(const World& world, Stairs way, FloorId from);

/// Takes the hero by the stairs underfoot, which must lead to a floor. Companions follow, and so do
/// enemies within reach.
void take_stairs(Scene& scene);
void fall(Scene& scene, Creature& creature);
/// Puts the hero at the start of a floor, making it if it is new.
void place_on_floor(Scene& scene, FloorId floor, std::vector<Creature> companions = {});

/// The guardian that keeps the hero from the floor below, if one does.
const Creature* holder_of_the_way(const World& world);

}  // namespace earshot
