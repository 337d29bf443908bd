#pragma once

#include "world/narration/outcome.hpp"
#include "world/narration/turn.hpp"

namespace earshot {

/// Whether the rest of a turn tells one of its deeds already, or makes it no news.
bool goes_without_saying(const Turn& turn, const Outcome& outcome, const Deed& deed);

}  // namespace earshot
