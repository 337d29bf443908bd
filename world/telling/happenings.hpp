#pragma once

#include "world/narration/turn.hpp"
#include "world/telling/voice.hpp"

namespace earshot {

/// The sentence for some folded events. A creature that `before` has just named is not named again.
Message tell_happening(const Voice& voice, const Turn& turn, const fact::Happening& happening,
                       const fact::Happening* before);

/// "the orc", "3 orcs", "an orc and 2 bats", or past a few kinds "9 monsters".
Message name_cast(const Voice& voice, const Cast& cast, size_t most_kinds, bool in_full = false);

}  // namespace earshot
