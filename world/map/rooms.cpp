#include "world/map/rooms.hpp"

namespace earshot {
namespace {

constexpr std::string_view door_alphabet = "ABCDFGHIJKLMOPQRTUVXYZ";

std::int64_t cross(Point a, Point b) {
  return (std::int64_t{a.x} * b.y) - (std::int64_t{a.y} * b.x);
}

}  // namespace

void sort_clockwise(std::vector<Doorway>& doors, Rect room) {
  // Doubled coordinates put the room's center, its corner and each threshold on whole numbers.
  const Point center{room.left + room.right, room.top + room.bottom};
  const Point northwest{-room.width(), -room.height()};
  const auto threshold = [&](const Doorway& door) {
    return door.at * 2 - offset(door.wall) - center;
  };
  std::ranges::stable_sort(doors, [&](const Doorway& first, const Doorway& second) {
    const Point a = threshold(first);
    const Point b = threshold(second);
    const auto late = [&](Point p) {
      const std::int64_t side = cross(northwest, p);
      return side < 0 || (side == 0 && p.x > 0);
    };
    return late(a) != late(b) ? late(b) : cross(a, b) > 0;
  });
}

std::string door_letter(size_t index) {
  std::string letters;
  for (size_t rest = index + 1; rest > 0; rest = (rest - 1) / door_alphabet.size()) {
    letters.insert(letters.begin(), door_alphabet[(rest - 1) % door_alphabet.size()]);
  }
  return letters;
}

}  // namespace earshot
