#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// As `go` would, or with no words as `explore` would.
void sneak_anywhere(Request& request);

}  // namespace earshot
