#pragma once

#include <functional>

#include "world/narration/signs.hpp"
#include "world/narration/turn.hpp"

namespace earshot {

struct Plan {
  /// In the order of telling.
  Facts told;
  /// All of it, if `told` is only the gist, or leaves some facts to their sounds.
  Facts whole;
  /// Of every fact, told or not.
  Signs signs;
};

/// Chooses what a turn tells, and in what order: peril, the story as it happened, and then what
/// still stands. `milliseconds_of` says how long a fact takes to hear, for cutting a crowd short.
Plan plan_turn(const Turn& turn, const std::function<int(const Fact&)>& milliseconds_of);

}  // namespace earshot
