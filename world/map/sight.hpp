#pragma once

#include <bit>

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
    return distance(cell, origin_) <= sight_range && (rows_[row(cell)] & bit(cell)) != 0;
  }
  /// Whether it reaches all four neighbors of a cell that it reaches.
  bool surrounds(Point cell) const {
    const size_t at = row(cell);
    return at > 0 && at + 1 < rows_.size() &&
           (rows_[at - 1] & rows_[at + 1] & (rows_[at] << 1U) & (rows_[at] >> 1U) & bit(cell)) != 0;
  }
  void mark(Point cell) { rows_[row(cell)] |= bit(cell); }
  void unmark(Point cell) { rows_[row(cell)] &= ~bit(cell); }

  /// The cells that it reaches and `other` does not.
  Sightlines without(const Sightlines& other) const {
    Sightlines rest = *this;
    if (distance(other.origin_, origin_) >= side) return rest;
    const Point shift = other.origin_ - origin_;
    for (int at = std::max(0, shift.y); at < std::min(side, side + shift.y); ++at) {
      const std::uint32_t theirs = other.rows_[static_cast<size_t>(at - shift.y)];
      rest.rows_[static_cast<size_t>(at)] &=
          ~(shift.x < 0 ? theirs >> -shift.x : theirs << shift.x);
    }
    return rest;
  }

  /// Visits the cells that it reaches, in reading order.
  template <class Visit>
  void each(Visit visit) const {
    int y = origin_.y - sight_range;
    for (std::uint32_t left : rows_) {
      for (; left != 0; left &= left - 1)
        visit(Point{origin_.x - sight_range + std::countr_zero(left), y});
      ++y;
    }
  }

 private:
  static constexpr int side = (2 * sight_range) + 1;

  /// A fraction, so that ties fall the same way on every machine. `run` is positive.
  struct Slope {
    int rise;
    int run;
  };

  static int floor_divide(int a, int b) { return (a / b) - (a % b < 0 ? 1 : 0); }

  size_t row(Point cell) const {
    const int place = cell.y - origin_.y + sight_range;
    return static_cast<size_t>(place);
  }
  std::uint32_t bit(Point cell) const { return 1U << (cell.x - origin_.x + sight_range); }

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
  static_assert(side <= 32);
  std::array<std::uint32_t, side> rows_{};
};

}  // namespace earshot
