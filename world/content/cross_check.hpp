#pragma once

#include "world/content/fields.hpp"

namespace earshot {

/// The checks that need every pack loaded: that names are defined, and places can be reached.
void cross_check(const Content& content, const std::vector<Mention>& mentions, Faults& faults);

}  // namespace earshot
