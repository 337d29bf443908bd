#pragma once

#include "world/rules/actions/actions.hpp"

// The powers that a creature has, whatever they come from.

namespace earshot {

/// Null if it has no such means, or if only a script says what that does.
const Power* power_of(const Creature& user, const Means& means);

enum class Hindrance : std::uint8_t { none, lacking, not_ready, spent, cannot_read, mute };
/// Why it cannot be used now.
Hindrance hindrance_to(const World& world, const Creature& user, const Means& means);

/// Its nature's first, then its abilities, then its things.
std::vector<Means> means_of(const Creature& user);

/// Tells of a power of a creature's nature, and lets it fly unless it has no aim left.
void unleash(Scene& scene, Creature& user, const Power& power, const std::optional<Aim>& aim);

}  // namespace earshot
