#pragma once

#include "world/telling/voice.hpp"

// Where doors lead, how a floor hangs together, and where the hero and others are.

namespace earshot {

/// "room 2", "rooms 2 and 5".
Message room_numbers(const Voice& voice, const std::vector<const KnownRoom*>& rooms);

/// "Door A, north, closed, unexplored."
Message tell_door(const Voice& voice, const KnownRoom& room, size_t door);
/// A line for each door. Unless `all` are asked for, only those that matter most, and an offer.
Speech tell_doors(const Voice& voice, const KnownRoom& room, bool all);
/// The same for the ways on from a corridor.
Speech tell_passages(const Voice& voice);
/// The rooms that the hero's corridor runs between, if two or more are known.
Message tell_corridor_ends(const Voice& voice);
/// The place, and in a big room how far its walls are.
Speech tell_position(const Voice& voice);

Message tell_unexplored(const Voice& voice, FloorId id);
/// Where some stairs or a portal are, and where they lead if that has a name.
Message tell_way_off(const Voice& voice, Place place);
Speech tell_floor(const Voice& voice, FloorId id, bool all);

/// Those out of view, the latest seen first.
std::vector<const Sighting*> remembered_monsters(const View& view);
Message tell_last_seen(const Voice& voice, const Sighting& monster);

}  // namespace earshot
