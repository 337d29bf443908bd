#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// If the first word is an ability that can be used, uses it on what the rest name.
bool use_ability_named(Request& request, const NounPhrase& phrase);

}  // namespace earshot
