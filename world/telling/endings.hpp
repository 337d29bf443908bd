#pragma once

#include "world/telling/voice.hpp"

namespace earshot {

Speech tell_ending(const Voice& voice, const Ending& ending);
/// "killed by an orc", or "won".
Message tell_fate(const Voice& voice, const Ending& ending);

}  // namespace earshot
