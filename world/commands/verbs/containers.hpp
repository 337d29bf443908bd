#pragma once

// Containers, surfaces and lamps.

#include "world/commands/request.hpp"

namespace earshot {

bool names_a_holder(const Request& request, const NounPhrase& phrase);
void put_things(Request& request);
void lock_thing(Request& request);
void dial_code(Request& request);
void kindle_thing(Request& request);

// Each is false, having done nothing, if the words name nothing of its sort.
bool open_container(Request& request, const NounPhrase& phrase);
bool close_container(Request& request);
/// From the container that the command names, or from one that is carried.
bool take_out(Request& request);
/// For `use`.
bool toggle_lamp(Request& request);

/// Whether it is open, and what it holds.
Speech tell_inside(const Voice& voice, const KnownThing& holder);

}  // namespace earshot
