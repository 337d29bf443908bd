#include "world/map/shapes.hpp"

namespace earshot {
namespace {

void fill(Mask& ground, Rect block) {
  for (const Point cell : block) {
    if (ground.holds(cell)) ground[cell] = 1;
  }
}

/// Two bands that cross in the middle, so that every side can have a door.
Mask crossed_bands(int width, int height) {
  Mask ground(width, height);
  const Point middle = ground.bounds().center();
  fill(ground, {0, middle.y, width - 1, middle.y + 1});
  fill(ground, {middle.x, 0, middle.x + 1, height - 1});
  return ground;
}

Mask round_room(int width, int height) {
  Mask ground = crossed_bands(width, height);
  for (const Point cell : ground.bounds()) {
    const std::int64_t x = std::int64_t{(2 * cell.x) + 1 - width} * height;
    const std::int64_t y = std::int64_t{(2 * cell.y) + 1 - height} * width;
    const std::int64_t radius = std::int64_t{width} * height;
    if ((x * x) + (y * y) <= radius * radius) ground[cell] = 1;
  }
  return ground;
}

/// Pillars stand two cells apart and two from the walls, so the aisles are room, not corridor.
Mask pillared_room(int width, int height) {
  Mask ground(width, height, 1);
  for (int y = 2; y < height - 2; y += 3) {
    for (int x = 2; x < width - 2; x += 3) ground[{x, y}] = 0;
  }
  return ground;
}

Mask cave_room(int width, int height, Random& random) {
  Mask ground = crossed_bands(width, height);
  for (int bite = 0; bite < width * height / 3; ++bite) {
    const int x = random.between(0, width - 2);
    const Point corner{x, random.between(0, height - 2)};
    if (ground.at(corner) != 0 || ground.at(corner + Direction::southeast) != 0)
      fill(ground, Rect::sized(corner, 2, 2));
  }
  return ground;
}

}  // namespace

Mask shape_room(RoomShape shape, int width, int height, Random& random) {
  switch (shape) {
    case RoomShape::round: return round_room(width, height);
    case RoomShape::pillared: return pillared_room(width, height);
    case RoomShape::cave: return cave_room(width, height, random);
    default: return {width, height, 1};
  }
}

}  // namespace earshot
