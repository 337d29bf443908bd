#pragma once

#include "world/language/grammar/voice.hpp"
#include "world/narration/facts.hpp"

// The words for what came into view during a command, moved, or left.

namespace earshot {

std::string tell(const Voice& voice, const fact::Appearance& appearance);
std::string tell(const Voice& voice, const fact::Position& position);
std::string tell(const Voice& voice, const fact::Reach& reach);
std::string tell(const Voice& voice, const fact::Departure& departure);
std::string tell(const Voice& voice, const fact::Calm& calm);
std::string tell(const Voice& voice, const fact::Finds& finds);

/// "a bat and 2 orcs".
Words list_of_monsters(const Sightings& monsters, bool bare = false);

}  // namespace earshot
