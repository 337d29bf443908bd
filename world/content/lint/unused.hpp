#pragma once

#include "world/content/readers/fields.hpp"

namespace earshot {

/// Warns of what a pack defines that could never come into a game.
void warn_of_unused(const Content& content, const std::vector<Mention>& mentions, Faults& faults);

/// Whether a pack has a name in quotes anywhere but in its definition, as a hook would.
bool is_quoted_again(const Content& content, int layer, const std::string& name);

}  // namespace earshot
