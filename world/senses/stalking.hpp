#pragma once

#include "world/map/router.hpp"
#include "world/senses/view.hpp"

// The odds of creeping up on a monster.

namespace earshot {

/// As far as the hero can tell, a stab would catch it.
bool seems_off_guard(const View& view, const Sighting& monster);
/// The chance in tenths of going unnoticed by any in view, if they stay put.
int odds_of_sneaking(const View& view, const Path& path);
/// The same for getting to a monster. Absent if it is on its guard, or there is no way.
std::optional<int> odds_of_a_stab(const View& view, const Sighting& monster);
/// To a new way out of the room that the nearest enemy is in.
std::optional<Path> route_past(const View& view);

/// Whether the hero has been sneaking or hiding, and no enemy in view has seen through it.
bool is_still_unnoticed(const View& view);

}  // namespace earshot
