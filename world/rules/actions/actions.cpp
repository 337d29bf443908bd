// The actions that involve no item.

#include "world/rules/actions/doer.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/actions/stairs.hpp"
#include "world/rules/combat/blows.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/windups.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// A confused hero goes astray half of the time, but only onto safe, free ground. A monster's mind
/// sees to its own staggering.
Direction stumbled_way(Scene& scene, Direction way) {
  World& world = scene.world;
  if (!has_trait(world, world.hero, Trait::confused) || !world.random.percent(50)) return way;
  const Direction astray = world.random.pick(compass);
  const Point cell = world.hero.at + astray;
  const Cloud* cloud = cloud_at(world.floor(), cell);
  if (astray == way || !is_safe_for(world, world.hero, cell) || is_taken(world, world.hero, cell) ||
      cuts_corner(world, world.hero.at, astray) ||
      (cloud != nullptr && cloud->kind->danger != Danger::none))
    return way;
  scene.emit(Deed{.kind = DeedKind::stumbled, .who = Actor::of(world.hero), .place = cell});
  return astray;
}

}  // namespace

int perform(Scene& scene, Creature& actor, const Action& action) {
  return std::visit(Doer{scene, scene.world, actor}, action);
}

int Doer::operator()(const action::Step& step) {
  Direction way = step.way;
  const Point cell = me.at + way;
  const TerrainKind& terrain = world.content->terrains[apparent_terrain(world, cell)];
  if (swallowed() || terrain.is_wall() || cuts_corner(world, me.at, way))
    return refuse(DeedKind::blocked, cell);
  if (terrain.solid) return (*this)(action::Open{cell});
  if (has_trait(world, me, Trait::rooted)) return 1 + refuse(DeedKind::held);
  if (is_taken(world, me, cell)) {
    if (!me.is_hero()) return 0;
    // A friend gives way to the hero, so that none can block a corridor for good.
    for (Creature* other : creatures_at(world, cell)) {
      if (other->behaves(Behavior::ceiling)) continue;
      if (are_enemies(me, *other)) return refuse(DeedKind::blocked, cell);
      world.floor().monsters.move(*other, me.at);
    }
  } else if (me.is_hero()) {
    way = stumbled_way(scene, way);
  }
  const Point from = me.at;
  // Monsters are used to each other's steps.
  if (!me.is_hero()) {
    move_to(scene, me, from + way);
    return 1;
  }
  const std::vector<CreatureId> dodged = attackers_dodged(world, from + way);
  move_to(scene, me, from + way);
  for (const CreatureId id : dodged) react(scene, me, Occasion::dodge, find_creature(world, id));
  if (step.sneaking) return turns_to_sneak(traits_of(world, me));
  make_footfall(scene);
  return 1;
}

int Doer::operator()(const action::Open& open) {
  if (swallowed() || distance(me.at, open.door) != 1 ||
      !world.content->terrains[apparent_terrain(world, open.door)].opens())
    return refuse();
  if (!open_door(scene, me, open.door)) return 0;
  if (me.is_hero()) scene.emit(Moment{});
  return 1;
}

int Doer::shut(Point door, const std::string& becomes, DeedKind how) const {
  if (swallowed() || distance(me.at, door) != 1 || becomes.empty()) return refuse();
  if (!creatures_at(world, door).empty()) return refuse(DeedKind::blocked, door);
  scene.emit(
      Deed{.kind = how, .who = Actor::of(me), .terrain = &terrain_at(world, door), .place = door});
  set_terrain(world, door, world.content->terrain_named(becomes));
  for (Item& thing : world.floor().things) {
    if (thing.at == door) thing.at = me.at;
  }
  return 1;
}

int Doer::operator()(const action::Close& close) const {
  return shut(close.door, terrain_at(world, close.door).closes_to, DeedKind::closed);
}

int Doer::operator()(const action::Bar& bar) const {
  return shut(bar.door, terrain_at(world, bar.door).bars_to, DeedKind::barred);
}

int Doer::operator()(const action::Climb& /*climb*/) {
  if (!me.is_hero() || swallowed()) return refuse();
  if (has_trait(world, me, Trait::rooted)) return 1 + refuse(DeedKind::held);
  if (stairs_lead_to(world, world.floor_id, me.at) != no_floor) {
    take_stairs(scene);
  } else if (terrain_at(world, me.at).stairs == Stairs::down) {
    scene.end_game({.won = true});
  } else {
    return refuse();
  }
  return 1;
}

int Doer::operator()(const action::Search& /*search*/) {
  reveal_hidden(scene, Rect::around(me.at, sight_range), [&](Point cell) {
    return in_clear_line(world, me.at, cell) || std::ranges::any_of(cardinals, [&](Direction side) {
             return terrain_at(world, cell).solid && !terrain_at(world, cell + side).solid &&
                    in_clear_line(world, me.at, cell + side);
           });
  });
  return 1;
}

int Doer::operator()(const action::Survey& /*survey*/) {
  reveal_hidden(scene, Rect::around(me.at, sight_range), [&](Point cell) {
    return !terrain_at(world, cell).solid && perceives(world, me, cell) && world.random.percent(40);
  });
  return 1;
}

int Doer::operator()(const action::Strike& blow) {
  Creature* victim = find_creature(world, blow.target);
  if (victim == nullptr || victim == &me || !victim->alive() || !can_strike(world, me, *victim))
    return refuse(DeedKind::swung);
  const int turns = has_trait(world, me, Trait::slow) ? 2 : 1;
  strike(scene, me, *victim, blow.stab);
  return turns;
}

}  // namespace earshot
