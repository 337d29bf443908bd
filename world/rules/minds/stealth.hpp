#pragma once

#include "world/rules/state/scene.hpp"

// Who notices whom.

namespace earshot {

/// A monster that is not yet hunting, and an enemy that it could perceive.
struct Vigil {
  Mood mood = Mood::idle;
  bool alert = false;
  int steps = 1;
  int stealth = 0;
  bool in_the_dark = false;
  Posture posture = Posture::plain;
  /// How loud the floor makes a step.
  int footfall = Acoustics{}.steps;
};
inline bool is_vigilant(const MonsterKind& kind, Duty duty) {
  return kind.behavior.has(Behavior::alert) || duty == Duty::watch;
}
/// In percent, for each of the monster's actions.
int notice_chance(const Vigil& vigil);

int turns_to_sneak(Flags<Trait> traits);
/// Whether a stab would catch it.
bool is_off_guard(const World& world, const Creature& monster);
bool is_stealthy(const Creature& creature);
bool is_entranced(const Creature& creature);
/// Whether a monster that hunts it perceives it now.
bool is_watched(const World& world, const Creature& creature);
/// It hides, and those that have lost sight of it can only search.
void go_to_ground(Scene& scene, Creature& creature);

}  // namespace earshot
