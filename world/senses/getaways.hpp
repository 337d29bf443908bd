#pragma once

#include "world/map/router.hpp"
#include "world/senses/view.hpp"

// Ways out of trouble, worked out from the hero's knowledge alone.

namespace earshot {

/// The way to the nearest spot where one enemy at most can reach, out of the line of fire if one is
/// near.
std::optional<Path> find_retreat(const View& view);

/// The spot that puts the most ground between the hero and the enemy, stairs preferred.
std::optional<Point> find_refuge(const View& view);
/// It keeps clear of enemies, and out of any guardian's room.
std::optional<Path> route_to_refuge(const View& view, Point refuge);

/// Under an announced attack, or on ground or in a cloud that harms.
bool is_in_harms_way(const View& view);
/// The step clear of all that is announced, and of any harmful cloud, that leaves the hero open to
/// the least harm. Of equals, it is the one nearest to `toward`.
std::optional<Direction> best_dodge(const View& view, Point toward);

}  // namespace earshot
