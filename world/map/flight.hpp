#pragma once

#include <functional>
#include <vector>

#include "world/map/geometry.hpp"

// The cells that shots, rays, cones and bursts cover. The rules trace them on the true map and
// `aim` on the remembered one, so a forecast is wrong only where memory is.

namespace earshot {

using Blocked = std::function<bool(Point)>;

struct Flight {
  /// In the order reached. A ray that comes back lists a cell again.
  std::vector<Point> cells;
  /// The walls that it bounced off.
  std::vector<Point> bounces;
  /// The wall that ended it, if one did.
  std::optional<Point> wall;
};

/// Straight on until a wall or the end of its range.
Flight trace_beam(Point from, Direction direction, int range, const Blocked& blocked);
/// Like a ball: a wall met at a slant turns it aside, and one met head on sends it back.
Flight trace_ray(Point from, Direction direction, int range, const Blocked& blocked);
/// The cells nearest the straight line to a target that is in sight, ending on the target.
Flight trace_shot(Point from, Point to, const Blocked& blocked);
/// The quarter circle centered on `direction`, nearest first.
Flight trace_cone(Point from, Direction direction, int range, const Blocked& blocked);
/// Everything in sight of `center` within `radius`, itself included, nearest first.
Flight trace_burst(Point center, int radius, const Blocked& blocked);

}  // namespace earshot
