#include "world/rules/state/holdings.hpp"

namespace earshot {

const Item* outermost(const std::vector<Item>& items, ItemId id) {
  const auto found = std::ranges::find_if(items, [id](const Item& item) {
    return item.id == id || find_item(item.contents, id) != nullptr;
  });
  return found == items.end() ? nullptr : &*found;
}

int depth_within(const std::vector<Item>& items, ItemId id) {
  const Item* holder = holder_of(items, id);
  return holder == nullptr ? 0 : 1 + depth_within(items, holder->id);
}

int depth_of_contents(const Item& item) {
  int depth = 0;
  for (const Item& held : item.contents) depth = std::max(depth, 1 + depth_of_contents(held));
  return depth;
}

bool is_in_state(const Item& item, std::string_view state) {
  if (state == (item.state != nullptr ? item.state->name : plain_state)) return true;
  // What is locked is shut too.
  return item.kind->container &&
         (state == name_in(lid_names, item.lid) ||
          (item.lid == Lid::locked && state == name_in(lid_names, Lid::shut)));
}

bool set_state(Item& item, std::string_view state) {
  if (state == plain_state || item.kind->state_named(state) != nullptr) {
    item.state = item.kind->state_named(state);
    return true;
  }
  const auto lid = std::ranges::find(lid_names, state);
  if (lid == lid_names.end() || !item.kind->closes) return false;
  item.lid = static_cast<Lid>(lid - lid_names.begin());
  return true;
}

bool has_on_show(const Creature& bearer, std::string_view name, bool in_use) {
  return std::ranges::any_of(bearer.pack, [&](const Item& item) {
    return item.kind->name == name && (item.in_use || !in_use);
  });
}

std::optional<int> stock_left(const World& world, CreatureId seller, const ItemKind& ware) {
  const Creature* trader = world.floor().monsters.find(seller);
  if (trader == nullptr) return std::nullopt;
  const Prices& stock = trader->kind->stock;
  const auto listed = std::ranges::find(stock, ware.name, &Prices::value_type::first);
  if (listed == stock.end()) return std::nullopt;
  const auto agenda = world.story.agendas.find(seller);
  const bool has_sold =
      agenda != world.story.agendas.end() && agenda->second.sold.contains(ware.name);
  return std::max(0, listed->second - (has_sold ? agenda->second.sold.at(ware.name) : 0));
}

}  // namespace earshot
