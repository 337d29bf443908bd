#include "world/senses/getaways.hpp"

#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

/// The enemies that can be counted on to be where they were last seen.
std::vector<const Sighting*> known_lurkers(const View& view) {
  constexpr size_t most = 16;
  std::vector<const Sighting*> found;
  for (const Sighting& monster : view.floor().monsters) {
    const Flags<Behavior> behavior = monster.kind->behavior;
    if (monster.hostile && distance(monster.at, view.here()) <= 2 * horizon &&
        found.size() < most &&
        (behavior.has(Behavior::guard) || behavior.has(Behavior::stationary) ||
         monster.mood == Mood::asleep))
      found.push_back(&monster);
  }
  return found;
}

/// The hero's ways, which keep clear of enemies where they can and never pass through one.
Router hero_reach(const View& view, const std::vector<const Sighting*>& enemies) {
  Walker walker(view);
  for (const Sighting* lurker : known_lurkers(view)) {
    if (lurker->kind->behavior.has(Behavior::guard) && view.room_at(lurker->at) != view.room())
      walker.keep_out_of(view.cell(lurker->at).room);
  }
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

std::optional<Point> find_refuge(const View& view) {
  const std::vector<const Sighting*> enemies = pursuers(view);
  const std::vector<const Sighting*> lurkers = known_lurkers(view);
  const Router reach = hero_reach(view, enemies);
  std::vector<Router> chases;
  chases.reserve(enemies.size());
  for (const Sighting* enemy : enemies) chases.push_back(monster_reach(view, *enemy, std::nullopt));
  const auto worth = [&](Point cell, int moves) {
    int lead = 2 * horizon;
    for (const Router& chase : chases) lead = std::min(lead, chase.moves_to(cell).value_or(lead));
    int nearer = 0;
    for (const Sighting* lurker : lurkers)
      nearer = std::max(nearer, std::min(sight_range, distance(view.here(), lurker->at)) -
                                    distance(cell, lurker->at));
    const bool way_on = is_unexplored(view.floor(), cell) || view.cell(cell).room == no_room;
    const bool stairs = is_way_off_floor(view, cell);
    const bool dead_end = exits_from(view, cell).size() < 2 && !is_unexplored(view.floor(), cell);
    return (3 * lead) - (2 * moves) - (5 * nearer) + (stairs && lead >= moves ? 100 : 0) +
           (way_on ? 6 : 0) - (dead_end ? 20 : 0);
  };
  Point best = view.here();
  int most = worth(best, 0);
  for (const Point cell : Rect::around(view.here(), horizon)) {
    const auto moves = reach.moves_to(cell);
    if (!moves || worth(cell, *moves) <= most || hazard_at(view, cell) != nullptr) continue;
    most = worth(cell, *moves);
    best = cell;
  }
  return best == view.here() ? std::nullopt : std::optional(best);
}

std::optional<Path> route_to_refuge(const View& view, Point refuge) {
  const Router reach = hero_reach(view, pursuers(view));
  return reach.moves_to(refuge) ? std::optional(reach.path_to(refuge)) : std::nullopt;
}

bool is_in_harms_way(const View& view) {
  return is_threatened(view, view.here()) || hazard_underfoot(view) != nullptr;
}

std::optional<Direction> best_dodge(const View& view, Point toward) {
  const std::vector<Direction> steps = safe_steps(view, {});
  if (steps.empty()) return std::nullopt;
  return std::ranges::min(steps, {}, [&](Direction way) {
    const Point cell = view.here() + way;
    const int harm = worst_next_round(view, {cell}).harm;
    // To give ground for fear of any scratch would let two enemies take turns to hold it for ever.
    const int grave_harm = harm * 2 >= view.hero().health ? harm : 0;
    const int gap = squared_distance(cell, toward);
    return std::tuple(grave_harm, gap > squared_distance(view.here(), toward), harm,
                      distance(cell, toward), view.room_at(cell) != view.room(), gap);
  });
}

}  // namespace earshot
