#pragma once

#include <functional>

#include "world/rules/state/scene.hpp"

// Changes to the floor itself: terrain, doors, light, clouds and what is hidden.

namespace earshot {

void set_terrain(World& world, Point cell, TerrainId terrain);
/// Changes plain ground only, and never puts a wall or something deadly under a creature.
void alter_ground(Scene& scene, Point cell, TerrainId terrain);
/// Opens all of one kind of terrain on the floor, or if it does not open, makes it ground.
void clear_terrain(Scene& scene, TerrainId terrain);
void dig_tunnel(Scene& scene, Point from, Direction heading, int length);
void set_light(Scene& scene, Point at, bool lit);

/// False if it stays shut, for want of a key.
bool open_door(Scene& scene, Creature& opener, Point door);

void release_cloud(Scene& scene, Point at, const TerrainKind& kind, int spread);
/// Clouds spread, set fire to what burns, and thin out.
void drift_clouds(Scene& scene);

/// Uncovers the hidden doors and traps within `bounds` that `found` accepts.
void reveal_hidden(Scene& scene, Rect bounds, const std::function<bool(Point)>& found);

}  // namespace earshot
