#include "world/rules/minds/power_choice.hpp"

#include "world/rules/actions/means.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

Aim aim_at(const World& world, const Creature& user, const Power& power, Point target) {
  const Aim aim = Aim::at(user.at, target);
  if (power.shape != Shape::blast || !power.windup || power.radius == 0 ||
      power.aiming != Aiming::fixed)
    return aim;
  // It aims a little off, so that its foe stands at the edge and one step can get clear.
  for (const int eighths : {0, 2, -2}) {
    const Point center = target + offset(turned(aim.heading, eighths)) * power.radius;
    if (!terrain_at(world, center).solid && in_clear_line(world, target, center) &&
        distance(center, user.at) > power.radius)
      return {aim.heading, center};
  }
  return aim;
}

bool would_serve(const World& world, const Power& power, const Creature& friendly) {
  return power.effects.empty() || std::ranges::any_of(power.effects, [&](const Effect& effect) {
           return would_change(world, friendly, effect);
         });
}

bool is_worth_using(const World& world, const Creature& user, const Creature& foe,
                    const Power& power, const Aim& aim) {
  if (power.shape == Shape::self) return would_serve(world, power, user);
  if (distance(user.at, foe.at) > power.range && !power.allies) return false;
  if (power.aimed() && !in_clear_line(world, user.at, foe.at)) return false;
  const std::vector<Point> cells = trace_power(world, power, user.at, aim).cells;
  if (power.allies) {
    return std::ranges::any_of(cells, [&](Point cell) {
      return world.floor().monsters.any_at(cell, [&](const Creature& other) {
        return other.id != user.id && attitude(user, other) == Attitude::friendly &&
               would_serve(world, power, other);
      });
    });
  }
  if (!contains(cells, foe.at) || (user.is_companion() && contains(cells, world.hero.at)))
    return false;
  if (!power.windup || power.aiming != Aiming::fixed || !contains(cells, world.hero.at))
    return true;
  // A step is one of the answers to it, so it waits until there is somewhere to step.
  const Leeway leeway = leeway_from(world, user, cells);
  return leeway == Leeway::aside || (leeway == Leeway::back && user.relents_until <= world.turn);
}

}  // namespace

Leeway leeway_from(const World& world, const Creature& attacker, const std::vector<Point>& cells) {
  const Creature& hero = world.hero;
  Leeway best = Leeway::none;
  for (const Direction way : compass) {
    const Point cell = hero.at + way;
    if (contains(cells, cell) || !is_safe_for(world, hero, cell) || is_taken(world, hero, cell) ||
        cuts_corner(world, hero.at, way))
      continue;
    if (distance(cell, attacker.at) <= distance(hero.at, attacker.at)) return Leeway::aside;
    best = Leeway::back;
  }
  return best;
}

std::optional<Action> choose_attack(const World& world, const Creature& user, const Creature& foe) {
  for (const Means& means : means_of(user)) {
    const Power& power = *power_of(user, means);
    // Of the things that work on their bearer, a monster understands only what heals.
    const bool is_plain = std::holds_alternative<Innate>(means) || power.shape != Shape::self;
    const bool heals = std::ranges::count(power.effects, EffectKind::heal, &Effect::kind) > 0;
    if (hindrance_to(world, user, means) != Hindrance::none || (!is_plain && !heals) ||
        ((power.when_hurt || !is_plain) && user.health * 2 > user.max_health))
      continue;
    const Aim aim = aim_at(world, user, power, foe.at);
    if (is_worth_using(world, user, foe, power, aim)) return action::Use{means, aim};
  }
  const Aim aim = aim_at(world, user, missile_flight, foe.at);
  if (item_in_slot(user, Slot::launcher) == nullptr || can_strike(world, user, foe) ||
      !is_worth_using(world, user, foe, missile_flight, aim))
    return std::nullopt;
  return action::Shoot{aim};
}

}  // namespace earshot
