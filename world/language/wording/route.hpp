#pragma once

#include "world/language/grammar/voice.hpp"
#include "world/map/router.hpp"

namespace earshot {

/// A way by its doors, rooms and choices, and by its legs where a room cannot be crossed straight.
std::string tell_route(const Voice& voice, const Path& path);

}  // namespace earshot
