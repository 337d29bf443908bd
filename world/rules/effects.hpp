#pragma once

#include "world/map/flight.hpp"
#include "world/rules/scene.hpp"

// Effects, and the powers that deliver them.

namespace earshot {

/// One effect's circumstances.
struct Impact {
  Creature* source = nullptr;
  /// Null when it falls on a cell with no creature.
  Creature* target = nullptr;
  Point at;
  Direction heading = Direction::north;
  Means means;
  /// It was shot, so armor counts against its damage.
  bool shot = false;
};

/// What an effect falls on when a power covers many cells.
enum class Scope : std::uint8_t { each_creature, each_cell, once };
Scope scope_of(const Effect& effect);

void apply_effect(Scene& scene, const Effect& effect, Impact impact);
void apply_effects(Scene& scene, const Effects& effects, Creature* source, Creature& target,
                   const Means& means);

/// The cells that a power covers. `occupied` tells where a bolt stops.
Flight trace_power(const Power& power, Point from, const Aim& aim, const Blocked& blocked,
                   const Blocked& occupied);
Flight trace_power(const World& world, const Power& power, Point from, const Aim& aim);

void use_power(Scene& scene, Creature& user, const Power& power, const Aim& aim,
               const Means& means);

}  // namespace earshot
