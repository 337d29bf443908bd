#pragma once

#include "world/senses/view.hpp"

namespace earshot {

/// Why a command of many turns came to an end. Each has the phrases "stop.NAME" and "why.NAME".
/// The last one is saved, so a new one goes at the end.
enum class Stop : std::uint8_t {
  none,
  arrived,
  doorway,
  closed_door,
  intersection,
  dead_end,
  wall,
  opening,
  monster,
  reach,
  hurt,
  hazard,
  blocked,
  found,
  changed,
  far,
  new_room,
  explored,
  rested,
  won_fight,
  low_health,
  lost_enemy,
  circled,
  out_of_reach,
  standoff,
  dodged,
  helpless,
  barred,
  burster,
  sound,
  fork,
  ally
};
inline constexpr auto stop_names = words_of(
    "none", "arrived", "doorway", "closed_door", "intersection", "dead_end", "wall", "opening",
    "monster", "reach", "hurt", "hazard", "blocked", "found", "changed", "far", "new_room",
    "explored", "rested", "won_fight", "low_health", "lost_enemy", "circled", "out_of_reach",
    "standoff", "dodged", "helpless", "barred", "burster", "sound", "fork", "ally");

struct Leg {
  Direction way = Direction::north;
  int steps = 0;
  bool in_corridor = false;
};

/// How the hero moved during one command.
struct Trip {
  /// An incidental walk is not followed by a look around.
  enum class Manner : std::uint8_t { none, step, follow, walk, run, incidental };
  Manner manner = Manner::none;
  /// Before the first leg.
  Direction faced = Direction::north;
  std::vector<Leg> legs;
  Stop stop = Stop::none;
  /// The player has heard the same reason already, in this fight.
  bool stop_is_expected = false;
  /// The doorway, hazard or creature that stopped it.
  Point obstacle;
  /// What made the only way unsafe, when there was no safe one.
  std::optional<Point> barrier;
  /// It was by direction, and so ends with a look at any monsters by direction.
  bool by_direction = false;
  int turns_rested = 0;
  bool sneaking = false;
  bool exploring = false;
  bool studied = false;
  Overheard overheard;
};

}  // namespace earshot
