#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// `compose`: builds any command from menus of words, for a player who does not type.
void compose_command(Request& request);

}  // namespace earshot
