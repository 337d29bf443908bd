#include "world/senses/tactics.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/rules/minds/behaviors.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

Flags<Trait> traits_seen(const Sighting& monster) {
  Flags<Trait> traits = monster.kind->qualities.traits;
  traits.add(traits_from(monster.kind->behavior));
  for (const StatusKind* status : monster.statuses) traits.add(status->qualities.traits);
  return traits;
}

bool is_ranged(const Power& power) {
  return power.shape != Shape::self && power.range > 1 && !power.allies;
}

int most_damage(const View& view, const Effect& effect) {
  if (effect.most_damage() == 0 || !view.is_harmed_by(effect)) return 0;
  return effect.most_damage() * (view.is_weak_to(effect.name) ? 2 : 1);
}

/// The most that effects could do to this hero in one turn, the first of any poison included.
int most_harm(const View& view, const Effects& effects) {
  int most = 0;
  for (const Effect& effect : effects) {
    most += most_damage(view, effect);
    if (effect.kind != EffectKind::status || effect.on_source || !view.is_harmed_by(effect))
      continue;
    for (const Effect& ailment : view.content().statuses.named(effect.name).effects)
      most += most_damage(view, ailment);
  }
  return most;
}

/// With all of its pack around the hero, and whatever rage it is in.
int hardest_blow(const View& view, const Sighting& monster) {
  const MonsterKind& kind = *monster.kind;
  if (kind.damage.most() <= 0) return 0;
  const int most = kind.damage.most() + monster.stat(Stat::might);
  const auto company = std::ranges::count_if(view.floor().monsters, [&](const Sighting& other) {
    return other.in_view && other.kind == &kind && other.id != monster.id;
  });
  const int pack = kind.behavior.has(Behavior::pack)
                       ? std::min(static_cast<int>(company), count_of(compass) - 1)
                       : 0;
  return std::max(1, most) + pack + most_harm(view, kind.hit_effects);
}

/// The most that one enemy could do to a hero who takes up a stance.
int worst_from(const View& view, const Sighting& enemy, const Stance& stance) {
  const MonsterKind& kind = *enemy.kind;
  const Flags<Trait> traits = traits_seen(enemy);
  const bool struck = enemy.id == stance.struck;
  int harm = struck
                 ? std::max(most_harm(view, kind.hurt_effects), most_harm(view, kind.death_effects))
                 : 0;
  const bool held = traits.has(Trait::helpless) || traits.has(Trait::calm);
  if (kind.behavior.has(Behavior::still) || (held && !struck)) return harm;
  int actions = ((enemy.speed * stance.turns) + view.speed() - 1) / view.speed();
  // To notice the hero takes a whole action, and so does an attack that was announced.
  const bool aware =
      enemy.mood == Mood::hunting || struck || kind.behavior.has(Behavior::relentless);
  if (enemy.readied != nullptr || !aware) --actions;
  if (enemy.readied != nullptr)
    harm += static_cast<int>(std::ranges::count(enemy.threatened, stance.at)) *
            most_harm(view, enemy.readied->effects);
  const bool mobile = !kind.behavior.has(Behavior::stationary);
  const int gap = distance(enemy.at, stance.at);
  const int steps = std::max(0, gap - (traits.has(Trait::reaching) ? 2 : 1));
  const int blow = hardest_blow(view, enemy);
  int shot = 0;
  for (const Power& power : kind.powers) {
    if (!power.windup && power.shape != Shape::self && !power.allies &&
        gap <= power.range + (mobile ? actions - 1 : 0) &&
        (!power.straight() || actions > 1 || lined_up(enemy.at, stance.at)))
      shot = std::max(shot, most_harm(view, power.effects));
  }
  for (int action = 0; action < actions; ++action)
    harm += std::max(shot, steps <= (mobile ? action : 0) ? blow : 0);
  return harm;
}

}  // namespace

Blocked known_walls(const View& view) {
  return
      [&view](Point cell) { return view.cell(cell).known() && view.terrain(cell).stops_shots(); };
}

Router monster_reach(const View& view, const Sighting& monster, std::optional<Point> barred) {
  const KnownFloor& floor = view.floor();
  const RoomId room = floor.cells.at(monster.at).room;
  Gait gait(*monster.kind, traits_seen(monster), room, room);
  // A guard that is met in a corridor may have any home, and what holds one fast will wear off.
  if (room == no_room) gait.keeps_to.reset();
  const bool mobile = gait.mobile || !monster.kind->behavior.has(Behavior::stationary);
  // With darkness in between, what is unknown may well be open ground.
  const bool in_the_dark = monster.in_view && !view.sees(monster.at);
  Router reach(Rect::around(view.here(), horizon), view.work());
  reach.spread(monster.at, mobile ? 2 * horizon : 0, [&](Point cell) {
    const KnownCell known = floor.cells.at(cell);
    if (in_the_dark && !known.known()) return Footing{true, true};
    Footing footing = gait.on(view.content().terrains[known.terrain], known.room);
    footing.enterable = footing.enterable && cell != barred;
    return footing;
  });
  return reach;
}

bool has_shot_at(const View& view, const Sighting& monster, Point spot) {
  const auto reaches = [&](const Power& power) {
    if (!is_ranged(power) || distance(monster.at, spot) > power.range) return false;
    const Aim aim = Aim::at(monster.at, spot);
    const auto shielded = [&](Point cell) { return view.monster_at(cell) != nullptr; };
    return contains(trace_power(power, monster.at, aim, known_walls(view), shielded).cells, spot);
  };
  const auto hides = [&](Point cell) {
    const TerrainKind* cloud = view.cloud(cell);
    return (view.cell(cell).known() && view.terrain(cell).opaque) ||
           (cloud != nullptr && cloud->opaque);
  };
  return std::ranges::any_of(monster.kind->powers, reaches) &&
         Sightlines(spot, hides).reaches(monster.at);
}

bool is_open_to_a_shot(const View& view, Point cell) {
  return !trace_shot(view.here(), cell, known_walls(view)).wall;
}

Threat threat_of(const View& view, const Sighting& monster) {
  view.work().spend(view.floor().monsters.size(), Work::record_scanned);
  Threat threat{.monster = &monster};
  const MonsterKind& kind = *monster.kind;
  int hardest = hardest_blow(view, monster);
  int announced = 0;
  for (const Power& power : kind.powers) {
    threat.shoots = threat.shoots || is_ranged(power);
    // An attack that gives warning is no everyday blow, until it has given it.
    int& worst = power.windup && monster.readied != &power ? announced : hardest;
    worst = std::max(worst, most_harm(view, power.effects));
  }
  if (hardest == 0) hardest = announced;
  if (hardest > 0) threat.blows = (view.hero().health - 1) / hardest;
  const int steps = distance(monster.at, view.here());
  // The rest of a great crowd is judged as if nothing were in its way.
  const bool hasty = view.work().exhausted();
  threat.has_shot = threat.shoots && (hasty || has_shot_at(view, monster, view.here()));
  if (steps <= 1 || hasty) {
    threat.turns = std::max(1, steps);
    return threat;
  }
  const Router reach = monster_reach(view, monster, view.here());
  const int pace = std::max(1, monster.speed * 100 / view.speed());
  for (const Point cell : Rect::around(view.here(), 1)) {
    const auto moves = reach.moves_to(cell);
    if (moves)
      threat.turns =
          std::min(threat.turns.value_or(INT32_MAX), (((*moves + 1) * 100) + pace - 1) / pace);
  }
  return threat;
}

std::vector<Threat> threats(const View& view) {
  std::vector<Threat> found;
  for (const Sighting* enemy : view.enemies()) found.push_back(threat_of(view, *enemy));
  // The worst is the one that could kill soonest.
  std::ranges::stable_sort(found, {}, [](const Threat& threat) {
    constexpr int never = 10'000'000;
    const int first = threat.has_shot ? 1 : threat.turns.value_or(2 * never);
    return std::pair(threat.monster->mood == Mood::asleep, first + threat.blows.value_or(never));
  });
  return found;
}

NextRound worst_next_round(const View& view, const Stance& stance) {
  NextRound next;
  for (const Sighting* enemy : view.enemies()) {
    const int harm = worst_from(view, *enemy, stance);
    if (harm > 0) next.attackers.push_back(enemy);
    next.harm += harm;
  }
  for (const Condition& condition : view.hero().conditions)
    next.harm += stance.turns * most_harm(view, condition.kind->effects);
  if (const TerrainKind* hazard = hazard_at(view, stance.at); hazard != nullptr && !hazard->trap)
    next.harm += stance.turns * most_harm(view, hazard->effects);
  return next;
}

std::vector<const Sighting*> pursuers(const View& view) {
  constexpr size_t most = 8;
  std::vector<const Sighting*> found = view.enemies();
  for (const Sighting& monster : view.floor().monsters) {
    if (!monster.in_view && view.turn() - monster.menaced < danger_turns) found.push_back(&monster);
  }
  found.resize(std::min(found.size(), most));
  return found;
}

bool is_pressing(const View& view, const Sighting& enemy) {
  return !enemy.ignored && !enemy.kind->behavior.has(Behavior::still) &&
         threat_of(view, enemy).can_get_at_hero();
}

bool bursts(const View& view, const Sighting& monster) {
  return std::ranges::any_of(monster.kind->death_effects, [&](const Effect& effect) {
    const bool wounds = effect.most_damage() > 0 || effect.kind == EffectKind::status ||
                        effect.kind == EffectKind::cloud;
    return wounds && !effect.on_source && view.is_harmed_by(effect);
  });
}

bool can_strike_from(const View& view, Point cell, const Sighting& monster) {
  if (distance(cell, monster.at) > 2) return false;
  return is_within_blow(cell, monster.at, view.has(Trait::reaching), [&](Point between) {
    return view.terrain(between).solid || view.monster_at(between) != nullptr;
  });
}

std::optional<Path> route_to_strike(const View& view, const Sighting& monster) {
  if (can_strike_from(view, view.here(), monster)) return Path{};
  return route_to_nearest(
      view, [&](Point cell) { return cell != monster.at && can_strike_from(view, cell, monster); });
}

bool is_threatened(const View& view, Point cell) {
  return std::ranges::any_of(view.floor().monsters, [&](const Sighting& monster) {
    return monster.in_view && contains(monster.threatened, cell);
  });
}

int announced_harm(const View& view, Point cell) {
  int most = 0;
  for (const Sighting* monster : view.monsters()) {
    // A ray may bounce back through the same cell.
    const auto touches = static_cast<int>(std::ranges::count(monster->threatened, cell));
    if (touches > 0) most += touches * most_harm(view, monster->readied->effects);
  }
  return most;
}

std::vector<Direction> safe_steps(const View& view, const std::vector<Point>& threatened) {
  if (view.has(Trait::rooted) || view.swallowed()) return {};
  std::vector<Direction> steps;
  for (const Direction way : compass) {
    const Point cell = view.here() + way;
    const bool struck = contains(threatened, cell) || is_threatened(view, cell);
    if (!struck && can_step(view, view.here(), way) && !view.terrain(cell).solid &&
        hazard_at(view, cell) == nullptr && view.monster_at(cell) == nullptr)
      steps.push_back(way);
  }
  return steps;
}

}  // namespace earshot
