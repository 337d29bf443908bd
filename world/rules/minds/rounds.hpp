#pragma once

// Those who walk from room to room, on a route or an errand.

#include "world/rules/state/world.hpp"

namespace earshot {

/// The first on this floor. Null if there is none.
const Creature* monster_named(const World& world, std::string_view name);
void set_route(World& world, const Creature& walker, const Strings& rooms);
/// It goes there, lingers, and then takes up any route again. False if this floor has no such room.
bool send_to(World& world, const Creature& walker, const std::string& room);

}  // namespace earshot
