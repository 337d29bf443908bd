#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// If the request's first word is an ability that can be used, uses it on what the rest name.
bool use_ability_named(Request& request);

}  // namespace earshot
