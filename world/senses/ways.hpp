#pragma once

#include <functional>

#include "world/map/router.hpp"
#include "world/senses/view.hpp"

// Routes, and what is left to explore, worked out from the hero's knowledge alone.

namespace earshot {

/// What in a cell would harm the hero, if anything is known to.
const TerrainKind* hazard_at(const View& view, Point cell);

/// How the hero judges each cell for travel. It is worked out once for a search.
class Walker {
 public:
  explicit Walker(const View& view);
  Footing operator()(Point cell) const;
  /// Never trusts to flight that may run out.
  Walker& keep_to_ground();
  /// Would go through any hazard or locked door, if there were no other way.
  Walker& stop_at_nothing(const Content& content);

 private:
  const KnownFloor& floor_;
  std::vector<Footing> by_terrain_;
  std::vector<TerrainId> flown_over_;
  std::vector<Point> obstacles_;
};

std::optional<Path> route_to(const View& view, Point goal);
std::optional<Path> route_to_nearest(const View& view, const std::function<bool(Point)>& wanted);
/// The first known hazard or locked door on the way that there would be without them.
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

/// The numbered rooms of a floor, in order.
std::vector<const KnownRoom*> numbered_rooms(const KnownFloor& floor);
std::vector<Point> known_stairs(const Content& content, const KnownFloor& floor, Stairs way);

}  // namespace earshot
