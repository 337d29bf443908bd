#pragma once

#include "world/content/model/content.hpp"

namespace earshot {

/// Works out which floors each game is played on.
void plan_campaigns(Content& content, Faults& faults);

/// The floors that one file defines, in its own order.
std::vector<const FloorKind*> floors_in(const Content& content, int source);

}  // namespace earshot
