#pragma once

#include "world/map/rooms.hpp"

namespace earshot {

/// The cells of the mask that `find_rooms` takes. The rest are walls.
inline constexpr std::uint8_t ground_cell = 1;
inline constexpr std::uint8_t door_cell = 2;

/// Ground in a 2 by 2 block of ground is room, and room cells that share a side are one room. So
/// are its dents, and the gaps behind its pillars. A cavern with more ways out than an ear can hold
/// is divided at its narrows, by lines of cells that belong to no room.
Grid<RoomId> find_rooms(const Mask& ground);

}  // namespace earshot
