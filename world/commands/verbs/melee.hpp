#pragma once

#include "world/commands/request.hpp"

// The commands that walk up to an enemy and strike it.

namespace earshot {

void attack_once(Request& request);
/// With a stab, if the request is a sneaking one.
void close_and_strike(Request& request, const Sighting& target);
void fight_on(Request& request);

}  // namespace earshot
