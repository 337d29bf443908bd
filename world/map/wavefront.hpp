#pragma once

#include "world/map/grid.hpp"
#include "world/map/router.hpp"

namespace earshot {

/// Finds the way to the nearest wanted cell over a very large area, one move at a time in all
/// directions. It takes the fewest moves, tolls included, as a Router does. It needs no heap and
/// two bytes a cell, so it is several times quicker, but it may weave more on the way.
template <class Survey>
class Wavefront {
 public:
  Wavefront(Rect bounds, Survey survey, Work& work)
      : bounds_(bounds),
        survey_(std::move(survey)),
        work_(work),
        marks_(bounds.width() + 2, bounds.height() + 2),
        origin_(bounds.grown(1).corner()) {}

  template <class Wanted>
  std::optional<Path> nearest(Point from, const Wanted& wanted) {
    if (!bounds_.holds(from)) return std::nullopt;
    look_at(from).reached = true;
    std::vector<Point> front{from};
    while (!front.empty() || !waiting_.empty()) {
      work_.spend(front.size(), Work::cell_flooded);
      work_.spend(waiting_.size(), Work::cell_scanned);
      const auto found = std::ranges::find_if(front, std::cref(wanted));
      if (found != front.end()) return path_between(from, *found);
      // Straight steps claim their cells first, which keeps a route from weaving without cause.
      for (const Point cell : front) {
        for (const Direction way : cardinals) reach(cell, way);
      }
      for (const Point cell : front) {
        for (const Direction way : cardinals) {
          if (mark(cell + way).open && mark(cell + turned(way, 2)).open)
            reach(cell, turned(way, 1));
        }
      }
      front.clear();
      std::erase_if(waiting_, [&](Point cell) {
        if (mark(cell).toll-- > 0) return false;
        front.push_back(cell);
        return true;
      });
    }
    return std::nullopt;
  }

 private:
  struct Mark {
    /// The moves still to wait before it can be left.
    std::uint8_t toll;
    Direction came : 4;
    bool surveyed : 1;
    bool open : 1;
    /// It has been got to, or never can be.
    bool reached : 1;
  };

  Mark& mark(Point cell) { return marks_[cell - origin_]; }

  Mark& look_at(Point cell) {
    Mark& known = mark(cell);
    if (known.surveyed) return known;
    const Footing footing = bounds_.holds(cell) ? survey_(cell) : Footing{};
    known = {static_cast<std::uint8_t>(footing.toll), {}, true, footing.open, !footing.enterable};
    return known;
  }

  void reach(Point from, Direction way) {
    Mark& next = look_at(from + way);
    if (next.reached) return;
    next.reached = true;
    next.came = way;
    waiting_.push_back(from + way);
  }

  Path path_between(Point from, Point to) {
    Path path;
    for (; to != from; to = to + opposite(mark(to).came)) path.push_back(to);
    std::ranges::reverse(path);
    return path;
  }

  Rect bounds_;
  Survey survey_;
  Work& work_;
  /// With a rim, so that every neighbor has a mark.
  Grid<Mark> marks_;
  Point origin_;
  std::vector<Point> waiting_;
};

}  // namespace earshot
