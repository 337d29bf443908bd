#pragma once

#include "world/map/flight.hpp"
#include "world/map/router.hpp"
#include "world/senses/view.hpp"

// What the hero can work out about a fight.

namespace earshot {

/// How far from the hero a fight is reasoned about.
inline constexpr int horizon = 2 * sight_range;

/// The cells that are known to stop a shot.
Blocked known_walls(const View& view);

/// How far a monster has to go to each known cell, if it may not pass through `barred`.
Router monster_reach(const View& view, const Sighting& monster, std::optional<Point> barred);
bool has_shot_at(const View& view, const Sighting& monster, Point spot);

/// Whether no known wall lies between the hero and a cell.
bool is_open_to_a_shot(const View& view, Point cell);

struct Threat {
  const Sighting* monster = nullptr;
  /// Turns until it can strike a blow: 1 is the coming turn. Absent if it knows no way to the hero.
  std::optional<int> turns;
  bool shoots = false;
  bool has_shot = false;
  /// How many of its hardest attacks the hero can take and live. Absent if it does no damage.
  std::optional<int> blows;

  bool can_get_at_hero() const { return turns || has_shot; }
};

Threat threat_of(const View& view, const Sighting& monster);
/// Every enemy in view, worst first.
std::vector<Threat> threats(const View& view);
struct NextRound {
  int harm = 0;
  /// Those who could do any of it, nearest first.
  std::vector<const Sighting*> attackers;
};
/// Where the hero's next action would end, whom it would strike, and how long it would take.
struct Stance {
  Point at;
  CreatureId struck = nobody;
  int turns = 1;
};
/// The most that the hero could suffer meanwhile, from all that is known.
NextRound worst_next_round(const View& view, const Stance& stance);
/// The enemies in view, and those that were a moment ago. A crowd is judged by its nearest.
std::vector<const Sighting*> pursuers(const View& view);
/// Whether an enemy could get at the hero, and the player has not said to ignore it.
bool is_pressing(const View& view, const Sighting& enemy);
/// Whether its death would harm a hero who stood beside it.
bool bursts(const View& view, const Sighting& monster);

bool can_strike_from(const View& view, Point cell, const Sighting& monster);
std::optional<Path> route_to_strike(const View& view, const Sighting& monster);

/// Whether an announced attack will land on a cell.
bool is_threatened(const View& view, Point cell);
/// The most that all the announced attacks could do to the hero there.
int announced_harm(const View& view, Point cell);
/// The steps that lead out of every announced attack, onto safe, free ground.
std::vector<Direction> safe_steps(const View& view, const std::vector<Point>& threatened);

}  // namespace earshot
