#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

/// Makes the world's present floor. It depends on the seed and the content, and on nothing
/// that has happened in play.
void make_floor(World& world);

/// Fills in a new world, and brings the hero to its first floor. `world.content` must be set.
void begin_world(Scene& scene, const Campaign& campaign, const Calling* calling,
                 std::uint64_t seed);

/// After a death: the checkpoint's floor is made anew, and the hero comes to it as before, healed.
void restart_floor(Scene& scene);

/// Gives the floor an empty map of this size.
void reset_floor(World& world, int width, int height);
/// Finds the floor's rooms from the shape of its ground.
void survey_rooms(World& world);
/// Records that the room within `bounds` is a named one.
void name_room(FloorMap& map, Rect bounds, const RoomKind& kind);

void generate_floor(World& world, Random& random);

}  // namespace earshot
