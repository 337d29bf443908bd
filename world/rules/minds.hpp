#pragma once

#include "world/rules/scene.hpp"

namespace earshot {

/// The work that monsters may still do in this turn, so that a horde cannot make a turn long. Past
/// it, they step straight on and strike, but plan no way round and use no power. No ordinary floor
/// comes near it. Those near the hero have their own, so that a far crowd takes nothing from a
/// fight.
struct Thinking {
  std::int64_t nearby = Work::budget / 2;
  std::int64_t far_off = Work::budget / 4;
};

/// One action of one monster.
void take_action(Scene& scene, Creature& monster, Thinking& thinking);

}  // namespace earshot
