#pragma once

#include "world/rules/state/scene.hpp"

// Announced attacks, and the answers to them.

namespace earshot {

/// Where the hero would be struck, after a step or none, by what a monster has announced.
std::vector<Point> threatened_cells(const World& world, const Creature& monster);
/// Those whose announced attacks a step of the hero's would get clear of.
std::vector<CreatureId> attackers_dodged(const World& world, Point step);
/// Stops what a monster has announced, if anything can. False if it goes on.
bool break_windup(Scene& scene, Creature& monster);

/// A jab is less sure than a blow by this much.
inline constexpr int jab_penalty = 10;
/// What gets through a brace, in percent.
inline constexpr int braced_share = 30;

}  // namespace earshot
