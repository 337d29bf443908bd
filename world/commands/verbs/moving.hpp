#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// As `go` would, or with no words as `explore` would.
void sneak_anywhere(Request& request);

/// "Take the east path". False, having done nothing, if the words name no way.
bool take_a_way(Request& request);

/// By the only way, or else one that leads outdoors, or else the way that the hero came.
void go_out(Request& request);

}  // namespace earshot
