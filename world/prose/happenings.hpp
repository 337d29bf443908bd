#pragma once

#include "world/prose/turn.hpp"

namespace earshot {

/// Events in order, with repeats folded: "3 orcs hit you for 7." Then comes the hero's health, if
/// they changed it. When `curt`, monsters of several kinds are only counted.
Speech tell_events(const Turn& turn, const std::vector<Event>& events, bool curt = false);

}  // namespace earshot
