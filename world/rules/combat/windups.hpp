#pragma once

#include "world/rules/actions/actions.hpp"

// Announced attacks, and the answers to them.

namespace earshot {

/// Where the hero would be struck, after a step or none, by what a monster has announced.
std::vector<Point> threatened_cells(const World& world, const Creature& monster);
/// Those whose announced attacks a step would get clear of, if the walker has a reflex for that.
std::vector<CreatureId> attackers_dodged(const World& world, const Creature& walker, Point step);
void announce(Scene& scene, Creature& user, Innate power, const Aim& aim);
/// Stops what a monster has announced, if anything can. False if it goes on.
bool break_windup(Scene& scene, Creature& monster);

/// A jab is less sure than a blow by this much.
inline constexpr int jab_penalty = 10;
/// What gets through a brace, in percent.
inline constexpr int braced_share = 30;

}  // namespace earshot
