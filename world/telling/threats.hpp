#pragma once

#include "world/telling/voice.hpp"

namespace earshot {

/// Who can get at the hero, how soon and how hard, worst first.
Speech tell_threats(const Voice& voice);
/// What the hero gains by standing where only one enemy can reach.
Speech tell_cover(const Voice& voice);

}  // namespace earshot
