#pragma once

#include "world/rules/scene.hpp"

// What the hero can do. Each spends its own turns; one that cannot be done says why and spends
// none. The commands have checked only what the hero could know.

namespace earshot::act {

/// One cell, or the opening of a door that is in the way.
void step(Scene& scene, Direction way);
void open(Scene& scene, Point door);
void close(Scene& scene, Point door);
/// Takes the stairs that the hero stands on.
void climb(Scene& scene);
void wait(Scene& scene);
/// Finds all that is hidden in sight.
void search(Scene& scene);
/// A turn of looking over a room that is new. It may turn up a trap.
void survey(Scene& scene);

void attack(Scene& scene, CreatureId target);
void talk(Scene& scene, CreatureId listener);

/// Takes a thing from wherever on the floor it lies.
void take(Scene& scene, ItemId thing, int count);
void drop(Scene& scene, ItemId item, int count);
void equip(Scene& scene, ItemId item);
void unequip(Scene& scene, ItemId item);
void use(Scene& scene, ItemId item, const Aim& aim);
void hurl(Scene& scene, ItemId item, const Aim& aim);
/// Shoots the launcher in use.
void shoot(Scene& scene, const Aim& aim);

void run_command(Scene& scene, const ScriptedCommand& command, std::string_view text);

/// How a thrown or shot thing flies.
inline const Power missile_flight{.shape = Shape::bolt, .range = 10};

}  // namespace earshot::act
