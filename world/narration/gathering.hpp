#pragma once

#include "world/narration/turn.hpp"

// The facts of a turn besides its events. Each of these adds some to `facts`.

namespace earshot {

/// The walk, the floor, the room and what was found. In surroundings.cpp.
void gather_scene(const Turn& turn, Facts& facts);
/// Whether this turn tells what the hero's room holds, so that it need not be told again.
bool tells_room(const Turn& turn);

/// Who came, moved or went, what is announced, and the hero's health. When `curt`, crowds are
/// counted. In dangers.cpp. It comes second, to leave out whoever the scene has told.
void gather_dangers(const Turn& turn, bool curt, Facts& facts);

}  // namespace earshot
