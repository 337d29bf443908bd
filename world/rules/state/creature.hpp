#pragma once

#include "world/content/model/content.hpp"
#include "world/content/model/value.hpp"

// Creatures and the things that they carry, as plain data.

namespace earshot {

using CreatureId = int;
using ItemId = int;
inline constexpr CreatureId nobody = 0;
inline constexpr CreatureId hero_id = 1;

struct Item {
  ItemId id = 0;
  const ItemKind* kind = nullptr;
  /// Where it lies. It means nothing while it is carried.
  Point at;
  int count = 1;
  int charges = 0;
  int enchantment = 0;
  int ready_turn = 0;
  bool in_use = false;
  bool hanging = false;
  /// The hero put it down on purpose, so `explore` leaves it.
  bool dropped = false;
  /// Its bearer is making off with it.
  bool stolen = false;
  Lid lid = Lid::open;
  bool has_key_in_lock = false;
  /// It has not yet been given what its kind holds, as in a save of format 2.
  bool is_unfilled = false;
  const ThingState* state = nullptr;
  std::vector<Item> contents;
  Value memory;

  /// Whether it gives its qualities to whoever carries it.
  bool active() const { return in_use || kind->slot == Slot::none; }
};

/// Containers within containers.
inline constexpr int deepest_nesting = 12;

/// The first that `test` accepts, among some items and within those no tighter than `through`.
template <class Items, class Test>
auto find_within(Items& items, Test test, Lid through = Lid::locked) -> decltype(items.data()) {
  for (auto& item : items) {
    if (test(item)) return &item;
  }
  for (auto& item : items) {
    auto* found = item.contents.empty() || item.lid > through
                      ? nullptr
                      : find_within(item.contents, test, through);
    if (found != nullptr) return found;
  }
  return nullptr;
}

template <class Items>
auto* find_item(Items& items, ItemId id, Lid through = Lid::locked) {
  return find_within(items, [id](const Item& item) { return item.id == id; }, through);
}

/// Those items, and all that can be seen within them.
inline std::vector<const Item*> all_on_show(const std::vector<Item>& items,
                                            Lid through = Lid::open) {
  std::vector<const Item*> all;
  all.reserve(items.size());
  find_within(items, [&](const Item& item) { return all.emplace_back(&item) == nullptr; }, through);
  return all;
}

struct Condition {
  const StatusKind* kind = nullptr;
  int turns = 0;
};

enum class Mood : std::uint8_t { idle, asleep, searching, hunting };

/// What a companion is about. Any other creature has `none`.
enum class Orders : std::uint8_t { none, unmet, follow, stay, attack };

/// How a creature carries itself, until its next action.
enum class Posture : std::uint8_t { plain, sneaking, hidden, braced, resting, walking };

/// An ability that has been learned.
struct Talent {
  const Ability* kind = nullptr;
  int ready_turn = 0;
};

/// Where a power is pointed.
struct Aim {
  Direction heading = Direction::north;
  /// Absent when only a direction was given.
  std::optional<Point> target;

  static Aim at(Point from, Point to) {
    return {from == to ? Direction::north : arc(from, to), to};
  }
};

/// A big attack that has been announced, and lands on a later turn.
struct Windup {
  int power = 0;
  int turn = 0;
  Aim aim;
};

struct Creature {
  CreatureId id = nobody;
  /// Null for the hero.
  const MonsterKind* kind = nullptr;
  /// A monster is moved only by its Roster.
  Point at;
  int health = 1;
  int max_health = 1;
  int might = 0;
  /// Counts toward the next point of health regained.
  int recovery = 0;
  std::vector<Condition> conditions;
  std::vector<Item> pack;
  std::vector<Talent> talents;
  Posture posture = Posture::plain;

  Mood mood = Mood::idle;
  Orders orders = Orders::none;
  /// Whom it is hunting.
  CreatureId target = nobody;
  /// A monster that it has fallen out with.
  CreatureId grudge = nobody;
  Point goal;
  Point home;
  Duty duty = Duty::none;
  /// The other end of its patrol.
  Point beat;
  /// Turns until it gives up the chase or the search.
  int patience = 0;
  int energy = 0;
  /// Moves for which it still backs away.
  int backing_off = 0;
  int lines_said = 0;
  /// Using a power gives it away until this turn, even in the dark.
  int exposed_until = 0;
  /// It has driven the hero back with a big attack, and will not again before this turn, or a
  /// wound.
  int relents_until = 0;
  bool provoked = false;
  bool lurking = false;
  bool summoned = false;
  bool fleeing = false;
  /// The turn on which each of its powers is ready.
  std::vector<int> ready_turns;
  std::optional<Windup> windup;
  Value memory;

  bool is_hero() const { return kind == nullptr; }
  bool is_companion() const { return orders > Orders::unmet; }
  bool is_of_the_party() const { return is_hero() || is_companion(); }
  /// It has lost its nerve, or is making off with something.
  bool is_on_the_run() const { return fleeing || std::ranges::any_of(pack, &Item::stolen); }
  bool alive() const { return health > 0; }
  bool hunts(CreatureId quarry) const {
    return alive() && mood == Mood::hunting && target == quarry;
  }
  bool behaves(Behavior behavior) const { return kind != nullptr && kind->behavior.has(behavior); }
  /// The power that it has announced.
  const Power* readied() const {
    return windup && kind != nullptr && windup->power < count_of(kind->powers)
               ? &kind->powers[static_cast<size_t>(windup->power)]
               : nullptr;
  }
  /// In a bag or not.
  Item* carried(ItemId item) { return find_item(pack, item); }
  const Item* carried(ItemId item) const { return find_item(pack, item); }
};

}  // namespace earshot
