#pragma once

#include "world/rules/state/scene.hpp"

// Who fights whom.

namespace earshot {

enum class Attitude : std::uint8_t { friendly, neutral, hostile };

/// It is the same both ways.
Attitude attitude(const Creature& one, const Creature& other);
inline bool are_enemies(const Creature& one, const Creature& other) {
  return attitude(one, other) == Attitude::hostile;
}

/// A monster now hunts an enemy.
void set_hunting(Creature& monster, const Creature& enemy);
/// Whoever the hero wrongs is its enemy for good.
void provoke(Creature& target, const Creature& attacker);
void set_searching(Creature& monster, Point place);
/// One of the hero's enemies turns on another.
void start_quarrel(Scene& scene, Creature& one, Creature& other);

}  // namespace earshot
