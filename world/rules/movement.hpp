#pragma once

#include "world/rules/scene.hpp"

// Every way that a creature comes to be somewhere else.

namespace earshot {

/// Puts a creature in a cell, and lets the cell do what it does.
void move_to(Scene& scene, Creature& creature, Point cell);
/// Terrain and clouds act on a creature that has stayed in them for a turn.
void suffer_ground(Scene& scene, Creature& creature);

void teleport(Scene& scene, Creature& creature);
void blink(Scene& scene, Creature& creature, int range);
void shove(Scene& scene, Creature& target, const Creature* source, int steps, bool toward);
void swap_places(Scene& scene, Creature* source, Creature& target);
void fall(Scene& scene, Creature& creature);

/// Takes the hero to a floor, making it if it is new, and onto its `arrive_by` stairs if it has
/// any.
void change_floor(Scene& scene, int depth, Stairs arrive_by);

}  // namespace earshot
