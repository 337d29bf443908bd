#pragma once

#include "world/rules/state/scene.hpp"

// Making monsters and items, and moving items between packs and the ground.

namespace earshot {

/// One that lives at the current depth, by rarity; null if none does.
const MonsterKind* random_monster(const World& world, Random& random);
/// Puts a monster at or near a cell. Null if there is no room for it.
Creature* spawn_monster(World& world, const MonsterKind& kind, Point near);

/// The items that a placement stands for: none, if its chance fails.
std::vector<Item> make_items(World& world, Random& random, const Placement& placement);

/// It wields or wears the first for each slot.
void equip_with(World& world, Random& random, Creature& bearer, const Placements& things);
/// Makes what a placement stands for, puts it in the hero's pack, and tells of it.
void give_to_hero(Scene& scene, const Placement& placement);
/// Returns the id of the stack that it joined.
ItemId add_to_pack(Creature& bearer, Item item);
/// Gives a container or a surface what its kind holds.
void fill(World& world, Random& random, Item& holder);
void put_inside(Item& holder, Item item);
/// Splits `count` off a stack that is among some items, or within one.
Item take_out_of(World& world, std::vector<Item>& items, ItemId id, int count);
inline Item take_from_pack(World& world, Creature& bearer, ItemId id, int count) {
  return take_out_of(world, bearer.pack, id, count);
}
/// The same for one that is gone for good. What it held is kept, unless it is locked.
Item part_with(World& world, Creature& bearer, ItemId id, int count);
/// Those in a locked container do not count.
int number_carried(const Creature& bearer, const ItemKind& kind);
/// Takes all that many, or with too few none, and says which.
bool take_carried(World& world, Creature& bearer, const ItemKind& kind, int count);
/// False for want of it. It stays in the lock, but for in a story.
bool turn_key(World& world, Creature& bearer, const ItemKind& key);
void lay_down(World& world, Item item, Point at);

/// Gives each unidentified kind that has no look one of its class's. The seed decides which.
void deal_looks(World& world);
void identify(Scene& scene, const ItemKind& kind);

}  // namespace earshot
