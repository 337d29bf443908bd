#pragma once

#include "world/prose/turn.hpp"

namespace earshot {

struct TurnReport {
  Speech speech;
  /// Its lines that tell of events and not of scenery, for `history`.
  Strings events;
  /// An enemy appeared, or a big attack was announced.
  bool new_danger = false;
};

/// `closing` holds the command's own last words, which go before the state of things.
TurnReport tell_turn(const Turn& turn, const Speech& closing);

}  // namespace earshot
