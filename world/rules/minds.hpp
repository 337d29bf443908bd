#pragma once

#include "world/rules/scene.hpp"

namespace earshot {

/// One action of one monster.
void take_action(Scene& scene, Creature& monster);

}  // namespace earshot
