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

/// The confused go astray half of the time, but only onto safe, free ground.
Direction stumbled_way(Scene& scene, const Creature& walker, Direction way) {
  World& world = scene.world;
  if (!has_trait(world, walker, Trait::confused) || !world.random.percent(50)) return way;
  const Direction astray = world.random.pick(compass);
  const Point cell = walker.at + astray;
  const Cloud* cloud = cloud_at(world.floor(), cell);
  if (astray == way || !is_safe_for(world, walker, cell) || is_taken(world, walker, cell) ||
      cuts_corner(world, walker.at, astray) ||
      (cloud != nullptr && cloud->kind->danger != Danger::none))
    return way;
  scene.emit(Deed{.kind = DeedKind::stumbled, .who = Actor::of(walker), .place = cell});
  return astray;
}

bool is_hunted(const World& world) {
  return std::ranges::any_of(world.floor().monsters,
                             [](const Creature& monster) { return monster.hunts(hero_id); });
}

Posture posture_for(const Action& action, Posture before) {
  if (const auto* step = std::get_if<action::Step>(&action))
    return step->sneaking ? Posture::sneaking : Posture::walking;
  if (std::holds_alternative<action::Brace>(action)) return Posture::braced;
  if (std::holds_alternative<action::Rest>(action)) return Posture::resting;
  const auto* blow = std::get_if<action::Strike>(&action);
  if (blow != nullptr && blow->stab) return Posture::sneaking;
  const bool is_unobtrusive = std::holds_alternative<action::Wait>(action) ||
                              std::holds_alternative<action::Survey>(action) ||
                              std::holds_alternative<action::Take>(action) ||
                              std::holds_alternative<action::Throw>(action);
  return is_unobtrusive && (before == Posture::sneaking || before == Posture::hidden)
             ? before
             : Posture::plain;
}

}  // namespace

int perform(Scene& scene, Creature& actor, const Action& action) {
  const Posture before = std::exchange(actor.posture, posture_for(action, actor.posture));
  const int turns = std::visit(Doer{scene, scene.world, actor}, action);
  // A reaction may have hidden the hero.
  if (turns == 0 && actor.posture != Posture::hidden) actor.posture = before;
  actor.energy -= turn_cost * turns;
  return turns;
}

int Doer::operator()(const action::Step& step) {
  Direction way = step.way;
  const Point cell = me.at + way;
  const TerrainKind& terrain = world.content->terrains[apparent_terrain(world, cell)];
  if (swallowed() || terrain.is_wall() || cuts_corner(world, me.at, way))
    return refuse(DeedKind::blocked, cell);
  // In a story, it is to come into another room that takes a turn.
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  const bool is_free = me.is_hero() && world.is_story() && !is_hunted(world) &&
                       (rooms.at(cell) == no_room || rooms.at(cell) == rooms.at(me.at));
  if (terrain.solid) return (*this)(action::Open{cell}) > 0 && !is_free ? 1 : 0;
  if (has_trait(world, me, Trait::rooted)) return 1 + refuse(DeedKind::held);
  if (is_taken(world, me, cell)) {
    // A friend gives way, so that none can block a corridor for good. Nobody moves the player.
    for (Creature* other : creatures_at(world, cell)) {
      if (other->behaves(Behavior::ceiling) != me.behaves(Behavior::ceiling)) continue;
      if (are_enemies(me, *other) || other->is_hero()) return refuse(DeedKind::blocked, cell);
      world.floor().monsters.move(*other, me.at);
    }
  } else {
    way = stumbled_way(scene, me, way);
  }
  if (step.retraces) {
    me.at = cell;
    scene.emit(Moment{});
    return 0;
  }
  const std::vector<CreatureId> dodged = attackers_dodged(world, me, me.at + way);
  move_to(scene, me, me.at + way);
  for (const CreatureId id : dodged) react(scene, me, Occasion::dodge, find_creature(world, id));
  if (is_free) return 0;
  if (step.sneaking) return turns_to_sneak(traits_of(world, me));
  make_footfall(scene, me);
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
  const Creature* holder = holder_of_the_way(world);
  if (holder != nullptr && terrain_at(world, me.at).stairs == Stairs::down) {
    scene.emit(Deed{.kind = DeedKind::way_held, .who = Actor::of(me), .whom = Actor::of(*holder)});
    return 0;
  }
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
