#pragma once

#include "world/rules/actions/actions.hpp"

namespace earshot {

/// How the hero could get clear of an attack on some cells.
enum class Leeway : std::uint8_t { none, back, aside };
Leeway leeway_from(const World& world, const Creature& attacker, const std::vector<Point>& cells);

/// The first of a monster's powers that is ready and worth using against a foe, and its aim.
std::optional<action::Invoke> choose_power(const World& world, const Creature& user,
                                           const Creature& foe);

}  // namespace earshot
