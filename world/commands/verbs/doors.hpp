#pragma once

#include "world/commands/request.hpp"

namespace earshot {

void open_door_or_fixture(Request& request);
void close_door(Request& request);
void bar_door(Request& request);
void peek_through(Request& request);

}  // namespace earshot
