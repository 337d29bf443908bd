#pragma once

#include "world/commands/request.hpp"

// The commands that pass time with no destination given.
namespace earshot {

/// It has no ways, unless the hero stands at a fork that the player has yet to hear.
Fork untold_fork(const Request& request);

void explore_floor(Request& request);
void study_thing(Request& request);
void search_around(Request& request);
void rest_a_while(Request& request);
void wait_turns(Request& request);

}  // namespace earshot
