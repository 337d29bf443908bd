#include "world/map/geometry.hpp"

namespace earshot {

Direction arc(Point from, Point to) {
  const std::int64_t across = std::abs(to.x - from.x);
  const std::int64_t along = std::abs(to.y - from.y);
  const std::int64_t major = std::max(across, along);
  // The tangent of 22.5 degrees is the square root of 2, less 1; squaring keeps it in integers.
  const bool straight = (across + along) * (across + along) < 2 * major * major;
  const auto sign = [](int value) { return value == 0 ? 0 : value / std::abs(value); };
  const Point step{straight && across < along ? 0 : sign(to.x - from.x),
                   straight && along < across ? 0 : sign(to.y - from.y)};
  for (const Direction direction : compass) {
    if (offset(direction) == step) return direction;
  }
  return Direction::below;
}

std::optional<Direction> lined_up(Point from, Point to) {
  const Direction direction = arc(from, to);
  if (from == to || from + offset(direction) * distance(from, to) != to) return std::nullopt;
  return direction;
}

}  // namespace earshot
