#pragma once

#include "world/content/readers/fields.hpp"

namespace earshot {

/// Warns of what a pack defines that could never come into a game.
void warn_of_unused(const Content& content, const std::vector<Mention>& mentions, Faults& faults);

}  // namespace earshot
