#pragma once

#include "world/rules/state/world.hpp"

// What any creature can sense. The hero and the monsters go by the same rules.

namespace earshot {

Sightlines lines_from(const World& world, Point origin);
/// No rock, closed door or smoke lies between two cells, which are within the range of sight.
bool in_clear_line(const World& world, Point one, Point other);
/// How many steps off a creature can make out a cell that is in a clear line.
int range_of_sight(const World& world, const Creature& observer, bool dark);

/// In a story, a dark room hides its things and its people from a hero with no light, and the hero
/// from them. Its doors can be felt for.
bool is_in_pitch_dark(const World& world);
bool perceives(const World& world, const Creature& observer, Point place);
/// By sight, touch, ear or telepathy.
bool perceives(const World& world, const Creature& observer, const Creature& other);
bool sees(const World& world, const Creature& observer, const Creature& other);

}  // namespace earshot
