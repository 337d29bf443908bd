#pragma once

#include "world/rules/state/world.hpp"

namespace earshot {

/// Puts placements on the floor that is being made, with that floor's own dice.
class Furnisher {
 public:
  /// On a generated floor, half of the monsters start asleep.
  Furnisher(World& world, Random& random, bool sleepy)
      : world_(world), random_(random), sleepy_(sleepy) {}

  /// A drawing's terrain, with its northwest corner at `corner`.
  void paint(const Drawing& drawing, Point corner);
  /// A drawing's monsters and items.
  void stock(const Drawing& drawing, Point corner);
  /// Each placement goes where it says in the room, or else on one of the room's free cells.
  void furnish(const Placements& placements, Rect room, bool terrain_only);
  /// Each placement goes on one of `cells`, which it then takes off the list.
  void scatter(const Placements& placements, std::vector<Point>& cells);
  void place(const Placement& placement, Point cell);
  void set_terrain(Point cell, TerrainId terrain);
  /// Lays terrain on plain ground, unless that would cut anything off.
  void lay_if_harmless(const std::vector<Point>& cells, TerrainId terrain);
  void darken(Rect area);

  /// Plain ground in a room with no creature or thing, and not in front of a door. Shuffled.
  std::vector<Point> free_cells(Rect area);

 private:
  void place_monsters(const MonsterKind& kind, const Placement& placement, Point cell, int count);
  Point far_side_from(Point start) const;
  Point pointed_at(const Placement& placement, Rect room) const;
  void place_by_direction(const Placement& placement, Rect room);

  World& world_;
  Random& random_;
  bool sleepy_;
};

}  // namespace earshot
