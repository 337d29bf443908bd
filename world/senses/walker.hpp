#pragma once

#include "world/map/footing.hpp"
#include "world/senses/view.hpp"

// Where a careful hero will walk.

namespace earshot {

/// What in a cell would harm the hero, if anything is known to.
const TerrainKind* hazard_at(const View& view, Point cell);
/// The same for a stand-in for some creature.
const TerrainKind* hazard_at(const View& view, Point cell, const Creature& hero);

/// What would harm a hero who stayed here.
const TerrainKind* hazard_underfoot(const View& view);

/// The enemy that a closed door is known to keep in, if there is one.
const Sighting* caged_behind(const View& view, Point door);
/// Of the doors that keep a monster in.
std::optional<Point> nearest_cage_door(const View& view);
/// The room that a cell is in, if the player avoids it and the hero is not there already.
const KnownRoom* avoided_room_at(const View& view, Point cell);

/// How the hero judges each cell for travel. It is worked out once for a search.
class Walker {
 public:
  explicit Walker(const View& view);
  Footing operator()(Point cell) const;
  /// Never trusts to flight that may run out.
  Walker& keep_to_ground();
  Walker& keep_out_of(RoomId room);
  /// Would go through any hazard, door or room, if there were no other way.
  Walker& stop_at_nothing();

 private:
  void judge_terrain(const View& view);
  void judge_monsters(const View& view);

  const KnownFloor& floor_;
  const Content& content_;
  std::vector<Footing> by_terrain_;
  std::vector<TerrainId> flown_over_;
  /// In the order of their cells. A cell may have several.
  std::vector<std::pair<Point, int>> tolls_;
  std::vector<Point> cage_doors_;
  std::vector<RoomId> avoided_;
  bool stops_at_nothing_ = false;
};

}  // namespace earshot
