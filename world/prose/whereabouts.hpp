#pragma once

#include "world/map/router.hpp"
#include "world/prose/voice.hpp"

// What a sighted player reads off the map: doors, routes, the floor, and where monsters went.

namespace earshot {

/// "Door B, east, open, to room 2."
std::string tell_door(const Voice& voice, const KnownRoom& room, size_t door);
/// The same for the ways out of a corridor cell.
Speech tell_passages(const Voice& voice);

Speech tell_floor(const Voice& voice, int depth);
/// "Unexplored doors: 2A, 5C."
std::string tell_unexplored(const Voice& voice, int depth);
std::string tell_route(const Voice& voice, const Path& path);

/// The monsters of this floor that are out of view, the latest seen first.
std::vector<const Sighting*> remembered_monsters(const View& view);
std::string tell_last_seen(const Voice& voice, const Sighting& monster);

}  // namespace earshot
