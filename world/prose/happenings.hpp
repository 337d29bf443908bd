#pragma once

#include "world/prose/voice.hpp"

namespace earshot {

/// A command's events in order, with repeats folded: "3 orcs hit you for 7."
/// When `traveling`, the doors that the hero opened on the way go without saying.
Speech tell_events(const Voice& voice, const News& news, bool traveling);

/// The big attacks that are about to land, and where it is safe to step.
Speech tell_warnings(const Voice& voice, const News& news);

/// A line for each door or direction that sounds came from.
Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key);

}  // namespace earshot
