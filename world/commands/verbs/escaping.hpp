#pragma once

#include "world/commands/request.hpp"

// The commands that get the hero out of trouble.

namespace earshot {

void retreat_to_cover(Request& request);
void dodge_aside(Request& request);
void flee_away(Request& request);

}  // namespace earshot
