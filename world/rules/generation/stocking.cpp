#include "world/rules/generation/stocking.hpp"

#include <functional>

#include "world/rules/minds/behaviors.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int most_monsters_on_a_floor = 2000;
constexpr int most_separate_items = 100;
constexpr int largest_stack = 1'000'000;

/// Things with a history of their own never merge.
bool is_stackable(const ItemKind& kind) {
  return !kind.charged() && kind.cooldown == 0 && kind.slot == Slot::none && !kind.hooks.any() &&
         !kind.fixed && kind.role.passages.empty() && !kind.holds_things() && kind.states.empty();
}

bool merge_into(std::vector<Item>& items, Item& item, bool lying) {
  const auto stack = std::ranges::find_if(items, [&](const Item& other) {
    return other.kind == item.kind &&
           (!lying || (other.at == item.at && other.hanging == item.hanging));
  });
  if (stack == items.end() || !is_stackable(*item.kind)) return false;
  stack->count = std::min(stack->count + item.count, largest_stack);
  item.id = stack->id;
  return true;
}

const ItemKind* placed_item(const World& world, Random& random, const std::string& name) {
  if (const ItemKind* named = world.content->items.find(name)) return named;
  const std::string item_class =
      name.substr(std::min(name.size(), std::string_view("any ").size()));
  return random.weighted(world.content->items.all(), [&](const ItemKind& kind) {
    return item_class == "item" || kind.class_name == item_class
               ? kind.habitat.weight_at(world.difficulty())
               : 0;
  });
}

std::vector<Item> make_empty_items(World& world, Random& random, const Placement& placement) {
  std::vector<Item> items;
  if (!random.percent(placement.chance)) return items;
  const int wanted = placement.count ? placement.count->roll(random) : 1;
  const bool named = world.content->items.find(placement.name) != nullptr;
  for (int made = 0; made < std::min(wanted, most_separate_items); ++made) {
    const ItemKind* kind = placed_item(world, random, placement.name);
    if (kind == nullptr) break;
    Item& item =
        items.emplace_back(Item{.id = ++world.last_id, .kind = kind, .hanging = placement.hanging});
    item.lid = kind->lid;
    item.state = kind->state_named(kind->first_state);
    item.charges = kind->charges.roll(random);
    if (!is_stackable(*kind)) continue;
    item.count = named && placement.count ? wanted : std::max(1, kind->count.roll(random));
    if (named) break;
  }
  return items;
}

}  // namespace

const MonsterKind* random_monster(const World& world, Random& random) {
  return random.weighted(world.content->monsters.all(), [&](const MonsterKind& kind) {
    return kind.habitat.weight_at(world.difficulty());
  });
}

void equip_with(World& world, Random& random, Creature& bearer, const Placements& things) {
  for (const Placement& placement : things) {
    for (Item& item : make_items(world, random, placement)) {
      const Slot slot = item.kind->slot;
      item.in_use = slot != Slot::none && item_in_slot(bearer, slot) == nullptr;
      add_to_pack(bearer, std::move(item));
    }
  }
}

Creature* spawn_monster(World& world, const MonsterKind& kind, Point near) {
  Creature monster{
      .id = world.last_id + 1, .kind = &kind, .health = kind.health, .max_health = kind.health};
  if (count_of(world.floor().monsters) >= most_monsters_on_a_floor) return nullptr;
  const bool fits = is_safe_for(world, monster, near) && !is_taken(world, monster, near);
  const auto cell = fits ? near : free_cell_near(world, monster, near);
  if (!cell) return nullptr;
  ++world.last_id;
  monster.at = monster.home = monster.goal = *cell;
  start_behaving(monster);
  // Dice of its own, so that a floor depends on nothing that happened in play.
  const int place = (cell->y * max_map_side) + cell->x;
  Random dice = Random::stream(world.seed, static_cast<std::uint64_t>(place));
  equip_with(world, dice, monster, kind.carries);
  return &world.floor().monsters.add(std::move(monster));
}

std::vector<Item> make_items(World& world, Random& random, const Placement& placement) {
  std::vector<Item> items = make_empty_items(world, random, placement);
  for (Item& item : items) fill(world, random, item);
  return items;
}

void fill(World& world, Random& random, Item& holder) {
  // A bag may hold its own kind, so there must be an end to it.
  constexpr int most_inside = 200;
  const int last_id = world.last_id + most_inside;
  const std::function<void(Item&, int)> fill_one = [&](Item& one, int depth) {
    for (const Placement& placement : one.kind->holds) {
      if (world.last_id >= last_id || depth == deepest_nesting / 2) return;
      for (Item& item : make_empty_items(world, random, placement)) {
        fill_one(item, depth + 1);
        put_inside(one, std::move(item));
      }
    }
  };
  holder.is_unfilled = false;
  if (!holder.kind->holds.empty()) fill_one(holder, 0);
}

void put_inside(Item& holder, Item item) {
  item.at = {};
  item.hanging = false;
  if (!merge_into(holder.contents, item, false)) holder.contents.push_back(std::move(item));
}

void give_to_hero(Scene& scene, const Placement& placement) {
  World& world = scene.world;
  for (Item& item : make_items(world, world.random, placement)) {
    scene.emit(Deed{
        .kind = DeedKind::received, .who = Actor::of(world.hero), .thing = label_of(world, item)});
    add_to_pack(world.hero, std::move(item));
  }
}

ItemId add_to_pack(Creature& bearer, Item item) {
  item.at = {};
  item.hanging = item.dropped = false;
  if (merge_into(bearer.pack, item, false)) return item.id;
  return bearer.pack.emplace_back(std::move(item)).id;
}

Item take_out_of(World& world, std::vector<Item>& items, ItemId id, int count) {
  Item* holder = holder_of(items, id);
  std::vector<Item>& list = holder != nullptr ? holder->contents : items;
  const auto stack = std::ranges::find(list, id, &Item::id);
  Item taken = *stack;
  taken.in_use = taken.stolen = false;
  if (count >= stack->count) {
    list.erase(stack);
    return taken;
  }
  stack->count -= count;
  taken.id = ++world.last_id;
  taken.count = count;
  return taken;
}

Item part_with(World& world, Creature& bearer, ItemId id, int count) {
  Item item = take_from_pack(world, bearer, id, count);
  if (item.lid == Lid::locked) return item;
  for (Item& held : std::exchange(item.contents, {})) add_to_pack(bearer, std::move(held));
  return item;
}

int number_carried(const Creature& bearer, const ItemKind& kind) {
  int count = 0;
  for (const Item* item : all_on_show(bearer.pack, Lid::shut))
    count += item->kind == &kind ? item->count : 0;
  return count;
}

bool take_carried(World& world, Creature& bearer, const ItemKind& kind, int count) {
  if (number_carried(bearer, kind) < count) return false;
  const auto is_one = [&](const Item& item) { return item.kind == &kind; };
  while (count > 0)
    count -= part_with(world, bearer, find_within(bearer.pack, is_one, Lid::shut)->id, count).count;
  return true;
}

bool turn_key(World& world, Creature& bearer, const ItemKind& key) {
  return world.is_story() ? number_carried(bearer, key) > 0 : take_carried(world, bearer, key, 1);
}

void lay_down(World& world, Item item, Point at) {
  item.at = at;
  world.work.spend(world.floor().things.size(), Work::record_scanned);
  if (!merge_into(world.floor().things, item, true))
    world.floor().things.push_back(std::move(item));
}

void deal_looks(World& world) {
  Random random = Random::stream(world.seed, 0);
  for (const ItemKind& kind : world.content->items.all()) {
    if (!kind.unidentified || world.lore.contains(kind.name)) continue;
    Strings looks = world.content->class_of(kind).looks;
    for (const auto& dealt : world.lore) std::erase(looks, dealt.second.look);
    world.lore_to_change(kind).look = looks.empty() ? "" : random.pick(looks);
  }
}

void identify(Scene& scene, const ItemKind& kind) {
  if (is_known(scene.world, kind)) return;
  scene.world.lore_to_change(kind).known = true;
  scene.emit(
      Deed{.kind = DeedKind::identified, .who = Actor::of(scene.world.hero), .thing = {&kind}});
}

}  // namespace earshot
