#pragma once

#include "world/telling/voice.hpp"

// Telling what something is worth: a monster, an item, the hero.

namespace earshot {

/// Its description, its trick and the odds.
Speech tell_monster(const Voice& voice, const Sighting& monster);
/// Empty unless it is off its guard.
Message tell_stab_odds(const Voice& voice, const Sighting& monster, bool by_name = true);
Speech tell_item(const Voice& voice, const Label& label);
/// Which is better, and how.
Speech tell_comparison(const Voice& voice, const Label& first, const Label& second);

/// What is in use, and then the rest: by name when there is little, and otherwise by class.
Speech tell_inventory(const Voice& voice);
Messages name_items(const Voice& voice, const std::vector<const Item*>& items);

Message tell_health(const Voice& voice);
/// The lead on the Hush, and what a rest would take of it.
Message tell_lead(const Voice& voice);
/// Health and all that affects the hero, in one line.
Message tell_status(const Voice& voice);
Speech tell_hero(const Voice& voice);
/// Empty at the highest level.
Message tell_next_level(const Voice& voice);

}  // namespace earshot
