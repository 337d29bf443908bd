#pragma once

#include "world/language/grammar/voice.hpp"

namespace earshot {

Speech tell_ending(const Voice& voice, const Ending& ending);
/// "killed by an orc", or "won".
Words tell_fate(const Voice& voice, const Ending& ending);

}  // namespace earshot
