#include "world/rules/combat/blows.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/windups.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

Flight trace_bolt(const Power& power, Point from, const Aim& aim, const Blocked& blocked,
                  const Blocked& occupied) {
  Flight flight = aim.target ? trace_shot(from, *aim.target, blocked)
                             : trace_beam(from, aim.heading, power.range, blocked);
  const auto stop = std::ranges::find_if(flight.cells, [&](Point cell) {
    return occupied(cell) || distance(from, cell) >= power.range;
  });
  if (stop != flight.cells.end()) flight.cells.erase(stop + 1, flight.cells.end());
  return flight;
}

/// Those that a power's effects fall on. A ray lists a creature each time that it passes.
std::vector<Creature*> victims_of(World& world, Creature& user, const Power& power,
                                  const Flight& flight, const Aim& aim) {
  if (power.shape == Shape::self) return {&user};
  if (is_swallowed(world, user)) return {find_creature(world, world.swallowed->by)};
  std::vector<Creature*> victims;
  const bool overhead = aim.target == user.at;
  for (const Point cell : flight.cells) {
    for (Creature* creature : creatures_at(world, cell)) {
      // Its own ray strikes the user once at most, or an unknown wand could kill from full health.
      const bool own_risk = !overhead && !contains(victims, &user) &&
                            (power.shape == Shape::ray || power.shape == Shape::blast);
      if (creature == &user ? own_risk && !power.allies && !power.spares_friends
                            : !passes_over(power, aim, user, *creature))
        victims.push_back(creature);
    }
  }
  if (power.shape == Shape::bolt && victims.size() > 1) victims.resize(1);
  return victims;
}

void fall_on(Scene& scene, const Power& power, Impact impact) {
  World& world = scene.world;
  Creature& user = *impact.source;
  Creature& victim = *impact.target;
  const bool braced = is_braced_for(world, victim, power);
  if (braced) impact.usage.share = has_trait(world, victim, Trait::steadfast) ? 0 : braced_share;
  if (braced && (impact.usage.share == 0 || power.most_damage() == 0))
    scene.emit(
        Deed{.kind = DeedKind::blocked_attack, .who = Actor::of(victim), .whom = Actor::of(user)});
  for (const Effect& effect : power.effects) {
    impact.at = victim.at;
    if (scope_of(effect) == Scope::each_creature && (!braced || effect.most_damage() > 0))
      apply_effect(scene, effect, impact);
  }
  if (&victim == &user || find_creature(world, victim.id) == nullptr || power.most_damage() == 0)
    return;
  if (power.windup) start_quarrel(scene, victim, user);
  react(scene, user, Occasion::cast, &victim);
}

}  // namespace

Flight trace_power(const Power& power, Point from, const Aim& aim, const Blocked& blocked,
                   const Blocked& occupied) {
  // What is overhead is struck at arm's length, whatever the shape.
  if (power.shape == Shape::self || (power.aimed() && aim.target == from)) return {.cells = {from}};
  switch (power.shape) {
    case Shape::beam: return trace_beam(from, aim.heading, power.range, blocked);
    case Shape::ray: return trace_ray(from, aim.heading, power.range, blocked);
    case Shape::cone: return trace_cone(from, aim.heading, power.range, blocked);
    case Shape::burst: return trace_burst(from, power.range, blocked);
    case Shape::blast: {
      const Flight lob = trace_bolt(power, from, aim, blocked,
                                    aim.target ? [](Point) { return false; } : occupied);
      return trace_burst(lob.cells.empty() ? from : lob.cells.back(), power.radius, blocked);
    }
    case Shape::self:
    case Shape::touch:
    case Shape::bolt: break;
  }
  return trace_bolt(power, from, aim, blocked, occupied);
}

Flight trace_power(const World& world, const Power& power, Point from, const Aim& aim) {
  const auto blocked = [&](Point cell) { return terrain_at(world, cell).stops_shots(); };
  const auto occupied = [&](Point cell) {
    return world.hero.at == cell || world.floor().monsters.any_at(cell, [&](const Creature& other) {
      return from != world.hero.at || !ducks(other, world.hero, aim);
    });
  };
  Flight flight = trace_power(power, from, aim, blocked, occupied);
  world.work.spend(flight.cells.size(), Work::cell_routed);
  return flight;
}

bool ducks(const Creature& creature, const Creature& shooter, const Aim& aim) {
  return creature.orders != Orders::none && shooter.is_hero() && aim.target != creature.at;
}

bool passes_over(const Power& power, const Aim& aim, const Creature& user, const Creature& other) {
  const Attitude between = attitude(user, other);
  return (power.allies && between != Attitude::friendly) ||
         (power.spares_friends && between != Attitude::hostile) ||
         (power.shape == Shape::bolt && ducks(other, user, aim));
}

bool can_brace_for(Flags<Trait> traits, const Power& power) {
  return power.windup && (!power.crushing || traits.has(Trait::steadfast));
}

bool is_braced_for(const World& world, const Creature& creature, const Power& power) {
  return creature.posture == Posture::braced && can_brace_for(traits_of(world, creature), power);
}

void use_power(Scene& scene, Creature& user, const Power& power, const Aim& aim, const Cause& cause,
               Usage usage) {
  World& world = scene.world;
  const FloorId floor = world.floor_id;
  const Flight flight = trace_power(world, power, user.at, aim);
  const bool single = power.shape == Shape::bolt || power.shape == Shape::touch;
  Point center =
      flight.cells.empty() || power.shape == Shape::burst ? user.at : flight.cells.back();
  if (power.shape == Shape::blast && !flight.cells.empty()) center = flight.cells.front();
  const Impact impact{&user, nullptr, center, aim.heading, cause, power.shape == Shape::bolt,
                      usage};

  for (Creature* victim : victims_of(world, user, power, flight, aim)) {
    if (!victim->alive() || world.floor_id != floor) continue;
    if (power.straight() && has_trait(world, *victim, Trait::reflecting)) {
      scene.tell(DeedKind::resisted, *victim);
    } else if (impact.shot && !power.windup && power.most_damage() > 0 &&
               !lands(world, user, *victim)) {
      scene.emit(Miss{Actor::of(user), Actor::of(*victim), cause});
    } else {
      Impact on_victim = impact;
      on_victim.target = victim;
      fall_on(scene, power, on_victim);
    }
  }
  for (const Effect& effect : power.effects) {
    if (scope_of(effect) == Scope::each_creature || world.floor_id != floor) continue;
    const bool everywhere = scope_of(effect) == Scope::each_cell && !single;
    for (const Point cell : everywhere ? flight.cells : std::vector{center}) {
      Impact there = impact;
      there.at = cell;
      apply_effect(scene, effect, there);
    }
  }
}

}  // namespace earshot
