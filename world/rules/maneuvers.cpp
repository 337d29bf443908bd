// The effects that abilities are made of.

#include "world/rules/actions.hpp"
#include "world/rules/combat.hpp"
#include "world/rules/landing.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/noise.hpp"
#include "world/rules/perception.hpp"

namespace earshot {
namespace {

/// Without losing one, a monster that has lost track of the hero would only notice afresh.
constexpr int lost_action = 100;

/// The source, if it is someone other than the target.
Creature* opponent_in(const Landing& l) {
  return l.impact.source != l.impact.target ? l.impact.source : nullptr;
}

}  // namespace

void land_strike(const Landing& l) {
  Creature* attacker = opponent_in(l);
  if (attacker == nullptr || !can_strike(l.world, *attacker, l.target())) return;
  deal_blow(l.scene, *attacker, l.target(),
            {.percent = percent_of(l.amount, l.impact.usage.share)});
  if (attacker->is_hero()) make_noise(l.scene, attacker->at, loudness_of_blows(l.world));
}

void land_shoot(const Landing& l) {
  if (Creature* shooter = opponent_in(l))
    loose_shot(l.scene, *shooter, l.target(), percent_of(l.amount, l.impact.usage.share));
}

void land_charge(const Landing& l) {
  Creature* runner = opponent_in(l);
  if (runner == nullptr || distance(runner->at, l.target().at) <= 1 || l.world.swallowed ||
      has_trait(l.world, *runner, Trait::rooted))
    return;
  std::optional<Point> best;
  for (const Point cell : Rect::around(l.target().at, 1)) {
    if (is_safe_for(l.world, *runner, cell) && !is_taken(l.world, *runner, cell) &&
        cell != l.target().at && in_clear_line(l.world, runner->at, cell) &&
        (!best || squared_distance(cell, runner->at) < squared_distance(*best, runner->at)))
      best = cell;
  }
  if (best) carry_off(l.scene, *runner, *best, DeedKind::charged);
}

void land_lull(const Landing& l) {
  Creature& target = l.target();
  if (target.is_hero() || target.is_companion() || target.mood == Mood::asleep) return;
  target.mood = Mood::asleep;
  target.windup.reset();
  target.energy -= lost_action;
  l.tell(DeedKind::lulled, target);
}

void land_forget(const Landing& l) {
  Creature& target = l.target();
  if (target.is_hero() || target.is_companion() || target.mood != Mood::hunting) return;
  target.mood = Mood::idle;
  target.windup.reset();
  target.energy -= lost_action;
  l.tell(DeedKind::forgot, target);
}

void land_feud(const Landing& l) {
  Creature& target = l.target();
  Creature* nearest = nullptr;
  l.world.work.spend(l.world.floor().monsters.size(), Work::cell_routed);
  for (Creature& other : l.world.floor().monsters) {
    const bool is_nearer =
        nearest == nullptr || distance(other.at, target.at) < distance(nearest->at, target.at);
    if (&other != &target && other.alive() && is_nearer && are_enemies(other, l.world.hero) &&
        perceives(l.world, target, other))
      nearest = &other;
  }
  if (nearest != nullptr) start_quarrel(l.scene, target, *nearest);
}

void land_refresh(const Landing& l) {
  for (Talent& talent : l.world.hero.talents)
    talent.ready_turn = std::max(0, talent.ready_turn - l.amount);
}

}  // namespace earshot
