#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// In it, under it or behind it.
void search_thing(Request& request, const NounPhrase& phrase);

}  // namespace earshot
