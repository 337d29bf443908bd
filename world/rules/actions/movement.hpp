#pragma once

#include "world/rules/state/scene.hpp"

// Every way that a creature comes to be somewhere else.

namespace earshot {

/// Puts a creature in a cell, and lets the cell do what it does.
void move_to(Scene& scene, Creature& creature, Point cell);
/// Terrain and clouds act on a creature that has stayed in them for a turn.
void suffer_ground(Scene& scene, Creature& creature);

/// Moves a creature by force, and tells how.
void carry_off(Scene& scene, Creature& creature, Point cell, DeedKind how);
void teleport(Scene& scene, Creature& creature);
void blink(Scene& scene, Creature& creature, int range);
void shove(Scene& scene, Creature& target, const Creature* source, int steps, bool toward);
void swap_places(Scene& scene, Creature* source, Creature& target);
/// Lets the hero out of whatever swallowed them.
void release_hero(Scene& scene);
/// What follows on the hero's coming into a room.
void enter_room(Scene& scene, RoomId room);

}  // namespace earshot
