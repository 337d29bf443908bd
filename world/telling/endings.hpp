#pragma once

#include "world/telling/voice.hpp"

namespace earshot {

Speech tell_ending(const Voice& voice, const Ending& ending);
/// "killed by an orc", or "won".
Message tell_fate(const Voice& voice, const Ending& ending);

/// Empty in a game that has none.
Message tell_points(const Voice& voice);

}  // namespace earshot
