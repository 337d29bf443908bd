#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

/// One attack with whatever the attacker has in hand, on the target and any others that it catches.
void strike(Scene& scene, Creature& attacker, Creature& target, bool stab);

struct Blow {
  /// Of an ordinary one.
  int percent = 100;
  bool stab = false;
};
/// On one creature, whatever the weapon, and with no noise.
void deal_blow(Scene& scene, Creature& attacker, Creature& target, Blow blow);
int stab_multiple(Flags<Trait> traits);

inline int percent_of(int amount, int percent) {
  return static_cast<int>(
      std::min<std::int64_t>(std::int64_t{amount} * percent / 100, 1'000'000'000));
}

/// Rolls whether a blow or a shot lands. The unaware and the helpless are always hit.
bool lands(World& world, const Creature& attacker, const Creature& target);

/// What is left of some damage after the target's armor: at least 1.
int after_armor(World& world, const Creature& target, int damage);

/// Asleep, or not yet on its guard.
bool is_unaware(const Creature& creature);

}  // namespace earshot
