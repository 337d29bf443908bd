#pragma once

#include "world/map/router.hpp"
#include "world/narration/trip.hpp"
#include "world/telling/voice.hpp"

namespace earshot {

/// The way that the hero went, in one sentence or `by_legs`.
Message tell_walk(const Voice& voice, const Trip& trip, bool by_legs);
/// Where or why it ended. It is empty where other facts show that.
Message tell_halt(const Voice& voice, const Trip& trip);
/// What lies on the only way somewhere, and makes it unsafe.
Message tell_barrier(const Voice& voice, std::optional<Point> barrier);
/// Where a fleeing hero is bound, by a path that is not empty.
Message tell_flight(const Voice& voice, const Path& path);

}  // namespace earshot
