#pragma once

#include "world/language/grammar/voice.hpp"
#include "world/narration/planner.hpp"

namespace earshot {

struct TurnReport {
  Speech speech;
  /// Its lines that tell of events and not of scenery, none cut short, for `history`.
  Strings events;
  Signs signs;
};

/// Has a turn planned, and gives each fact its words.
TurnReport tell_turn(const Voice& voice, const Turn& turn);

}  // namespace earshot
