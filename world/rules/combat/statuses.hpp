#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

void give_status(Scene& scene, Creature& target, const StatusKind& status, int turns);
/// After a stab, or an attack of its own that came to nothing. Its foe gets one free blow.
void leave_reeling(Scene& scene, Creature& creature);
void end_status(Scene& scene, Creature& target, const StatusKind& status);
/// Each of a creature's statuses does what it does in a turn, and wears off a little.
void run_statuses(Scene& scene, Creature& creature);

}  // namespace earshot
