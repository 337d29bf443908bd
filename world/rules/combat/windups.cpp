#include "world/rules/combat/windups.hpp"

#include "world/rules/actions/doer.hpp"
#include "world/rules/actions/means.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/minds/power_choice.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int turns_relenting = 20;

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

std::vector<Point> threatened_cells(const World& world, const Creature& monster) {
  const Power* power = monster.readied();
  if (power == nullptr) return {};
  const Aim announced = monster.windup->aim;
  if (power->aiming == Aiming::fixed || monster.target != hero_id)
    return trace_power(world, *power, monster.at, announced).cells;
  std::vector<Point> cells;
  for (const Point cell : Rect::around(world.hero.at, 1)) {
    const auto aim = final_aim(world, monster, *power, announced, cell);
    const auto walls = [&](Point at) { return terrain_at(world, at).stops_shots(); };
    const auto stops = [&](Point at) {
      return at == cell || world.floor().monsters.any_at(at, [](const Creature&) { return true; });
    };
    if (aim && contains(trace_power(*power, monster.at, *aim, walls, stops).cells, cell))
      cells.push_back(cell);
  }
  return cells;
}

std::vector<CreatureId> attackers_dodged(const World& world, const Creature& walker, Point step) {
  std::vector<CreatureId> dodged;
  if (reflexes_of(world, walker, Occasion::dodge).empty()) return dodged;
  for (const Creature& monster : world.floor().monsters) {
    const std::vector<Point> cells = threatened_cells(world, monster);
    if (contains(cells, walker.at) && !contains(cells, step)) dodged.push_back(monster.id);
  }
  return dodged;
}

bool break_windup(Scene& scene, Creature& monster) {
  const Power* power = monster.readied();
  if (power == nullptr || power->stopped_by == Stopper::nothing || !monster.alive()) return false;
  monster.windup.reset();
  scene.tell(DeedKind::broke_off, monster);
  return true;
}

void announce(Scene& scene, Creature& user, Innate power, const Aim& aim) {
  World& world = scene.world;
  user.windup = Windup{static_cast<int>(power), world.turn, aim};
  std::vector<Point> cells = threatened_cells(world, user);
  // Otherwise a guardian could hold its doorway for ever against a hero who heeds each warning.
  if (contains(cells, world.hero.at) && leeway_from(world, user, cells) == Leeway::back)
    user.relents_until = world.turn + turns_relenting;
  scene.emit(PowerReadied{Actor::of(user), user.readied(), std::move(cells)});
}

int Doer::operator()(const action::Release& /*release*/) {
  // However fast the monster is, its foe has one turn to answer.
  if (!me.windup || me.windup->turn == world.turn) return refuse();
  const Aim announced = me.windup->aim;
  const Power* power = me.readied();
  Creature* foe = find_creature(world, me.target);
  const std::vector<Point> cells = threatened_cells(world, me);
  std::vector<Creature*> bracing;
  for (Creature* other : {&world.hero, foe}) {
    if (other != nullptr && contains(cells, other->at) && is_braced_for(world, *other, *power))
      add_once(bracing, other);
  }
  me.windup.reset();
  // To be struck mute is to lose what was announced.
  if (power == nullptr || has_trait(world, me, Trait::mute)) return 1;
  const auto aim = foe != nullptr ? final_aim(world, me, *power, announced, foe->at) : announced;
  unleash(scene, me, *power, aim);
  if (world.ending || (aim && bracing.empty())) return 1;
  leave_reeling(scene, me);
  for (Creature* other : bracing) react(scene, *other, Occasion::brace, &me);
  return 1;
}

int Doer::operator()(const action::Brace& /*brace*/) const {
  scene.tell(DeedKind::braced, me);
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
    scene.tell(DeedKind::unbroken, *target);
  }
  return 1;
}

}  // namespace earshot
