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
/// The clatter of something thrown, which the hero need not be told of.
void make_lure(Scene& scene, Point at, int loudness);
/// The hero's step, which alone costs nothing on a floor that takes a toll of noise.
void make_footfall(Scene& scene);
/// Of a door that the hero opens without care.
void make_creak(Scene& scene, Point door);

/// How many steps a noise goes on this floor.
int carried_for(const Acoustics& acoustics, int loudness);
/// In percent, for a sleeper so many steps from a noise that goes so far.
int waking_chance(int carried, int steps);

/// The hero's, before the floor has had its say.
int loudness_of_steps(const World& world);
int loudness_of_blows(const World& world);

}  // namespace earshot
