#pragma once

#include "world/map/router.hpp"
#include "world/rules/state/scene.hpp"

namespace earshot {

/// How far sound has to go from `from`, to each cell within `loudness`. A closed door adds
/// `muffling`.
Router spread_sound(const World& world, Point from, int loudness, int muffling = Acoustics{}.doors);

/// A noise wakes the monsters that hear it, and draws them. The hero hears it if `text` is not
/// empty.
void make_noise(Scene& scene, Point at, int loudness, const std::string& text = {});
/// The clatter of something thrown, which the hero need not be told of. A soft one wakes no one.
void make_lure(Scene& scene, Point at, int loudness, bool is_soft = false);
void make_outcry(Scene& scene, Point at);
/// Of anyone's blow.
void make_clash(Scene& scene, const Creature& attacker);
// Those who live on a floor are used to each other's steps and doors, and heed only an intruder's.
/// A step alone costs nothing on a floor that takes a toll of noise.
void make_footfall(Scene& scene, const Creature& walker);
/// Of a door that is opened without care.
void make_creak(Scene& scene, const Creature& opener, Point door);

/// How many steps a noise goes on this floor.
int carried_for(const Acoustics& acoustics, int loudness);
/// In percent, for a sleeper so many steps from a noise that goes so far.
int waking_chance(int carried, int steps);

/// Before the floor has had its say.
int loudness_of_steps(const World& world, const Creature& creature);
int loudness_of_blows(const World& world, const Creature& creature);

}  // namespace earshot
