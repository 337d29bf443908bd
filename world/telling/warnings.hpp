#pragma once

#include "world/narration/facts.hpp"
#include "world/senses/foresight.hpp"
#include "world/telling/voice.hpp"

// Signs of what is to come: attacks that are announced, and sounds.
namespace earshot {

Message tell(const Voice& voice, const fact::Peril& peril);
Message tell(const Voice& voice, const fact::Warning& warning);
Message tell(const Voice& voice, const fact::Engulfed& engulfed);

/// One question, for risks of one kind.
Message tell_risks(const Voice& voice, const std::vector<Risk>& alike);

/// The steps that lead out of every attack that has been announced.
Message tell_escape(const Voice& voice, const std::vector<Direction>& steps);

/// A line for each door or direction that sounds came from.
Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key);
/// "2 orcs asleep", or until it has been matched to them, "snoring".
Messages name_each(const Voice& voice, std::vector<Sound> sounds);
/// The first few.
Message name_sounds(const Voice& voice, const std::vector<Sound>& sounds);
/// A line for each way.
Speech tell_fork(const Voice& voice, const Fork& fork);

}  // namespace earshot
