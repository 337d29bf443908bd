#pragma once

#include "world/rules/scene.hpp"

namespace earshot {

/// After this many turns, even a helpless hero gets to act.
inline constexpr int longest_helplessness = 100;

/// The hero's action is over: everything else takes its turn, and goes on while the hero is
/// helpless.
void end_turn(Scene& scene);

/// How many turns before the floor's hunter comes the hero is warned.
inline constexpr int clock_warning = 100;

}  // namespace earshot
