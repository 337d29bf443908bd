#pragma once

#include "world/map/router.hpp"
#include "world/rules/events.hpp"

// Questions about the true world. None of them changes it.

namespace earshot {

/// What a cell seems to be: a hidden door is rock, and a hidden trap is ground.
TerrainId apparent_terrain(const World& world, Point cell);
const TerrainKind& terrain_at(const World& world, Point cell);
const Cloud* cloud_at(const Floor& floor, Point cell);

/// The sum over a creature's kind or calling, its statuses and its things.
int stat_of(const World& world, const Creature& creature, Stat stat);
Flags<Trait> traits_of(const World& world, const Creature& creature);
inline bool has_trait(const World& world, const Creature& creature, Trait trait) {
  return traits_of(world, creature).has(trait);
}
bool resists(const World& world, const Creature& creature, std::string_view name);
bool is_weak_to(const World& world, const Creature& creature, std::string_view element);
/// In percent.
int speed_of(const World& world, const Creature& creature);
int hit_chance(int accuracy, int evasion);
Dice blow_of(const World& world, const Creature& creature);

/// The hero, or a monster of this floor, dead or alive.
Creature* find_creature(World& world, CreatureId id);
Item* find_carried(World& world, ItemId id);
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

/// How many steps off the hero can make out a cell that is in a clear line.
int range_of_sight(const World& world, bool dark);
bool hero_sees(const World& world, Point cell);
/// By sight, touch or telepathy.
bool hero_perceives(const World& world, const Creature& monster);
bool hero_sees(const World& world, const Creature& monster);

/// How far sound has to go from `from`, to each cell within `loudness`. Closed doors muffle it.
Router spread_sound(const World& world, Point from, int loudness);

}  // namespace earshot
