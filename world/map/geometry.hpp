#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

namespace earshot {

inline constexpr int feet_per_step = 10;
inline constexpr int meters_per_step = 3;

/// A cell. East is +x and south is +y.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

/// The compass runs clockwise from north. The last three describe the hero's own cell.
enum class Direction : std::uint8_t {
  north,
  northeast,
  east,
  southeast,
  south,
  southwest,
  west,
  northwest,
  above,
  below,
  around
};

/// The names by which content and phrase keys refer to directions.
inline constexpr std::array<std::string_view, 11> direction_names{
    "north", "northeast", "east",  "southeast", "south", "southwest",
    "west",  "northwest", "above", "below",     "around"};

inline constexpr std::array compass{
    Direction::north, Direction::northeast, Direction::east, Direction::southeast,
    Direction::south, Direction::southwest, Direction::west, Direction::northwest};
inline constexpr std::array cardinals{Direction::north, Direction::east, Direction::south,
                                      Direction::west};

constexpr std::string_view name_of(Direction direction) {
  return direction_names.at(static_cast<size_t>(direction));
}
constexpr bool on_compass(Direction direction) { return direction < Direction::above; }
constexpr bool is_diagonal(Direction direction) {
  return on_compass(direction) && static_cast<int>(direction) % 2 == 1;
}

/// At namespace scope, since a table inside a constexpr function is copied at each call.
inline constexpr std::array<Point, 11> direction_offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Point offset(Direction direction) {
  return direction_offsets[static_cast<size_t>(direction)];
}
constexpr Point operator+(Point from, Direction direction) { return from + offset(direction); }

/// Turns clockwise, by eighths of a circle.
constexpr Direction turned(Direction direction, int eighths) {
  return static_cast<Direction>((static_cast<int>(direction) + eighths + 8) % 8);
}
constexpr Direction opposite(Direction direction) { return turned(direction, 4); }

inline int distance(Point a, Point b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

/// One step toward `to` along each axis on which it differs.
inline Point step_along(Point from, Point to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

/// Orders cells at one distance, straightest first.
inline int squared_distance(Point a, Point b) {
  return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

/// The 45-degree arc that holds `to`, by true angle; `below` for the same cell.
Direction arc(Point from, Point to);

/// The direction that leads exactly to `to`, if one does.
std::optional<Direction> lined_up(Point from, Point to);

/// A block of cells, edges included. It is empty until it holds a cell.
struct Rect {
  int left = 0;
  int top = 0;
  int right = -1;
  int bottom = -1;

  static Rect around(Point center, int radius) {
    return {center.x - radius, center.y - radius, center.x + radius, center.y + radius};
  }
  static Rect sized(Point corner, int width, int height) {
    return {corner.x, corner.y, corner.x + width - 1, corner.y + height - 1};
  }
  int width() const { return right - left + 1; }
  int height() const { return bottom - top + 1; }
  int area() const { return width() * height(); }
  Point corner() const { return {left, top}; }
  Point center() const { return {(left + right) / 2, (top + bottom) / 2}; }
  bool holds(Point p) const { return p.x >= left && p.x <= right && p.y >= top && p.y <= bottom; }
  Rect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
  /// Its last row or column on one of the four sides.
  Rect edge(Direction side) const {
    return {side == Direction::east ? right : left, side == Direction::south ? bottom : top,
            side == Direction::west ? left : right, side == Direction::north ? top : bottom};
  }
  Rect within(Rect other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  void include(Point p) {
    *this = right < left ? around(p, 0)
                         : Rect{std::min(left, p.x), std::min(top, p.y), std::max(right, p.x),
                                std::max(bottom, p.y)};
  }

  /// Visits the cells in reading order.
  struct Cursor {
    Point at;
    int left;
    int right;
    Point operator*() const { return at; }
    void operator++() { at = at.x < right ? Point{at.x + 1, at.y} : Point{left, at.y + 1}; }
    bool operator==(const Cursor& other) const { return at == other.at; }
  };
  Cursor begin() const { return {corner(), left, right}; }
  Cursor end() const {
    return {{left, right < left || bottom < top ? top : bottom + 1}, left, right};
  }
};

}  // namespace earshot
