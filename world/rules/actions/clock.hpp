#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

/// The hero is warned of a floor's hunter this many turns before it comes.
inline constexpr int clock_warning = 100;

/// Puts the floor's clock on, with any warning or hunter that this brings.
void advance_clock(Scene& scene, int turns);

}  // namespace earshot
