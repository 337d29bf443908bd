#pragma once

#include "world/narration/turn.hpp"

// Which of a turn's cues are played, and which facts they may stand for.

namespace earshot {

/// The most sounds in a reply, but for grave ones.
inline constexpr size_t most_sounds = 6;

/// Adds the cues of what is no event, such as steps and calm.
void add_scene_cues(const Turn& turn, Facts& facts);

/// In their order, with none twice. If there are more than `room`, the grave ones are kept first.
std::vector<Cue> choose_sounds(const Content& content, const std::vector<Cue>& cues, size_t room);

/// Takes out of a fact what is routine, if these sounds tell it, and says whether there was any. A
/// danger is never routine.
bool leave_to_sounds(const std::vector<Cue>& sounds, const Turn& turn, Fact& fact);

/// The bed of the place where the hero is. It is empty if there is none.
std::string ambience_of(const View& view);

}  // namespace earshot
