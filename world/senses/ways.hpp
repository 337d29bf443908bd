#pragma once

#include <functional>

#include "world/map/router.hpp"
#include "world/senses/walker.hpp"

// Routes, and what is left to explore, worked out from the hero's knowledge alone.

namespace earshot {

std::optional<Path> route_to(const View& view, Point goal);
std::optional<Path> route_to_nearest(const View& view, const std::function<bool(Point)>& wanted);
/// The first cell that the hero will not enter, on the way that there would be otherwise.
std::optional<Point> barrier_to(const View& view, const std::function<bool(Point)>& wanted);
/// Drops the things that there is no way to, in one search for them all.
void keep_within_reach(const View& view, std::vector<const KnownThing*>& things);

/// Whether going to a cell would show the hero something new.
bool is_unexplored(const KnownFloor& floor, Point cell);
std::optional<Path> route_to_unexplored(const View& view);
/// On wide open ground, the way that a step shows the most that is new. Kept to, it sweeps a plain
/// in lanes as wide as the hero can see, where making for the nearest new cell would nibble at it.
std::optional<Direction> sweeping_way(const View& view);

/// The sides by which a cell can be left, clockwise from north, doors included.
std::vector<Direction> exits_from(const View& view, Point cell);
bool can_step(const View& view, Point from, Direction way);

/// Where a door is known to lead.
struct Lead {
  std::vector<const KnownRoom*> rooms;
  /// Some way beyond it has not been followed to its end.
  bool open_ended = false;
  /// It comes round to another door of the same room.
  bool loops = false;
  /// A door goes by the rooms that it is known to reach, if there are any.
  bool unexplored() const { return open_ended && rooms.empty(); }
};
/// `room` is the one that it leads from, if any. The search does not pass back through `behind`.
/// A maze too large to follow to its ends counts as open ended.
Lead lead_of(const View& view, const KnownFloor& floor, const KnownRoom* room, Point door,
             std::optional<Point> behind = {});

struct WaysOn {
  /// Doors, by their places in the room.
  std::vector<size_t> unexplored;
  /// Those that its doors lead to, but for the door that the hero came by.
  std::vector<const KnownRoom*> unentered;
};
WaysOn ways_on(const View& view, const KnownRoom& room);

/// The numbered rooms of a floor, in order.
std::vector<const KnownRoom*> numbered_rooms(const KnownFloor& floor);
std::vector<Point> known_stairs(const Content& content, const KnownFloor& floor, Stairs way);
/// Whether a cell has stairs that the hero could take.
bool is_way_off_floor(const View& view, Point cell);
/// The known stairs of this floor that are the first step to another that the hero has been to.
std::vector<Point> stairs_toward(const View& view, FloorId goal);

/// The known stairs and portals of a floor, each with where it leads.
std::vector<std::pair<Point, FloorId>> ways_off(const View& view, FloorId id);

}  // namespace earshot
