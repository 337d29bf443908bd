#include "world/senses/tactics.hpp"

#include "world/rules/effects.hpp"
#include "world/rules/queries.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

/// How far from the hero a fight is reasoned about.
constexpr int horizon = 2 * sight_range;

bool holds_trait(const Sighting& monster, Trait trait) {
  return monster.kind->qualities.traits.has(trait) ||
         std::ranges::any_of(monster.statuses, [&](const StatusKind* status) {
           return status->qualities.traits.has(trait);
         });
}

/// How far a monster has to go to each known cell, if it may not pass through `barred`.
Router monster_reach(const View& view, const Sighting& monster, std::optional<Point> barred) {
  const Flags<Behavior> behavior = monster.kind->behavior;
  Flags<Trait> traits;
  if (holds_trait(monster, Trait::flying) || behavior.has(Behavior::ceiling))
    traits.add(Trait::flying);
  if (holds_trait(monster, Trait::swimming) || behavior.has(Behavior::aquatic))
    traits.add(Trait::swimming);
  const KnownFloor& floor = view.floor();
  const RoomId home = floor.cells.at(monster.at).room;
  // With darkness in between, what is unknown may well be open ground.
  const bool in_the_dark = monster.in_view && !view.sees(monster.at);
  Router reach(Rect::around(view.here(), horizon), view.work());
  reach.spread(monster.at, behavior.has(Behavior::stationary) ? 0 : 2 * horizon, [&](Point cell) {
    if (in_the_dark && !floor.cells.at(cell).known()) return Footing{true, true};
    const TerrainKind& terrain = view.content().terrains[floor.cells.at(cell).terrain];
    if (terrain.solid)
      return Footing{terrain.opens() && terrain.key.empty() && !behavior.has(Behavior::handless),
                     false, 1};
    const bool suits = behavior.has(Behavior::aquatic)
                           ? terrain.liquid
                           : terrain.danger == Danger::none || is_untouched(traits, terrain);
    const RoomId room = floor.cells.at(cell).room;
    const bool strays = home != no_room && ((behavior.has(Behavior::guard) && room != home) ||
                                            (behavior.has(Behavior::shy) && room == no_room));
    return Footing{suits && !strays && cell != barred, true};
  });
  return reach;
}

Blocked known_walls(const View& view) {
  return [&view](Point cell) {
    return view.cell(cell).known() && view.terrain(cell).solid && view.terrain(cell).opaque;
  };
}

bool is_ranged(const Power& power) {
  return power.shape != Shape::self && power.range > 1 && !power.allies;
}

bool has_shot_at(const View& view, const Sighting& monster, Point spot) {
  const auto reaches = [&](const Power& power) {
    if (!is_ranged(power) || distance(monster.at, spot) > power.range) return false;
    const Aim aim{monster.at == spot ? Direction::north : arc(monster.at, spot), spot};
    const auto shielded = [&](Point cell) { return view.monster_at(cell) != nullptr; };
    return contains(trace_power(power, monster.at, aim, known_walls(view), shielded).cells, spot);
  };
  return std::ranges::any_of(monster.kind->powers, reaches) && Sightlines(spot, [&](Point cell) {
                                                                 return view.cell(cell).known() &&
                                                                        view.terrain(cell).opaque;
                                                               }).reaches(monster.at);
}

/// The most that effects could do to this hero, who may resist an element or be weak to it.
int most_harm(const View& view, const Effects& effects) {
  int most = 0;
  for (const Effect& effect : effects) {
    if (!view.resists(effect.name))
      most += effect.most_damage() * (view.is_weak_to(effect.name) ? 2 : 1);
  }
  return most;
}

/// With all of its pack around the hero, and whatever rage it is in.
int hardest_blow(const View& view, const Sighting& monster) {
  const MonsterKind& kind = *monster.kind;
  if (kind.damage.most() <= 0) return 0;
  int most = kind.damage.most() + kind.qualities[Stat::might];
  for (const StatusKind* status : monster.statuses) most += status->qualities[Stat::might];
  const auto company = std::ranges::count_if(view.floor().monsters, [&](const Sighting& other) {
    return other.in_view && other.kind == &kind && other.id != monster.id;
  });
  const int pack = kind.behavior.has(Behavior::pack)
                       ? std::min(static_cast<int>(company), count_of(compass) - 1)
                       : 0;
  return std::max(1, most) + pack + most_harm(view, kind.hit_effects);
}

/// The hero's ways, which keep clear of enemies where they can and never pass through one.
Router hero_reach(const View& view, const std::vector<const Sighting*>& enemies) {
  const Walker walker(view);
  Router reach(Rect::around(view.here(), horizon), view.work());
  reach.spread(view.here(), 2 * horizon, [&](Point cell) {
    Footing footing = walker(cell);
    for (const Sighting* enemy : enemies) footing.toll += distance(enemy->at, cell) <= 1 ? 3 : 0;
    return footing;
  });
  return reach;
}

/// Whether no two enemies could stand within reach of a cell at once.
bool faces_one_at_most(const View& view, Point spot) {
  // An enemy that must go this far round is no part of this fight.
  constexpr int long_way_round = 15;
  std::vector<Point> stands;
  for (const Sighting* enemy : pursuers(view)) {
    const Router reach = monster_reach(view, *enemy, spot);
    int nearest = INT32_MAX - long_way_round;
    for (const Direction way : compass)
      nearest = std::min(nearest, reach.moves_to(spot + way).value_or(INT32_MAX));
    for (const Direction way : compass) {
      if (reach.moves_to(spot + way).value_or(INT32_MAX) < nearest + long_way_round)
        add_once(stands, spot + way);
    }
    if (stands.size() > 1) return false;
  }
  return true;
}

}  // namespace

Threat threat_of(const View& view, const Sighting& monster) {
  view.work().spend(view.floor().monsters.size(), Work::record_scanned);
  Threat threat{.monster = &monster};
  const MonsterKind& kind = *monster.kind;
  int hardest = hardest_blow(view, monster);
  for (const Power& power : kind.powers) {
    threat.shoots = threat.shoots || is_ranged(power);
    hardest = std::max(hardest, most_harm(view, power.effects));
  }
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

NextRound worst_next_round(const View& view) {
  NextRound next;
  for (const Sighting* enemy : view.enemies()) {
    const MonsterKind& kind = *enemy->kind;
    // To notice the hero takes a whole action.
    if (enemy->mood != Mood::hunting || kind.behavior.has(Behavior::still) ||
        holds_trait(*enemy, Trait::helpless) || holds_trait(*enemy, Trait::calm))
      continue;
    int harm = 0;
    if (enemy->readied != nullptr) {
      harm = static_cast<int>(std::ranges::count(enemy->threatened, view.here())) *
             most_harm(view, enemy->readied->effects);
    } else {
      const int actions = (enemy->speed + view.speed() - 1) / view.speed();
      const int steps = std::max(0, distance(enemy->at, view.here()) - 1);
      if (steps < actions && (steps == 0 || !kind.behavior.has(Behavior::stationary)))
        harm = (actions - steps) * hardest_blow(view, *enemy);
      for (const Power& power : kind.powers) {
        if (!power.windup && power.shape != Shape::self && !power.allies && steps < power.range &&
            (!power.straight() || lined_up(enemy->at, view.here())))
          harm = std::max(harm, most_harm(view, power.effects));
      }
    }
    if (harm > 0) next.attackers.push_back(enemy);
    next.harm += harm;
  }
  for (const Condition& condition : view.hero().conditions)
    next.harm += most_harm(view, condition.kind->effects);
  if (const TerrainKind* hazard = hazard_at(view, view.here()); hazard != nullptr && !hazard->trap)
    next.harm += most_harm(view, hazard->effects);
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

const Sighting* pressing_enemy(const View& view) {
  for (const Sighting* enemy : view.enemies()) {
    if (!enemy->ignored && threat_of(view, *enemy).can_get_at_hero()) return enemy;
  }
  return nullptr;
}

std::optional<Path> find_retreat(const View& view) {
  constexpr int worth_for_cover = 8;
  constexpr size_t most_tried = 60;
  const std::vector<const Sighting*> enemies = pursuers(view);
  const Router reach = hero_reach(view, enemies);
  std::vector<std::pair<int, Point>> spots;
  for (const Point cell : Rect::around(view.here(), horizon)) {
    const auto open_sides = [&] {
      return std::ranges::count_if(
          compass, [&](Direction way) { return !view.terrain(cell + way).is_wall(); });
    };
    const auto moves = reach.moves_to(cell);
    if (moves && open_sides() <= 5 && hazard_at(view, cell) == nullptr)
      spots.emplace_back(*moves, cell);
  }
  std::ranges::sort(spots);
  spots.resize(std::min(spots.size(), most_tried));
  std::optional<std::pair<int, Point>> exposed;
  for (const auto& spot : spots) {
    if ((exposed && spot.first > exposed->first + worth_for_cover) || view.work().exhausted())
      break;
    if (!faces_one_at_most(view, spot.second)) continue;
    if (std::ranges::none_of(
            enemies, [&](const Sighting* enemy) { return has_shot_at(view, *enemy, spot.second); }))
      return reach.path_to(spot.second);
    if (!exposed) exposed = spot;
  }
  return exposed ? std::optional(reach.path_to(exposed->second)) : std::nullopt;
}

std::optional<Path> find_escape(const View& view) {
  const std::vector<const Sighting*> enemies = pursuers(view);
  const Router reach = hero_reach(view, enemies);
  std::vector<Router> chases;
  chases.reserve(enemies.size());
  for (const Sighting* enemy : enemies) chases.push_back(monster_reach(view, *enemy, std::nullopt));
  const auto worth = [&](Point cell, int moves) {
    int lead = 2 * horizon;
    for (const Router& chase : chases) lead = std::min(lead, chase.moves_to(cell).value_or(lead));
    const bool way_on = is_unexplored(view.floor(), cell) || view.cell(cell).room == no_room;
    const bool stairs = view.terrain(cell).stairs == Stairs::down ||
                        (view.terrain(cell).stairs == Stairs::up && view.depth() > 1);
    const bool dead_end = exits_from(view, cell).size() < 2 && !is_unexplored(view.floor(), cell);
    return (3 * lead) - (2 * moves) + (stairs && lead >= moves ? 100 : 0) + (way_on ? 6 : 0) -
           (dead_end ? 20 : 0);
  };
  Point best = view.here();
  int most = worth(best, 0);
  for (const Point cell : Rect::around(view.here(), horizon)) {
    const auto moves = reach.moves_to(cell);
    if (!moves || worth(cell, *moves) <= most || hazard_at(view, cell) != nullptr) continue;
    most = worth(cell, *moves);
    best = cell;
  }
  return best == view.here() ? std::nullopt : std::optional(reach.path_to(best));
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

Forecast forecast(const View& view, const Power& power, Point from, const Aim& aim) {
  const std::vector<const Sighting*> monsters = view.monsters();
  const auto occupied = [&](Point cell) {
    return std::ranges::count(monsters, cell, &Sighting::at) > 0;
  };
  Forecast seen{.flight = trace_power(power, from, aim, known_walls(view), occupied)};
  std::vector<Point>& cells = seen.flight.cells;
  if (power.straight()) {
    const auto unknown =
        std::ranges::find_if(cells, [&](Point cell) { return !view.cell(cell).known(); });
    seen.leaves_sight = unknown != cells.end();
    cells.erase(unknown, cells.end());
    if (seen.leaves_sight)
      seen.flight = {cells,
                     trace_ray(from, aim.heading, count_of(cells), known_walls(view)).bounces};
  }
  for (const Point cell : cells) {
    for (const Sighting* monster : monsters) {
      if (monster->at == cell) add_once(seen.struck, monster);
    }
  }
  const bool own_risk =
      power.shape == Shape::blast || (power.shape == Shape::ray && !view.has(Trait::reflecting));
  seen.strikes_hero = own_risk && aim.target != from && !view.swallowed() && contains(cells, from);
  return seen;
}

}  // namespace earshot
