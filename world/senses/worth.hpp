#pragma once

#include "world/senses/view.hpp"

// What a thing is worth to the hero.

namespace earshot {

Dice damage_of(const Label& label);
int stat_given(const Label& label, Stat stat);
/// What it adds in a plain fight, turn for turn.
int fighting_worth(const Label& label);

/// Whether `explore` takes it, for a player who has chosen these classes, or "all". What acts when
/// it is taken is left for the player to decide on, and so is gear that is plainly outdone.
bool is_picked_up(const View& view, const KnownThing& thing, const Strings& classes);

}  // namespace earshot
