#pragma once

#include "world/commands/request.hpp"

// The commands that walk up to an enemy and strike it.

namespace earshot {

void attack_once(Request& request);
void fight_on(Request& request);

}  // namespace earshot
