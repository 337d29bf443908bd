#pragma once

#include "world/save/journal.hpp"

namespace earshot {

/// One game.
struct Run {
  World world;
  Knowledge knowledge;
  Journal journal;

  /// False while the saved game cannot be loaded. There is no dungeon then.
  bool is_open() const { return world.game != nullptr; }
};

}  // namespace earshot
