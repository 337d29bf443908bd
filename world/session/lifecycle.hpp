#pragma once

#include "world/session/session.hpp"

// How a game begins and ends.

namespace earshot {

/// A new player's first.
void begin_first_game(Session& session);
void offer_calling(Session& session);
void start_anew(Session& session, const Handoff& handoff);
/// One of the callings or the other games that were offered.
void take_offer(Session& session, const Message& picked);
void after_ending(Session& session);
/// Does what a command has asked of the game, or passes it on to the program.
void take_handoff(Session& session, const Handoff& handoff);

}  // namespace earshot
