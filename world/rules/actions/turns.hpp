#pragma once

#include "world/rules/actions/actions.hpp"

namespace earshot {

/// After this many turns, even a helpless hero gets to act.
inline constexpr int longest_helplessness = 100;

/// The hero acts, and then everything else has its turn, for as long as that took.
void play_turn(Scene& scene, const Action& action);

}  // namespace earshot
