#pragma once

#include <variant>
#include <vector>

#include "world/map/shapes.hpp"

// Lays out a floor that is described in words: rooms, and doors that lead to other rooms.

namespace earshot {

struct SketchLink {
  size_t from = 0;
  size_t to = 0;
  /// The wall of `from` that the door is in. It arrives at the opposite wall of `to`.
  Direction wall = Direction::east;
};

struct SketchLayout {
  Mask dug;
  std::vector<Rect> rooms;
  /// For each link, its door in `from` and its door in `to`.
  std::vector<std::pair<Point, Point>> doors;
};

/// The link that could not be dug without crossing another.
struct CrossedLink {
  size_t link;
};

/// The same rooms and links always give the same layout. A wall holds one door at most.
std::variant<SketchLayout, CrossedLink> lay_out_sketch(const std::vector<Mask>& rooms,
                                                       const std::vector<SketchLink>& links);

}  // namespace earshot
