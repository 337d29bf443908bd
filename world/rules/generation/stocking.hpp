#pragma once

#include <functional>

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
/// Splits `count` off a stack that is carried.
Item take_from_pack(World& world, Creature& bearer, ItemId id, int count);
int number_carried(const Creature& bearer, const ItemKind& kind);
/// Takes all that many, or with too few none, and says which.
bool take_carried(World& world, Creature& bearer, const ItemKind& kind, int count);
void lay_down(World& world, Item item, Point at);

/// Gives each unidentified kind that has no look one of its class's. The seed decides which.
void deal_looks(World& world);
void identify(Scene& scene, const ItemKind& kind);

}  // namespace earshot
