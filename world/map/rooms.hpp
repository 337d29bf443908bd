#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/map/grid.hpp"

namespace earshot {

/// Tells a floor's rooms apart. It is not the number that the player hears.
using RoomId = std::uint16_t;
inline constexpr RoomId no_room = 0;

/// One of a room's doors, and the wall that it is in.
struct Doorway {
  Point at;
  Direction wall = Direction::north;
  bool operator==(const Doorway&) const = default;
};

/// Sorts doors clockwise from the northwest corner of their room.
void sort_clockwise(std::vector<Doorway>& doors, Rect room);

/// A, B, C, D, F and on, without the letters of the compass. After Z comes AA.
std::string door_letter(size_t index);

}  // namespace earshot
