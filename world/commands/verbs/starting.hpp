#pragma once

#include "world/commands/request.hpp"

// Starting a game, or turning to another.

namespace earshot {

void list_games(Request& request);
/// Turns to a game, and keeps the one being played.
void play_game(Request& request);
void tell_about(Request& request);
void ask_new_game(Request& request);
/// Giving up a live game takes `new game` itself, so this only says how.
void explain_restart(Request& request);
void ask_for_daily(Request& request);
/// Each win opens the rung above its own.
int highest_rung_open(const Profile& profile, const Campaign& campaign);

}  // namespace earshot
