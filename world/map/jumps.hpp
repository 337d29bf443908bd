#pragma once

#include "world/map/footing.hpp"
#include "world/map/geometry.hpp"

namespace earshot {

/// Jump point search, after Harabor and Grastien. Plain ground has many routes of one length, so
/// only those that take their diagonals first are tried, and a search need stop only where such a
/// route could turn. Any footing that is neither plain nor wall, such as a door, counts as a turn.
template <class Survey, class Pass, class Land>
struct Jumps {
  Survey survey;
  /// Told of each cell that a diagonal run crosses. False if a way as good is known already.
  Pass pass;
  /// Told of each cell that is worth stopping at, and its toll.
  Land land;
  Point goal;
  /// A jump is a diagonal run and then a straight one, each of this many steps at most.
  int reach;

  /// `came` is the last step to `cell`, and is nothing at the start.
  void from(Point cell, Point came) const {
    if (came == Point{} || !survey(cell).plain() || (is_slant(came) && !in_the_open(cell, came))) {
      for (const Direction way : compass)
        is_diagonal(way) ? run_slant(cell, offset(way)) : run_straight(cell, offset(way));
    } else if (is_slant(came)) {
      run_slant(cell, came);
      run_straight(cell, {came.x, 0});
      run_straight(cell, {0, came.y});
    } else {
      run_straight(cell, came);
      for (const Point side : {Point{came.y, came.x}, Point{-came.y, -came.x}}) {
        if (!opens(survey(cell + side), survey(cell + side - came).plain())) continue;
        run_straight(cell, side);
        run_slant(cell, side + came);
      }
    }
  }

 private:
  static bool is_slant(Point step) { return step.x != 0 && step.y != 0; }
  /// Whether a cell beside a straight run may be best reached from the run.
  static bool opens(Footing beside, bool plain_before) {
    return !beside.wall() && !(plain_before && beside.plain());
  }
  /// Whether the cells that a diagonal step passed between can be walked as cheaply as any.
  bool in_the_open(Point cell, Point came) const {
    return survey(cell - Point{came.x, 0}).plain() && survey(cell - Point{0, came.y}).plain();
  }

  // Left to itself, the compiler inlines `survey` or not by what else is in the file, and a search
  // is a third slower without.
  [[gnu::flatten]] void run_straight(Point cell, Point step) const {
    const Point side{step.y, step.x};
    bool plain_left = survey(cell - side).plain();
    bool plain_right = survey(cell + side).plain();
    for (int steps = 1;; ++steps) {
      cell = cell + step;
      const Footing footing = survey(cell);
      if (!footing.enterable) return;
      if (!footing.plain() || cell == goal || steps == reach) return land(cell, footing.toll);
      const Footing left = survey(cell - side);
      const Footing right = survey(cell + side);
      if (opens(left, plain_left) || opens(right, plain_right)) return land(cell, 0);
      plain_left = left.plain();
      plain_right = right.plain();
    }
  }

  [[gnu::flatten]] void run_slant(Point cell, Point step) const {
    for (int steps = 1;; ++steps) {
      const Footing across = survey(cell + Point{step.x, 0});
      const Footing along = survey(cell + Point{0, step.y});
      if (!across.open || !along.open) return;
      cell = cell + step;
      const Footing footing = survey(cell);
      if (!footing.enterable) return;
      if (!footing.plain() || !across.plain() || !along.plain() || cell == goal || steps == reach)
        return land(cell, footing.toll);
      if (!pass(cell)) return;
      run_straight(cell, {step.x, 0});
      run_straight(cell, {0, step.y});
    }
  }
};

template <class Survey, class Pass, class Land>
Jumps(Survey, Pass, Land, Point, int) -> Jumps<Survey, Pass, Land>;

}  // namespace earshot
