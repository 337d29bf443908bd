#pragma once

#include "tests/support/yard.hpp"

// Measures of play in the yard, to be taken with and without a thing that promises to change it.

namespace earshot::test::promises {

using Kit = std::function<void(Yard&)>;
/// Sets a scene, lets the kit be put to use in it, and measures what then happens.
using Gauge = std::function<int(const Kit&)>;

/// The sum of what `play` returns, over so many games that start with the kit.
Gauge in_play(const std::function<int(Yard&)>& play, int games = 1);

// Wounds, in a long fight.
int dealt(const Kit& kit);
int taken(const Kit& kit);
int thorns(const Kit& kit);
int chased(const Kit& kit);
int glared(const Kit& kit);

Gauge harm_by(const std::string& element);
Gauge catches(const std::string& status);

// At how many distances a monster is sensed.
int sight(const Kit& kit);
int sight_in_the_dark(const Kit& kit);
int sight_of_ghosts(const Kit& kit);
int hearing(const Kit& kit);

// How often a sleeper wakes as the hero paces near it, on dry ground and in water.
int noticed(const Kit& kit);
int splashes(const Kit& kit);

int senses_through_door(const Kit& kit);
int mending(const Kit& kit);
int traps_found(const Kit& kit);
int survives_lava(const Kit& kit);
int steps_made(const Kit& kit);

struct Change {
  Gauge gauge;
  int sign;
};
inline Change more(Gauge gauge) { return {std::move(gauge), 1}; }
inline Change less(Gauge gauge) { return {std::move(gauge), -1}; }
void check_changes(const std::string& name, const Kit& kit, const std::vector<Change>& changes);

/// The sanitizers are too slow for every row.
bool is_sampled(size_t row);

/// Its rune is tried in a file of its own.
inline bool is_runed(const ItemKind& kind) { return has(kind.description, " rune "); }

}  // namespace earshot::test::promises
