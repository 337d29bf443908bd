#pragma once

#include "world/prose/voice.hpp"

// What the hero sees: the bucket, the lines by direction, and captions.

namespace earshot {

/// In the `lean` lines by direction, harmless ground is told once, where it is nearest, and no line
/// holds only other rooms' doors.
enum class Detail : std::uint8_t { whole, lean };

/// All of `look`. With `entering`, a room is told as it is on stepping in.
Speech tell_surroundings(const Voice& voice, bool entering = false, Detail detail = Detail::whole);
/// What is worth hearing again of a known room: its things, stairs, hazards and unexplored doors.
Speech tell_reminders(const Voice& voice);
/// "You are in room 6." and the like, with no size.
std::string tell_place(const Voice& voice, bool entering = false);

/// The same, with the size of a room.
std::string tell_heading(const Voice& voice, bool entering);

/// Who is within reach, and then a line for each direction that holds something.
Speech tell_by_direction(const Voice& voice, Detail detail = Detail::whole);
/// The same without the doors, and with no line that would hold only doors.
Speech tell_things_by_direction(const Voice& voice);
Speech tell_direction(const Voice& voice, Direction direction);
/// How many entries the lines by direction would hold.
int entries_by_direction(const Voice& voice, Detail detail);

/// The way that the hero faces.
Speech tell_ahead(const Voice& voice);

/// The things of the hero's room, or those in view when there is no room to take in.
std::vector<const KnownThing*> things_at_hand(const View& view);
/// Each kind by name, nearest first.
std::vector<Words> name_things(const Voice& voice, const std::vector<const KnownThing*>& things);

/// The letters of a room's unexplored doors.
std::vector<Words> unexplored_doors(const Voice& voice, const KnownRoom& room);
/// "A, B, C": with commas only, since a lone A before "and" is spoken badly.
Words letter_list(const std::vector<Words>& letters);

}  // namespace earshot
