#pragma once

#include "world/save/journal.hpp"
#include "world/telling/voice.hpp"

// What a death can teach.

namespace earshot {

/// Adds the hero's wounds in a command's news to those of the present fight.
void note_injuries(const Voice& voice, const News& news, std::vector<Injury>& injuries);
/// What did the harm in the last fight, and what the hero had that might have helped.
Speech tell_reckoning(const Voice& voice, std::vector<Injury> injuries);

}  // namespace earshot
