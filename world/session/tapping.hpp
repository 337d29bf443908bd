#pragma once

#include "world/session/session.hpp"

// For a player who presses buttons. What a reply says to type, in any pack's words, is offered.

namespace earshot {

/// Rewords the reply, and notes the commands that it names.
void reword_for_taps(Session& session);

}  // namespace earshot
