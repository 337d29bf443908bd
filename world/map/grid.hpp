#pragma once

#include <cassert>
#include <vector>

#include "world/map/geometry.hpp"

namespace earshot {

/// The longest side of any map.
inline constexpr int max_map_side = 1024;

/// The area of the largest floor that is searched whole for what is only needed nearby.
inline constexpr int roomy_floor = 160 * 160;

/// A value for each cell. Reading outside gives the default value, so no map needs a wall.
template <class Cell>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, Cell fill = {})
      : width_(width),
        height_(height),
        cells_(static_cast<size_t>(width) * static_cast<size_t>(height), fill) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Rect bounds() const { return Rect::sized({}, width_, height_); }
  bool holds(Point p) const { return p.x >= 0 && p.y >= 0 && p.x < width_ && p.y < height_; }

  Cell at(Point p) const { return holds(p) ? cells_[index(p)] : Cell{}; }
  Cell& operator[](Point p) {
    assert(holds(p));
    return cells_[index(p)];
  }
  /// A cell's place in `cells`.
  size_t index(Point p) const {
    return (static_cast<size_t>(p.y) * static_cast<size_t>(width_)) + static_cast<size_t>(p.x);
  }
  const std::vector<Cell>& cells() const { return cells_; }
  std::vector<Cell>& cells() { return cells_; }

  bool operator==(const Grid&) const = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Cell> cells_;
};

/// Cells that are in (1) or out (0) of some set.
using Mask = Grid<std::uint8_t>;

/// Spreads from `start` across shared sides. `claim` marks a cell and returns true if it is new.
/// Gives the cells that were claimed, in order.
template <class Claim>
[[gnu::flatten]] std::vector<Point> flood(Point start, Claim claim) {
  constexpr size_t usual = 32;
  std::vector<Point> waiting;
  waiting.reserve(usual);
  if (claim(start)) waiting.push_back(start);
  for (size_t next = 0; next < waiting.size(); ++next) {
    const Point cell = waiting[next];
    for (const Direction side : cardinals) {
      if (claim(cell + side)) waiting.push_back(cell + side);
    }
  }
  return waiting;
}

/// The cells that `passable` joins to `start`. Diagonal moves cut no corners, so they add none.
template <class Passable>
Mask joined_to(Point start, int width, int height, Passable passable) {
  Mask joined(width, height);
  flood(start, [&](Point cell) {
    if (!joined.holds(cell) || joined.at(cell) != 0 || (cell != start && !passable(cell)))
      return false;
    joined[cell] = 1;
    return true;
  });
  return joined;
}

}  // namespace earshot
