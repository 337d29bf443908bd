#pragma once

#include "world/rules/state/scene.hpp"

// Wounds, death and healing.

namespace earshot {

/// Harm that is not a blow. Resistance and weakness to `element` count; armor does not.
/// Returns the damage done.
int harm(Scene& scene, Creature& target, int amount, const Cause& cause, Creature* source,
         std::string_view element = {});

/// Takes off health whose loss has been told already, and deals with what follows.
void wound(Scene& scene, Creature& target, int damage, const Cause& cause, Creature* source);

void heal(Scene& scene, Creature& target, int amount);
/// Takes a monster out of the game, with no death and no experience.
void remove_monster(Scene& scene, Creature& monster);

}  // namespace earshot
