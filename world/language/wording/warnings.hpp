#pragma once

#include "world/language/grammar/voice.hpp"
#include "world/narration/facts.hpp"

// Signs of what is to come: attacks that are announced, and sounds.
namespace earshot {

std::string tell(const Voice& voice, const fact::Peril& peril);
std::string tell(const Voice& voice, const fact::Warning& warning);
std::string tell(const Voice& voice, const fact::Engulfed& engulfed);

/// The steps that lead out of every attack that has been announced.
std::string tell_escape(const Voice& voice, const std::vector<Direction>& steps);

/// A line for each door or direction that sounds came from.
Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key);
/// "2 orcs asleep", or until it has been matched to them, "snoring".
std::vector<Words> name_each(const Voice& voice, std::vector<Sound> sounds);
/// The first few.
Words name_sounds(const Voice& voice, const std::vector<Sound>& sounds);

}  // namespace earshot
