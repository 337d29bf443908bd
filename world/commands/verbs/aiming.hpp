#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// At the direction or the monster that some words name, or with none at the nearest enemy.
Aim pick_aim(Request& request, const Power& power, const NounPhrase& target);
/// For something thrown, which may also be aimed at a door or at terrain.
Aim pick_landing(Request& request, const NounPhrase& target);

}  // namespace earshot
