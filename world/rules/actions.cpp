// The actions that involve no item.

#include "world/rules/attitude.hpp"
#include "world/rules/combat.hpp"
#include "world/rules/doer.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/ground.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/noise.hpp"
#include "world/rules/perception.hpp"
#include "world/rules/power_choice.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/stairs.hpp"

namespace earshot {
namespace {

constexpr int footstep_loudness = 2;
constexpr int turns_exposed = 6;
constexpr int turns_relenting = 20;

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

void unleash(Scene& scene, Creature& user, const Power& power, const Aim& aim) {
  scene.emit(PowerUsed{Actor::of(user), &power});
  use_power(scene, user, power, aim,
            power.name.empty() ? Cause{Cause::Kind::monster, user.kind->name}
                               : Cause{Cause::Kind::power, power.name});
}

}  // namespace

int perform(Scene& scene, Creature& actor, const Action& action) {
  return std::visit(Doer{scene, scene.world, actor}, action);
}

bool can_invoke(const World& world, const Creature& user, size_t power) {
  return !user.is_hero() && power < user.kind->powers.size() &&
         (power >= user.ready_turns.size() || user.ready_turns[power] <= world.turn) &&
         !has_trait(world, user, Trait::mute);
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
  move_to(scene, me, me.at + way);
  // Monsters are used to each other's steps.
  if (me.is_hero() && !has_trait(world, me, Trait::silent))
    make_noise(scene, me.at, footstep_loudness - stat_of(world, me, Stat::stealth));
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

int Doer::operator()(const action::Close& close) {
  const TerrainKind& terrain = terrain_at(world, close.door);
  if (swallowed() || distance(me.at, close.door) != 1 || terrain.closes_to.empty()) return refuse();
  if (!creatures_at(world, close.door).empty()) return refuse(DeedKind::blocked, close.door);
  scene.emit(Deed{
      .kind = DeedKind::closed, .who = Actor::of(me), .terrain = &terrain, .place = close.door});
  set_terrain(world, close.door, world.content->terrain_named(terrain.closes_to));
  for (Item& thing : world.floor().things) {
    if (thing.at == close.door) thing.at = me.at;
  }
  return 1;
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
  strike(scene, me, *victim);
  return turns;
}

int Doer::operator()(const action::Invoke& invoke) {
  if (!can_invoke(world, me, invoke.power)) return refuse();
  const Power& power = me.kind->powers[invoke.power];
  me.ready_turns.resize(me.kind->powers.size());
  me.ready_turns[invoke.power] = world.turn + power.cooldown;
  if (power.shape != Shape::self) me.exposed_until = world.turn + turns_exposed;
  if (power.windup) {
    me.windup = Windup{static_cast<int>(invoke.power), world.turn, invoke.aim};
    std::vector<Point> cells = trace_power(world, power, me.at, invoke.aim).cells;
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
  // However fast the monster is, its foe has one turn to get clear.
  if (!me.windup || me.windup->turn == world.turn) return refuse();
  const Windup windup = *me.windup;
  me.windup.reset();
  // To be struck mute is to lose what was announced.
  if (windup.power < count_of(me.kind->powers) && !has_trait(world, me, Trait::mute))
    unleash(scene, me, me.kind->powers[static_cast<size_t>(windup.power)], windup.aim);
  return 1;
}

}  // namespace earshot
