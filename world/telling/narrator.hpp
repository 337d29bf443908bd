#pragma once

#include "world/narration/planner.hpp"
#include "world/telling/voice.hpp"

namespace earshot {

struct TurnReport {
  Speech speech;
  /// Its lines that tell of events and not of scenery, none cut short, for `history`.
  Messages events;
  Signs signs;
};

/// Has a turn planned, and gives each fact its words.
TurnReport tell_turn(const Voice& voice, const Turn& turn);

}  // namespace earshot
