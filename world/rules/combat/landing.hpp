#pragma once

#include <span>

#include "world/rules/combat/effects.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/queries.hpp"

// What the files that give effects their rules have in common.

namespace earshot {

/// An effect whose dice have been rolled.
struct Landing {
  Scene& scene;
  World& world;
  const Effect& effect;
  const Impact& impact;
  int amount;

  Creature& target() const { return *impact.target; }
  const MonsterKind* named_or_any() const {
    return effect.name.empty() ? random_monster(world, world.random)
                               : &world.content->monsters.named(effect.name);
  }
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

/// An effect that might fall on a creature.
struct Prospect {
  const World& world;
  const Creature& creature;
  const Effect& effect;

  const StatusKind& status() const { return world.content->statuses.named(effect.name); }
};

inline bool always(const Prospect& /*prospect*/) { return true; }

struct EffectRule {
  EffectKind kind;
  void (*apply)(const Landing&);
  /// Whether a creature would rather it did not happen. With none, it is harmless.
  bool (*harms)(const Prospect&) = nullptr;
  /// Whether it would change anything. With none, it may always.
  bool (*is_needed)(const Prospect&) = nullptr;
};

using EffectRules = std::span<const EffectRule>;

/// Whether a table has one entry for each effect that works on these, and for no other.
constexpr bool has_all_on(EffectRules rules, std::initializer_list<On> subjects) {
  return std::ranges::all_of(effect_forms, [&](const EffectForm& form) {
    return std::ranges::count(rules, form.kind, &EffectRule::kind) ==
           std::ranges::count(subjects, form.on);
  });
}

EffectRules rules_on_creatures();
EffectRules rules_on_hero();
EffectRules rules_on_places();

}  // namespace earshot
