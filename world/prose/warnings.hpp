#pragma once

#include "world/prose/voice.hpp"

// Signs of what is to come: attacks that are announced, and sounds.
namespace earshot {

/// The big attacks that are about to land, or the cloud that the hero is in, and where to step.
/// When `curt`, attacks of several kinds are only counted.
Speech tell_warnings(const Voice& voice, const News& news, bool curt = false);

/// The steps that lead out of `struck`, and out of every other attack that has been announced.
std::string tell_escape(const Voice& voice, const std::vector<Point>& struck = {});

/// A line for each door or direction that sounds came from.
Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key);

}  // namespace earshot
