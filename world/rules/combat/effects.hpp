#pragma once

#include "world/map/flight.hpp"
#include "world/rules/state/scene.hpp"

// Effects, and the powers that deliver them.

namespace earshot {

/// How a power is used this once.
struct Usage {
  /// Of its usual damage, in percent.
  int share = 100;
  /// What the player chose for it to work on.
  ItemId subject = 0;
};

/// One effect's circumstances.
struct Impact {
  Creature* source = nullptr;
  /// Null when it falls on a cell with no creature.
  Creature* target = nullptr;
  Point at;
  Direction heading = Direction::north;
  Cause cause;
  /// It was shot, so armor counts against its damage.
  bool shot = false;
  Usage usage;
};

/// What an effect falls on when a power covers many cells.
enum class Scope : std::uint8_t { each_creature, each_cell, once };
Scope scope_of(const Effect& effect);
bool is_cured_by(const Effect& effect, const StatusKind& status);
/// Whether a creature would be the worse for an effect.
bool can_harm(const World& world, const Creature& creature, const Effect& effect);
/// Whether dangerous terrain, or a cloud, would do anything to a creature.
bool can_harm(const World& world, const Creature& creature, const TerrainKind& terrain);
/// False if it is plain that it would do nothing, as healing does to the unhurt.
bool would_change(const World& world, const Creature& creature, const Effect& effect);

void apply_effect(Scene& scene, const Effect& effect, Impact impact);
void apply_effects(Scene& scene, const Effects& effects, Creature* source, Creature& target,
                   const Cause& cause);

/// The cells that a power covers. `occupied` tells where a bolt stops.
Flight trace_power(const Power& power, Point from, const Aim& aim, const Blocked& blocked,
                   const Blocked& occupied);
Flight trace_power(const World& world, const Power& power, Point from, const Aim& aim);

void use_power(Scene& scene, Creature& user, const Power& power, const Aim& aim, const Cause& cause,
               Usage usage = {});
/// A companion keeps out of the way of the hero's shots.
bool ducks(const Creature& creature, const Creature& shooter, const Aim& aim);
/// Whether a power that covers another creature leaves it untouched.
bool passes_over(const Power& power, const Aim& aim, const Creature& user, const Creature& other);
bool can_brace_for(Flags<Trait> traits, const Power& power);
bool is_braced_for(const World& world, const Creature& creature, const Power& power);

}  // namespace earshot
