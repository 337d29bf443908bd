#pragma once

#include "world/rules/actions/actions.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

/// A creature in the middle of an action. Each `operator()` returns the turns that it took.
struct Doer {
  Scene& scene;
  World& world;
  Creature& me;

  // In actions.cpp.
  int operator()(const action::Step& step);
  int operator()(const action::Open& open);
  int operator()(const action::Close& close) const;
  int operator()(const action::Climb& /*climb*/);
  int operator()(const action::Wait& /*wait*/) const { return 1; }
  int operator()(const action::Search& /*search*/);
  int operator()(const action::Survey& /*survey*/);
  int operator()(const action::Strike& blow);
  int operator()(const action::Bar& bar) const;
  int operator()(const action::Rest& /*rest*/) const { return 1; }

  // In stealth.cpp.
  int operator()(const action::Hide& /*hide*/);

  // In windups.cpp.
  int operator()(const action::Release& /*release*/);
  int operator()(const action::Brace& /*brace*/) const;
  int operator()(const action::Jab& jab);

  // In abilities.cpp.
  int operator()(const action::Learn& lesson);

  // In means.cpp.
  int operator()(const action::Use& use);

  // In pack_verbs.cpp.
  int operator()(const action::RunCommand& run);
  int operator()(const action::Handle& handle);
  int operator()(const action::React& reaction);
  // In containers.cpp.
  int operator()(const action::OpenThing& open);
  int operator()(const action::CloseThing& close);
  int operator()(const action::Put& put);

  // In people.cpp.
  int operator()(const action::Talk& talk);
  int operator()(const action::Ask& ask);
  int operator()(const action::Answer& answer);
  int operator()(const action::Give& give);
  int operator()(const action::Buy& buy);
  int operator()(const action::Sell& sell);
  int operator()(const action::Order& order);

  // In things.cpp.
  int operator()(const action::Take& take);
  int operator()(const action::Drop& drop);
  int operator()(const action::Equip& equip);
  int operator()(const action::Unequip& unequip);
  int operator()(const action::Study& study);
  int operator()(const action::Kindle& kindle);

  // In missiles.cpp.
  int operator()(const action::Throw& hurl);
  int operator()(const action::Shoot& shoot);

  bool swallowed() const { return is_swallowed(world, me); }
  /// Takes no turn. A monster's failures are its own affair.
  int refuse(DeedKind why = DeedKind::unable, std::optional<Point> place = {}) const {
    if (me.is_hero()) scene.emit(Deed{.kind = why, .who = Actor::of(me), .place = place});
    return 0;
  }
  int shut(Point door, const std::string& becomes, DeedKind how) const;
  void tell_of(const Item& item, DeedKind kind, int count = 1) const;
  /// The hero learns from what it does, or sees done.
  void learn(const ItemKind& kind) const;
  Creature* other_at(Point cell) const;
  /// Underfoot, or anywhere in the same room.
  bool is_at_hand(Point cell) const;
  /// Null unless it is carried or at hand, and in nothing that is shut.
  Item* within_reach(ItemId id) const;
  /// Null unless it is perceived.
  Creature* perceived(CreatureId id) const;
  /// The same, and null too if it can do nothing.
  Creature* listener(CreatureId id) const;
  /// The same, and null too unless things can pass between the two.
  Creature* receiver(CreatureId id) const;
  /// Lays a thing down, unless the ground would destroy it.
  void let_fall(Item item, Point at) const;
};

Cause cause_of(const ItemKind& kind);

}  // namespace earshot
