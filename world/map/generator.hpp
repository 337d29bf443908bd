#pragma once

#include <array>
#include <vector>

#include "world/map/rooms.hpp"
#include "world/map/shapes.hpp"

namespace earshot {

/// The largest room that is seen whole from any of its doors.
inline constexpr int widest_room = 11;
inline constexpr int tallest_room = 9;

inline constexpr int most_ways = 3;

/// A room that the caller has shaped already.
struct Stamp {
  static constexpr std::uint8_t ground = 1;
  /// Dug out, but no place for a door to open onto.
  static constexpr std::uint8_t no_entry = 2;

  Mask cells;
  /// It gets one door only, as a vault does.
  bool secluded = false;
};

struct LayoutRequest {
  int rooms = 8;
  /// How likely each RoomShape is.
  std::array<int, room_shape_names.size()> shape_weights{1};
  std::vector<Stamp> stamps;
  /// With any, it is a fork, whose rooms are its stamps in order: the first room, one for each way,
  /// the landing where those meet again, and perhaps one beyond that.
  int ways = 0;
};

struct RoomSite {
  Rect bounds;
  /// The index of its stamp, if it has one.
  std::optional<size_t> stamp;
  bool plain_rectangle = false;
  std::vector<Point> doors;
};

struct Layout {
  Mask dug;
  std::vector<RoomSite> sites;
  /// Doors on a loop: every room can be reached with all of these shut.
  std::vector<Point> spare_doors;
  /// For each way of a fork, its door in the first room and its door in the landing.
  std::vector<std::array<Point, 2>> mouths;
};

/// Rooms and corridors, laid out for the ear: straight where they can be, and with no dead ends.
/// Gives nothing when the dice made a layout that cannot be joined up; ask again.
std::optional<Layout> generate_layout(const LayoutRequest& request, Random& random);

}  // namespace earshot
