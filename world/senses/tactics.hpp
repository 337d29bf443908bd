#pragma once

#include "world/map/flight.hpp"
#include "world/map/router.hpp"
#include "world/senses/view.hpp"

// What the hero can work out about a fight.

namespace earshot {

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
/// The most that the hero could suffer, from all that is known, by staying put for one turn.
NextRound worst_next_round(const View& view);
/// The enemies in view, and those that were a moment ago. A crowd is judged by its nearest.
std::vector<const Sighting*> pursuers(const View& view);
/// The nearest enemy that forbids exploring and resting, if any does.
const Sighting* pressing_enemy(const View& view);

/// The way to the nearest spot where one enemy at most can reach, out of the line of fire if one is
/// near.
std::optional<Path> find_retreat(const View& view);
/// The way that puts the most ground between the hero and the enemy, stairs preferred.
std::optional<Path> find_escape(const View& view);

/// Whether an announced attack will land on a cell.
bool is_threatened(const View& view, Point cell);
/// The most that all the announced attacks could do to the hero there.
int announced_harm(const View& view, Point cell);
/// The steps that lead out of every announced attack, onto safe, free ground.
std::vector<Direction> safe_steps(const View& view, const std::vector<Point>& threatened);

/// What a power would do if it were used from a cell, as far as the hero knows.
struct Forecast {
  Flight flight;
  std::vector<const Sighting*> struck;
  bool strikes_hero = false;
  bool leaves_sight = false;
  int enemies() const {
    return static_cast<int>(std::ranges::count_if(struck, &Sighting::hostile));
  }
};
Forecast forecast(const View& view, const Power& power, Point from, const Aim& aim);

}  // namespace earshot
