#pragma once

#include "world/commands/request.hpp"

// Starting a game, or turning to another.

namespace earshot {

/// The names of those that are installed, but for the one being played.
Strings other_games(const View& view);

void ask_new_game(Request& request);
/// Giving up a live game takes `new game` itself, so this only says how.
void explain_restart(Request& request);

}  // namespace earshot
