#pragma once

#include <bitset>

#include "world/map/geometry.hpp"

namespace earshot {

inline constexpr int sight_range = 12;

/// The cells with a clear line to one place, by symmetric shadowcasting.
class Sightlines {
 public:
  Sightlines() = default;

  template <class Opaque>
  Sightlines(Point origin, Opaque opaque) : origin_(origin) {
    mark(origin);
    for (const Direction quarter : cardinals) {
      scan(opaque, offset(quarter), offset(turned(quarter, 2)), 1, {-1, 1}, {1, 1});
    }
  }

  Point origin() const { return origin_; }
  Rect bounds() const { return Rect::around(origin_, sight_range); }
  bool reaches(Point cell) const {
    return distance(cell, origin_) <= sight_range && cells_[index(cell)];
  }
  void mark(Point cell) { cells_[index(cell)] = true; }
  void unmark(Point cell) { cells_[index(cell)] = false; }

 private:
  static constexpr int side = (2 * sight_range) + 1;

  /// A fraction, so that ties fall the same way on every machine. `run` is positive.
  struct Slope {
    int rise;
    int run;
  };

  static int floor_divide(int a, int b) { return (a / b) - (a % b < 0 ? 1 : 0); }

  size_t index(Point cell) const {
    const int place =
        ((cell.y - origin_.y + sight_range) * side) + cell.x - origin_.x + sight_range;
    return static_cast<size_t>(place);
  }

  /// One row of one quarter, between two slopes. Recursion is no deeper than the range.
  template <class Opaque>
  void scan(Opaque& opaque, Point forward, Point across, int depth, Slope from, Slope to) {
    if (depth > sight_range) return;
    const int first = floor_divide((2 * depth * from.rise) + from.run, 2 * from.run);
    const int last = -floor_divide(to.run - (2 * depth * to.rise), 2 * to.run);
    bool in_gap = false;
    for (int column = first; column <= last; ++column) {
      const Point cell = origin_ + forward * depth + across * column;
      const bool wall = opaque(cell);
      const bool centered =
          column * from.run >= depth * from.rise && column * to.run <= depth * to.rise;
      if (wall || centered) mark(cell);
      const Slope edge{(2 * column) - 1, 2 * depth};
      if (wall && in_gap) scan(opaque, forward, across, depth + 1, from, edge);
      if (!wall && !in_gap && column != first) from = edge;
      in_gap = !wall;
    }
    if (in_gap) scan(opaque, forward, across, depth + 1, from, to);
  }

  Point origin_;
  std::bitset<static_cast<size_t>(side) * side> cells_;
};

}  // namespace earshot
