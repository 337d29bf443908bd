#pragma once

#include "world/content/model/content.hpp"

namespace earshot {

/// Warns of a flag, a memory key or a quest that looks mistyped, of a noun that nothing has, and of
/// a shop that pays more than it asks.
void warn_of_story_slips(const Content& content, Faults& faults);

}  // namespace earshot
