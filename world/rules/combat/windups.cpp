#include "world/rules/combat/windups.hpp"

#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/minds/power_choice.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int turns_exposed = 6;
constexpr int turns_relenting = 20;

void unleash(Scene& scene, Creature& user, const Power& power, const std::optional<Aim>& aim) {
  scene.emit(PowerUsed{Actor::of(user), &power});
  if (!aim) return;
  use_power(scene, user, power, *aim,
            power.name.empty() ? Cause{Cause::Kind::monster, user.kind->name}
                               : Cause{Cause::Kind::power, power.name});
}

/// Where it would be let fly, with its foe on a cell. One that waits for a move may come to
/// nothing.
std::optional<Aim> final_aim(const World& world, const Creature& user, const Power& power,
                             const Aim& announced, Point foe) {
  if (power.aiming == Aiming::fixed) return announced;
  if (power.aiming == Aiming::leading && announced.target == foe) return std::nullopt;
  if (foe == user.at || !in_clear_line(world, user.at, foe)) return announced;
  return Aim{arc(user.at, foe), foe};
}

}  // namespace

bool can_invoke(const World& world, const Creature& user, size_t power) {
  return !user.is_hero() && power < user.kind->powers.size() &&
         (power >= user.ready_turns.size() || user.ready_turns[power] <= world.turn) &&
         !has_trait(world, user, Trait::mute);
}

std::vector<Point> threatened_cells(const World& world, const Creature& monster) {
  const Power* power = monster.readied();
  if (power == nullptr || !monster.windup) return {};
  const Aim announced = monster.windup->aim;
  if (power->aiming == Aiming::fixed || monster.target != hero_id)
    return trace_power(world, *power, monster.at, announced).cells;
  std::vector<Point> cells;
  for (const Point cell : Rect::around(world.hero.at, 1)) {
    const auto aim = final_aim(world, monster, *power, announced, cell);
    const auto walls = [&](Point at) {
      return terrain_at(world, at).solid && terrain_at(world, at).opaque;
    };
    const auto stops = [&](Point at) {
      return at == cell || world.floor().monsters.any_at(at, [](const Creature&) { return true; });
    };
    if (aim && contains(trace_power(*power, monster.at, *aim, walls, stops).cells, cell))
      cells.push_back(cell);
  }
  return cells;
}

std::vector<CreatureId> attackers_dodged(const World& world, Point step) {
  std::vector<CreatureId> dodged;
  for (const Creature& monster : world.floor().monsters) {
    const std::vector<Point> cells = threatened_cells(world, monster);
    if (contains(cells, world.hero.at) && !contains(cells, step)) dodged.push_back(monster.id);
  }
  return dodged;
}

bool break_windup(Scene& scene, Creature& monster) {
  const Power* power = monster.readied();
  if (power == nullptr || power->stopped_by == Stopper::nothing || !monster.alive()) return false;
  monster.windup.reset();
  scene.emit(Deed{.kind = DeedKind::broke_off, .who = Actor::of(monster)});
  return true;
}

int Doer::operator()(const action::Invoke& invoke) {
  if (!can_invoke(world, me, invoke.power)) return refuse();
  const Power& power = me.kind->powers[invoke.power];
  me.ready_turns.resize(me.kind->powers.size());
  me.ready_turns[invoke.power] = world.turn + power.cooldown;
  if (power.shape != Shape::self) me.exposed_until = world.turn + turns_exposed;
  if (power.windup) {
    me.windup = Windup{static_cast<int>(invoke.power), world.turn, invoke.aim};
    std::vector<Point> cells = threatened_cells(world, me);
    // Otherwise a guardian could hold its doorway for ever against a hero who heeds each warning.
    if (contains(cells, world.hero.at) && leeway_from(world, me, cells) == Leeway::back)
      me.relents_until = world.turn + turns_relenting;
    scene.emit(PowerReadied{Actor::of(me), &power, std::move(cells)});
  } else {
    unleash(scene, me, power, invoke.aim);
  }
  return 1;
}

int Doer::operator()(const action::Release& /*release*/) {
  // However fast the monster is, its foe has one turn to answer.
  if (!me.windup || me.windup->turn == world.turn) return refuse();
  const Aim announced = me.windup->aim;
  const Power* power = me.readied();
  Creature& hero = world.hero;
  const bool is_met = power != nullptr && contains(threatened_cells(world, me), hero.at) &&
                      is_braced_for(world, hero, *power);
  me.windup.reset();
  // To be struck mute is to lose what was announced.
  if (power == nullptr || has_trait(world, me, Trait::mute)) return 1;
  const Creature* foe = find_creature(world, me.target);
  const auto aim = foe != nullptr ? final_aim(world, me, *power, announced, foe->at) : announced;
  unleash(scene, me, *power, aim);
  if (world.ending || (aim && !is_met)) return 1;
  leave_reeling(scene, me);
  if (is_met) react(scene, hero, Occasion::brace, &me);
  return 1;
}

int Doer::operator()(const action::Brace& /*brace*/) const {
  scene.emit(Deed{.kind = DeedKind::braced, .who = Actor::of(me)});
  return 1;
}

int Doer::operator()(const action::Jab& jab) {
  Creature* target = find_creature(world, jab.target);
  if (target == nullptr || target->readied() == nullptr || !can_strike(world, me, *target))
    return refuse(DeedKind::swung);
  if (!world.random.percent(hit_chance(stat_of(world, me, Stat::accuracy) - jab_penalty,
                                       stat_of(world, *target, Stat::evasion)))) {
    scene.emit(Miss{Actor::of(me), Actor::of(*target), {}});
  } else if (break_windup(scene, *target)) {
    leave_reeling(scene, *target);
    react(scene, me, Occasion::interrupt, target);
  } else {
    scene.emit(Deed{.kind = DeedKind::unbroken, .who = Actor::of(*target)});
  }
  return 1;
}

}  // namespace earshot
