#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/content/model/effect_kinds.hpp"
#include "world/map/shapes.hpp"
#include "world/text/strings.hpp"
#include "world/text/unicode.hpp"

// What content defines. They refer to one another by name, so that a later pack can replace any of
// them.

namespace earshot {

template <>
inline constexpr size_t values_in<Direction> = direction_names.size();

/// Where a definition was written.
struct Origin {
  int source = -1;
  int line = 0;
  /// Which of its file's definitions it is.
  int ordinal = 0;
  auto operator<=>(const Origin&) const = default;
};

/// A Lua function's place in `Content::functions`.
using FunctionId = size_t;

class Hooks {
 public:
  bool has(Hook hook) const { return present_.has(hook); }
  bool any() const { return present_.any(); }
  FunctionId function(Hook hook) const { return functions_.at(static_cast<size_t>(hook)); }
  void set(Hook hook, FunctionId function) {
    present_.add(hook);
    functions_.at(static_cast<size_t>(hook)) = function;
  }

 private:
  Flags<Hook> present_;
  std::array<FunctionId, hook_names.size()> functions_{};
};

struct Definition {
  /// Its id, by which saves and packs know it.
  std::string name;
  /// What the player hears it called, if that is not its id.
  std::string title;
  std::string description;
  Origin origin;
  Hooks hooks;
  /// Its former ids, which saves may still use.
  Strings was;
  /// It took the place of an earlier pack's.
  bool replaces = false;

  const std::string& spoken() const { return title.empty() ? name : title; }
};

/// A definition that is spoken of as a noun. What is left out follows from the grammar's rules.
struct Named : Definition {
  std::string plural;
  std::optional<std::string> article;
  Pronoun pronoun = Pronoun::it;
  /// For its language's grammar, such as its gender.
  std::string tags;
  /// Other names that it answers to.
  Strings aliases;

  bool is_proper() const {
    return article && article->empty() && spoken() == capitalized(spoken());
  }
};

struct Habitat {
  int shallowest = 0;
  int deepest = 0;
  int rarity = 1;
  int weight_at(int depth) const {
    return depth >= shallowest && depth <= deepest ? 600 / rarity : 0;
  }
};

struct Effect {
  EffectKind kind = EffectKind::damage;
  Dice amount = Dice::fixed(1);
  /// A status, monster, item, terrain or slot, as its kind needs. For damage, the element.
  std::string name;
  std::string text;
  int chance = 100;
  bool on_source = false;
  /// Added to its amount for each of the hero's levels, if it is the hero's doing.
  int per_level = 0;

  /// To its target, before any resistance or weakness.
  int most_damage() const;
};
using Effects = std::vector<Effect>;

struct Power {
  Shape shape = Shape::self;
  std::string name;
  int range = 6;
  int radius = 1;
  Effects effects;
  int cooldown = 5;
  bool windup = false;
  bool when_hurt = false;
  bool allies = false;
  /// It passes over all but its user's enemies.
  bool spares_friends = false;

  // These are for one with a windup.
  Aiming aiming = Aiming::fixed;
  Stopper stopped_by = Stopper::jab;
  /// To brace is no help.
  bool crushing = false;

  bool aimed() const { return shape != Shape::self && shape != Shape::burst; }
  /// It flies in one of the eight directions, so its target must be lined up.
  bool straight() const { return shape == Shape::beam || shape == Shape::ray; }
  /// The most damage that it does to one ordinary creature at one touch.
  int most_damage() const;
};

/// What its bearer does unbidden. A power with no shape falls on whoever else is concerned.
struct Reflex {
  Occasion on = Occasion::hit;
  Power power;
};

struct Qualities {
  std::array<int, stat_names.size()> stats{};
  Flags<Trait> traits;
  Strings resists;
  Strings weak_to;
  std::vector<Reflex> reflexes;
  int operator[](Stat stat) const { return stats[static_cast<size_t>(stat)]; }
};

struct Placement {
  std::string name;
  std::optional<Dice> count;
  int chance = 100;
  std::optional<Direction> direction;
  std::optional<int> distance;
  std::optional<bool> asleep;
  Duty duty = Duty::none;
  bool hanging = false;
  /// For stairs or a portal: the floor that it leads to.
  std::string to;
  /// For terrain: a script will clear it.
  bool scripted = false;
};
using Placements = std::vector<Placement>;

}  // namespace earshot
