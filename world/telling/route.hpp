#pragma once

#include "world/map/router.hpp"
#include "world/telling/voice.hpp"

namespace earshot {

/// A way by its doors, rooms and choices, and by its legs where a room cannot be crossed straight.
Message tell_route(const Voice& voice, const Path& path);

}  // namespace earshot
