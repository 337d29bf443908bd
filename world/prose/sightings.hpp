#pragma once

#include "world/prose/turn.hpp"

// What came into view during a command, moved, or left.
namespace earshot {

/// Each group of monsters that appeared, with its direction and distance.
Speech tell_newcomers(const Turn& turn);
/// Only the nearest by name, and how many more.
Speech count_newcomers(const Turn& turn);
/// After the lines by direction, only a distance is left to tell.
Speech tell_nearest_newcomer(const Turn& turn);

std::string tell_where_now(const Turn& turn, const Sighting& enemy);
/// Who has come within reach, or else how the nearest enemy has moved; and who has gone.
Speech tell_movements(const Turn& turn);

/// Things and stairs that came into view outside any room that is about to be told.
Speech tell_finds(const Turn& turn);

}  // namespace earshot
