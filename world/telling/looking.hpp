#pragma once

#include "world/telling/voice.hpp"

// What the hero sees: the bucket, the lines by direction, and captions.

namespace earshot {

/// In the `lean` lines by direction, harmless ground is told once, where it is nearest, and no line
/// holds only other rooms' doors. The `urgent` ones tell no things and no harmless ground at all.
enum class Detail : std::uint8_t { whole, lean, urgent };

/// All of `look`.
Speech tell_surroundings(const Voice& voice);

/// A room as a story tells it, with no measurements.
Speech tell_setting(const Voice& voice, const KnownRoom& room, bool entering, bool described,
                    const std::vector<const Sighting*>& people);
/// What is seen in or on a thing, and within that in turn. Empty if there is nothing.
Speech tell_held(const Voice& voice, const KnownThing& holder);

// The parts of a room that is told as a bucket.
Message tell_door_count(const Voice& voice, const KnownRoom& room);
/// That there are no monsters, or only these friends.
Message tell_company(const Voice& voice, const std::vector<const Sighting*>& friends);
Speech tell_contents(const Voice& voice, const KnownRoom& room);
/// Stairs, and then the other terrain by its nearest cell.
Message tell_features(const Voice& voice, const KnownRoom& room, bool hazards_only);
/// That it is dark, or partly out of sight.
Message tell_obscurity(const Voice& voice, const KnownRoom& room);
/// Which of its doors lead somewhere new.
Message tell_ways_on(const Voice& voice, const KnownRoom& room);

/// "You are in room 6." and the like, with no size.
Message tell_place(const Voice& voice, bool entering = false);

/// The same, with the size of a room.
Message tell_heading(const Voice& voice, bool entering);

/// Who is within reach, and then a line for each direction that holds something.
Speech tell_by_direction(const Voice& voice, Detail detail = Detail::whole);
/// The same without the doors, which a caption tells.
Speech tell_things_by_direction(const Voice& voice);
Speech tell_direction(const Voice& voice, Direction direction);

/// The way that the hero faces.
Speech tell_ahead(const Voice& voice);

/// The things of the hero's room, or those in view when there is no room to take in.
std::vector<const KnownThing*> things_at_hand(const View& view);
/// Each kind by name, nearest first.
Messages name_things(const Voice& voice, const std::vector<const KnownThing*>& things);

}  // namespace earshot
