#pragma once

#include "world/narration/facts.hpp"
#include "world/telling/voice.hpp"

// The words for what came into view during a command, moved, or left.

namespace earshot {

Message tell(const Voice& voice, const fact::Appearance& appearance);
Message tell(const Voice& voice, const fact::Position& position);
Message tell(const Voice& voice, const fact::Reach& reach);
Message tell(const Voice& voice, const fact::Worst& worst);
Message tell(const Voice& voice, const fact::Departure& departure);
Message tell(const Voice& voice, const fact::Calm& calm);
Message tell(const Voice& voice, const fact::Finds& finds);

/// "a bat and 2 orcs".
Message list_of_monsters(const Sightings& monsters, bool bare = false);
/// What an enemy is about, such as "asleep".
Message name_mood(const Voice& voice, const Sighting& enemy);

}  // namespace earshot
