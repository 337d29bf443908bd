#pragma once

#include <array>
#include <string_view>

#include "world/map/grid.hpp"
#include "world/map/random.hpp"

namespace earshot {

/// A plain is two rooms' worth of ground, too wide to see across.
enum class RoomShape : std::uint8_t { rectangle, round, pillared, cave, plain };
inline constexpr std::array<std::string_view, 5> room_shape_names{"rectangle", "round", "pillared",
                                                                  "cave", "plain"};

/// The ground of one room. It is all one piece, and it touches the middle of every side.
Mask shape_room(RoomShape shape, int width, int height, Random& random);

}  // namespace earshot
