#include "world/rules/minds/legs.hpp"

#include "world/rules/actions/actions.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

Legs::Legs(Scene& scene, Creature& monster, Flags<Trait> traits, bool thoughtful)
    : scene_(scene),
      world_(scene.world),
      map_(scene.world.floor().map),
      me_(monster),
      gait_(*monster.kind, traits, map_.rooms.at(monster.home), map_.rooms.at(monster.at)),
      thoughtful_(thoughtful) {
  if (monster.is_companion()) gait_.keeps_to.reset();
}

Footing Legs::ground(Point cell) const {
  const TerrainId id = map_.terrain.at(cell);
  const TerrainKind& terrain = world_.content->terrains[id];
  // Monsters know where the traps are, but not the secret doors.
  if (id == terrain_id::rock || (terrain.solid && map_.marked(cell, FloorMap::hidden))) return {};
  Footing footing = gait_.on(terrain, map_.rooms.at(cell));
  // One that has come to look at a noise does not watch its feet.
  const bool is_lured = me_.mood == Mood::searching && terrain.danger == Danger::harmful &&
                        (terrain.trap || cell == me_.goal) && !gait_.keeps_to &&
                        !gait_.keeps_to_liquid;
  if (is_lured) footing.enterable = true;
  return footing;
}

Footing Legs::footing(Point cell) const {
  Footing footing = ground(cell);
  // Only a neighbor is worth walking round: the others will have moved.
  constexpr int crowd_toll = 6;
  if (distance(cell, me_.at) == 1 && is_taken(world_, me_, cell)) footing.toll += crowd_toll;
  return footing;
}

bool Legs::can_step(Direction way) const {
  return gait_.mobile && ground(me_.at + way).enterable && !cuts_corner(world_, me_.at, way) &&
         !is_taken(world_, me_, me_.at + way);
}

bool Legs::try_step(Direction way) {
  // A companion takes its manner from the hero.
  const bool sneaks = me_.is_companion() && me_.mood != Mood::hunting && is_stealthy(world_.hero);
  return can_step(way) && perform(scene_, me_, action::Step{way, sneaks}) > 0;
}

bool Legs::step_toward(Point goal) {
  if (!gait_.mobile || goal == me_.at ||
      std::ranges::none_of(compass, [&](Direction way) { return can_step(way); }))
    return false;
  Rect bounds = Rect::around(me_.at, 0);
  bounds.include(goal);
  const bool is_near = bounds.area() <= 100 * 100;
  const auto survey = [&](Point cell) {
    return cell == goal ? Footing{true, !terrain_at(world_, cell).solid} : footing(cell);
  };
  if (is_near && distance(me_.at, goal) <= 2 * detour) {
    world_.work.spend(distance(me_.at, goal), Work::cell_flooded);
    if (is_clear_run(me_.at, goal, survey)) return try_step(arc({}, step_along(me_.at, goal)));
  }
  if (!thoughtful_) return try_step(arc(me_.at, goal));
  const auto path = is_near ? Router(bounds.grown(detour), world_.work).route(me_.at, goal, survey)
                            : std::nullopt;
  if (path) return try_step(arc(me_.at, path->front()));
  return me_.mood == Mood::hunting && try_step(arc(me_.at, goal));
}

bool Legs::step_away(Point from) {
  std::optional<Direction> best;
  int farthest = squared_distance(me_.at, from);
  for (const Direction way : compass) {
    if (const int gap = squared_distance(me_.at + way, from); gap > farthest && can_step(way)) {
      farthest = gap;
      best = way;
    }
  }
  return best && try_step(*best);
}

bool Legs::run_from(Point spot) {
  if (!thoughtful_) return step_away(spot);
  const int berth = std::min(2, distance(me_.at, spot));
  Router router(Rect::around(me_.at, detour), world_.work);
  router.spread(me_.at, detour, [&](Point cell) {
    return distance(cell, spot) < berth ? Footing{} : footing(cell);
  });
  Point refuge = me_.at;
  for (const Point cell : Rect::around(me_.at, detour)) {
    if (router.moves_to(cell) && squared_distance(cell, spot) > squared_distance(refuge, spot))
      refuge = cell;
  }
  return refuge != me_.at && try_step(arc(me_.at, router.path_to(refuge).front()));
}

bool Legs::stagger(int chance) {
  if (!world_.random.percent(chance)) return false;
  try_step(world_.random.pick(compass));
  return true;
}

}  // namespace earshot
