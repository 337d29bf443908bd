#pragma once

#include <span>

#include "world/rules/minds/behaviors.hpp"
#include "world/rules/minds/legs.hpp"

namespace earshot {

/// Decides one action of one monster. Its behaviors are asked at each moment, and see all of this.
class Mind {
 public:
  /// Unless it is `thoughtful`, it goes straight on and strikes, but uses no power.
  Mind(Scene& its_scene, Creature& monster, bool is_thoughtful,
       std::span<const CreatureId> companions);

  void act();

  /// Whom it is hunting. There is one at each moment of a fight.
  Creature& foe() const { return *foe_; }
  int gap() const { return distance(me.at, foe_->at); }
  bool senses_foe() const;
  /// Raises the alarm, if it can.
  bool cry_out();
  void tell(DeedKind kind) { scene.tell(kind, me); }

  Scene& scene;
  World& world;
  Creature& me;
  const Flags<Trait> traits;
  const bool thoughtful;
  Legs legs;

 private:
  bool ask_behaviors(BehaviorRule::Moment BehaviorRule::* moment);
  Creature* nearest_enemy() const;
  int notice_chance(const Creature& enemy) const;
  bool watch();
  void keep_up_hunt(Creature* sensed);
  void search();
  void fight();
  void melee();
  /// Steps clear of what its foe has announced, or braces. False if it is in no danger of that.
  bool answer_warning();
  /// Runs its `on_turn`, and says whether that leaves it nothing more to do.
  bool is_spent_by_hook();

  // In duties.cpp.
  bool find_body();
  void do_duty();

  // In rounds.cpp. The first two are false if it has nowhere to go.
  bool make_rounds();
  bool walk_to(RoomId room);
  std::optional<std::vector<Point>> path_to(RoomId room) const;
  /// In a story one comes in at a stroke, so the hero is given a turn of warning.
  void be_heard_coming(RoomId goal);
  // In companions.cpp.
  void accompany();
  Creature* enemy_of_the_hero() const;

  std::span<const CreatureId> companions_;
  Creature* foe_ = nullptr;
};

/// The work that monsters may still do in this turn, so that a horde cannot make a turn long. No
/// ordinary floor comes near it. Those near the hero have their own, so that a far crowd takes
/// nothing from a fight.
struct Thinking {
  std::int64_t nearby = Work::budget / 2;
  std::int64_t far_off = Work::budget / 4;
  /// Found once, so that each enemy need not go through the whole floor for them.
  std::vector<CreatureId> companions;
};

void take_action(Scene& scene, Creature& monster, Thinking& thinking);

}  // namespace earshot
