#pragma once

#include "world/senses/knowledge.hpp"

// How the hero comes to know terrain, and rooms come by their numbers and letters.

namespace earshot {

/// Learns the cells in `sight`, and those beside them. Adds the stairs that are new to `stairs`.
void learn_terrain(const World& world, const Sightlines& sight, KnownFloor& known,
                   std::vector<Point>& stairs);

/// Learns the whole floor, hidden doors aside. Returns how many rooms were new.
int learn_whole_floor(const World& world, KnownFloor& known);

/// Gives letters to the known doors of a room that have none. `near` spares searching a huge room.
void letter_doors(const Content& content, const KnownFloor& known, KnownRoom& room,
                  std::optional<Rect> near = {});
/// One who has seen both ends of a way, and now its room, need not walk it to know how it runs.
void join_up_way(const World& world, KnownFloor& known, RoomId room);

}  // namespace earshot
