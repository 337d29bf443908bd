#pragma once

#include "world/prose/endings.hpp"
#include "world/prose/trip.hpp"

namespace earshot {

/// How things stood before a command, to tell what changed.
struct Before {
  explicit Before(const View& view);
  int turn;
  int health;
  int max_health;
  Place place;
  bool in_danger;
  std::map<CreatureId, int> distances;
};

struct TurnReport {
  Speech speech;
  /// Its lines that tell of events and not of scenery, for `history`.
  Strings events;
  /// An enemy appeared, or a big attack was announced.
  bool new_danger = false;
};

/// `closing` holds the command's own last words, which go before the state of things.
TurnReport tell_turn(const Voice& voice, const News& news, const Trip& trip, const Before& before,
                     const Speech& closing);

std::string tell_health(const Voice& voice);

}  // namespace earshot
