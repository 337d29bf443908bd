#pragma once

#include "world/rules/state/scene.hpp"

// The one clock of a run, and the ways that it takes.

namespace earshot {

/// The hero is warned of the hunt this many turns before it comes.
inline constexpr int clock_warning = 60;

/// The hearing that it takes, at a fork, to tell a prize at all, to count and name, and to hear
/// all.
inline constexpr int dull_ear = -6;
inline constexpr int keen_ear = 4;
inline constexpr int perfect_ear = 8;

/// Adds a new floor's turns to those that were spared or owed. It always gives a start.
void wind_clock(World& world);
/// Puts the clock on, or back, with any warning or hunter that this brings.
void advance_clock(Scene& scene, int turns);

/// Its room and its corridors.
Mask ground_of(const FloorMap& map, const Way& way);
/// The hero has neither entered it nor lost it.
bool is_open(const Floor& floor, const Way& way);
/// Walls up the ways that the hero has not chosen, unless none has been. Returns their doors.
std::vector<Point> take_ways_left(World& world);
/// The hero can have all of a fork's ways but one.
void note_way_entered(Scene& scene, RoomId room);
/// Null if nothing lies there.
const Item* prize_of(const Floor& floor, RoomId room);

}  // namespace earshot
