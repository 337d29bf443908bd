#pragma once

#include "world/session/session.hpp"

// Games that cannot be played for now, and the ones that were begun in their place. No game is
// thrown away for want of a pack.

namespace earshot {

std::optional<SaveError> try_to_load(Session& session, std::string_view from, Run& run);
/// Why the saved game cannot be played, and what can be done.
void tell_trouble(Session& session);
void offer_way_on(Session& session);
/// Why each of the games that wait cannot be played, if it cannot.
std::vector<SaveError> troubles_on_shelves(Session& session);

void set_aside(Session& session);
/// A game that would not load, if it now will.
void bring_back(Session& session);
void resume(Session& session);
void turn_to_other_game(Session& session, const Handoff& handoff);

bool has_game_waiting(const Session& session);
/// Turns to that game as a player logs in, and tells only of it. No game is replaced.
void grant_wish(Session& session, const Wish& wish, bool is_new);

}  // namespace earshot
