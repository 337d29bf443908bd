#pragma once

// Where things are, when some are inside others.

#include "world/rules/state/world.hpp"

namespace earshot {

/// What an item is directly in or on. Null if it is loose, or is not among these.
template <class Items>
auto* holder_of(Items& items, ItemId id) {
  return find_within(
      items, [id](const Item& one) { return std::ranges::count(one.contents, id, &Item::id) > 0; });
}
/// The loose item that it is, or is within.
const Item* outermost(const std::vector<Item>& items, ItemId id);
/// How many containers it is within.
int depth_within(const std::vector<Item>& items, ItemId id);
/// How many levels of containers it has within it.
int depth_of_contents(const Item& item);

/// Carried by the hero, or anywhere on the floor.
template <class AnyWorld>
auto* item_with_id(AnyWorld& world, ItemId id) {
  auto* carried = world.hero.carried(id);
  return carried != nullptr ? carried : find_item(world.floor().things, id);
}
/// The same for the first of a kind.
template <class AnyWorld>
auto* item_named(AnyWorld& world, std::string_view name) {
  const auto is_one = [name](const Item& item) { return item.kind->name == name; };
  auto* carried = find_within(world.hero.pack, is_one);
  return carried != nullptr ? carried : find_within(world.floor().things, is_one);
}

bool is_in_state(const Item& item, std::string_view state);
/// False if it has no such state.
bool set_state(Item& item, std::string_view state);
/// In use, if `in_use`, and otherwise anywhere but in a container.
bool has_on_show(const Creature& bearer, std::string_view name, bool in_use);
/// Of a ware. Absent if it has no end.
std::optional<int> stock_left(const World& world, CreatureId seller, const ItemKind& ware);

}  // namespace earshot
