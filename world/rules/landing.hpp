#pragma once

#include "world/rules/attitude.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/queries.hpp"

namespace earshot {

/// An effect whose dice have been rolled.
struct Landing {
  Scene& scene;
  World& world;
  const Effect& effect;
  const Impact& impact;
  int amount;

  Creature& target() const { return *impact.target; }
  /// A monster that the effect has made goes for whomever its maker is after, or else the hero.
  void rouse(Creature& monster) const {
    const Creature* quarry =
        impact.source != nullptr ? find_creature(world, impact.source->target) : nullptr;
    set_hunting(monster, quarry != nullptr && are_enemies(monster, *quarry) ? *quarry : world.hero);
  }
  void tell(DeedKind kind, const Creature& who, const Creature* whom = nullptr) const {
    scene.emit(Deed{.kind = kind,
                    .who = Actor::of(who),
                    .whom = whom != nullptr ? Actor::of(*whom) : Actor{},
                    .amount = amount});
  }
  void tell(DeedKind kind, const Creature& who, const Item& item) const {
    scene.emit(Deed{.kind = kind, .who = Actor::of(who), .thing = label_of(world, item)});
  }
};

// In maneuvers.cpp.
void land_strike(const Landing& l);
void land_shoot(const Landing& l);
void land_charge(const Landing& l);
void land_lull(const Landing& l);
void land_forget(const Landing& l);
void land_feud(const Landing& l);
void land_refresh(const Landing& l);

}  // namespace earshot
