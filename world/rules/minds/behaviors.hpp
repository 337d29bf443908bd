#pragma once

#include "world/rules/minds/gait.hpp"

// What each of a monster's behaviors does.

namespace earshot {

class Mind;

struct BehaviorRule {
  struct Rooms {
    RoomId home;
    RoomId here;
  };

  Behavior behavior;
  std::optional<Trait> gives;
  /// A generated floor never puts it to sleep.
  bool wakeful = false;
  /// It cannot be pushed or pulled, and never takes the stairs.
  bool anchored = false;
  /// It never takes the stairs.
  bool homebound = false;
  void (*on_spawn)(Creature&) = nullptr;
  void (*limit_gait)(Gait&, Rooms) = nullptr;
  int (*blow_bonus)(const World&, const Creature& attacker, const Creature& target) = nullptr;

  // The moments of a monster's action, in their order. Each is true if it used the action up.
  using Moment = bool (*)(Mind&);
  Moment while_awake = nullptr;
  Moment on_noticing = nullptr;
  Moment before_powers = nullptr;
  Moment after_powers = nullptr;
  Moment before_blow = nullptr;
  Moment after_blow = nullptr;
  Moment when_idle = nullptr;
};

const BehaviorRule& rule_of(Behavior behavior);

Flags<Trait> traits_from(Flags<Behavior> behaviors);
bool is_wakeful(const MonsterKind& kind);
bool is_anchored(const Creature& creature);
bool is_homebound(const Creature& creature);
void start_behaving(Creature& monster);
int blow_bonus(const World& world, const Creature& attacker, const Creature& target);

}  // namespace earshot
