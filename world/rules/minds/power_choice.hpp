#pragma once

#include "world/rules/actions/actions.hpp"

namespace earshot {

/// How the hero could get clear of an attack on some cells.
enum class Leeway : std::uint8_t { none, back, aside };
Leeway leeway_from(const World& world, const Creature& attacker, const std::vector<Point>& cells);

/// The first of its powers that is ready and would strike, or else a shot.
std::optional<Action> choose_attack(const World& world, const Creature& user, const Creature& foe);

}  // namespace earshot
