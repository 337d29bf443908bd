#pragma once

#include "world/rules/minds/gait.hpp"
#include "world/rules/state/scene.hpp"

namespace earshot {

/// Finds a monster's next step, and takes it. Each method is true if that used up its action.
class Legs {
 public:
  /// How far beyond itself and its goal a monster looks for a way round.
  static constexpr int detour = 14;

  /// Unless it is `thoughtful`, it plans no way round anything.
  Legs(Scene& scene, Creature& monster, Flags<Trait> traits, bool thoughtful);

  bool try_step(Direction way);
  bool step_toward(Point goal);
  bool step_away(Point from);
  /// Toward the farthest place from a spot that it can get to without passing it.
  bool run_from(Point spot);
  /// With this chance in percent, it tries a step in no particular direction.
  bool stagger(int chance);

 private:
  /// The footing of a cell if nobody were on it.
  Footing ground(Point cell) const;
  Footing footing(Point cell) const;
  bool can_step(Direction way) const;

  Scene& scene_;
  World& world_;
  const FloorMap& map_;
  Creature& me_;
  Gait gait_;
  bool thoughtful_;
};

}  // namespace earshot
