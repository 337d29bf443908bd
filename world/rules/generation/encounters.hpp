#pragma once

#include "world/rules/generation/furnishing.hpp"

namespace earshot {

/// Composes what waits down each way of one floor. No encounter comes twice while another will do.
class Composer {
 public:
  Composer(World& world, Random& random) : world_(world), random_(random) {}

  /// Draws one encounter for each part, and sets them out in a room. Whoever is there, placed now
  /// or before, is posted. Returns their names.
  Strings compose(const Strings& parts, Rect room);

 private:
  const Encounter* draw(const std::string& part);
  void lay_ground(const Placement& placement, Rect room);

  World& world_;
  Random& random_;
  Furnisher furnisher_{world_, random_, false};
  std::vector<const Encounter*> used_;
};

}  // namespace earshot
