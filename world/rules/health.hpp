#pragma once

#include "world/rules/scene.hpp"

// Wounds, death, healing, statuses and growing stronger.

namespace earshot {

/// Harm that is not a blow. Resistance and weakness to `element` count; armor does not.
/// Returns the damage done.
int harm(Scene& scene, Creature& target, int amount, const Means& means, Creature* source,
         std::string_view element = {});

/// Takes off health whose loss has been told already, and deals with what follows.
void wound(Scene& scene, Creature& target, int damage, const Means& means, Creature* source);

void heal(Scene& scene, Creature& target, int amount);
/// Takes a monster out of the game, with no death and no experience.
void remove_monster(Scene& scene, Creature& monster);
void release_hero(Scene& scene);
void end_game(Scene& scene, Ending ending);

void give_status(Scene& scene, Creature& target, const StatusKind& status, int turns);
void end_status(Scene& scene, Creature& target, const StatusKind& status);

void gain_experience(Scene& scene, int amount);

/// A noise wakes the monsters that hear it, and draws them. The hero hears it if `text` is not
/// empty.
void make_noise(Scene& scene, Point at, int loudness, const std::string& text = {});

/// The monster now hunts the hero.
void alert(World& world, Creature& monster);

}  // namespace earshot
