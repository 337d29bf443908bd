#pragma once

#include "world/rules/scene.hpp"

namespace earshot {

void give_status(Scene& scene, Creature& target, const StatusKind& status, int turns);
void end_status(Scene& scene, Creature& target, const StatusKind& status);
/// Each of a creature's statuses does what it does in a turn, and wears off a little.
void run_statuses(Scene& scene, Creature& creature);

}  // namespace earshot
