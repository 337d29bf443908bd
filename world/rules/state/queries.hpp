#pragma once

#include "world/map/flight.hpp"
#include "world/map/router.hpp"
#include "world/rules/state/events.hpp"

// Questions about the true world. None of them changes it.

namespace earshot {

/// What a cell seems to be: a hidden door is rock, and a hidden trap is ground.
TerrainId apparent_terrain(const World& world, Point cell);
const TerrainKind& terrain_at(const World& world, Point cell);
const Cloud* cloud_at(const Floor& floor, Point cell);

/// A monster has none, since its kind has its strength.
int level_of(const World& world, const Creature& creature);
/// The sum over a creature's kind or calling, its statuses and its things.
int stat_of(const World& world, const Creature& creature, Stat stat);
Flags<Trait> traits_of(const World& world, const Creature& creature);
inline bool has_trait(const World& world, const Creature& creature, Trait trait) {
  return traits_of(world, creature).has(trait);
}
bool resists(const World& world, const Creature& creature, std::string_view name);
bool is_weak_to(const World& world, const Creature& creature, std::string_view element);
std::vector<const Power*> reflexes_of(const World& world, const Creature& creature,
                                      Occasion occasion);
/// In percent.
int speed_of(const World& world, const Creature& creature);
int hit_chance(int accuracy, int evasion);
Dice blow_of(const World& world, const Creature& creature);

/// Who is swallowed is in no cell, and reaches only what it is inside.
inline bool is_swallowed(const World& world, const Creature& creature) {
  return creature.is_hero() && world.swallowed;
}

/// The hero, or a monster of this floor, dead or alive.
Creature* find_creature(World& world, CreatureId id);
const Item* item_in_slot(const Creature& creature, Slot slot);
Label label_of(const World& world, const Item& item);
bool is_known(const World& world, const ItemKind& kind);

/// The living creatures in a cell: one on the ground, and one on the ceiling, at most.
std::vector<Creature*> creatures_at(World& world, Point cell);
/// Whether another creature is where `mover` would be in that cell.
bool is_taken(const World& world, const Creature& mover, Point cell);

/// Whether terrain does nothing to a creature with these traits.
bool is_untouched(Flags<Trait> traits, const TerrainKind& terrain);
/// Whether a creature could stand in a cell without harm, other creatures aside.
bool is_safe_for(const World& world, const Creature& creature, Point cell);
/// A diagonal move needs both cells beside it open.
bool cuts_corner(const World& world, Point from, Direction way);
/// The nearest free, safe cell that is joined to `near`.
std::optional<Point> free_cell_near(const World& world, const Creature& creature, Point near);
/// The cells that can be walked to from the floor's start with no key, search or harm.
Mask easily_reached(const Content& content, const FloorMap& map);
/// Those of them that a creature could be carried to, in reading order. On a vast floor they are
/// the ones near it that it could walk to.
std::vector<Point> landing_places(const World& world, const Creature& creature);

/// A blow reaches the eight neighbors, and a long one the next cell in line too.
bool is_within_blow(Point from, Point to, bool reaching, const Blocked& in_the_way);
bool can_strike(const World& world, const Creature& attacker, const Creature& target);

}  // namespace earshot
