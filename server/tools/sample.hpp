#pragma once

#include "world/rules/state/world.hpp"

namespace earshot {

/// A world that holds one floor, just made, with the hero at its start.
World sample_floor(const Content& content, const FloorKind& floor, std::uint64_t seed);

/// Warnings of what shows only in a drawn or described floor that has been furnished.
Faults survey_floor(const Content& content, const FloorKind& floor);

/// Whether a placement names it: of any terrain, or of one.
bool is_led_to(const Content& content, const FloorKind& floor, std::string_view by = {});

/// A floor that is nothing but a named room, to try that out on.
FloorKind floor_of_one_room(const RoomKind& room);

}  // namespace earshot
