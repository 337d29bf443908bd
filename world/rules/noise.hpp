#pragma once

#include "world/map/router.hpp"
#include "world/rules/scene.hpp"

namespace earshot {

/// How far sound has to go from `from`, to each cell within `loudness`. Closed doors muffle it.
Router spread_sound(const World& world, Point from, int loudness);

/// A noise wakes the monsters that hear it, and draws them. The hero hears it if `text` is not
/// empty.
void make_noise(Scene& scene, Point at, int loudness, const std::string& text = {});

}  // namespace earshot
