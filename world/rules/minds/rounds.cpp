#include "world/rules/minds/rounds.hpp"

#include "world/map/router.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/mind.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

RoomId room_called(const FloorMap& map, std::string_view name) {
  for (const NamedRoom& room : map.named_rooms) {
    if (room.kind != nullptr && (room.kind->name == name || contains(room.kind->was, name)))
      return room.id;
  }
  return no_room;
}

/// Tells of a walker who comes into the hero's room, or leaves it, by one of these steps.
void tell_of_crossing(Scene& scene, const Creature& walker, std::span<const Point> steps,
                      DeedKind how) {
  const World& world = scene.world;
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  const RoomId here = rooms.at(world.hero.at);
  // An enemy is told with its distance, as any other is.
  if (here == no_room || are_enemies(walker, world.hero)) return;
  const RoomKind* kind = world.floor().map.room_kind(here);
  for (size_t next = 1; next < steps.size(); ++next) {
    const bool came = how != DeedKind::left;
    const Point inside = steps[came ? next : next - 1];
    const Point outside = steps[came ? next - 1 : next];
    if (rooms.at(inside) == here && rooms.at(outside) != here)
      scene.emit(Deed{
          .kind = how,
          .who = Actor::of(walker),
          .side = kind != nullptr ? kind->way_by(arc(inside, outside)) : arc(inside, outside)});
  }
}

}  // namespace

const Creature* monster_named(const World& world, std::string_view name) {
  for (const Creature& monster : world.floor().monsters) {
    if (monster.alive() && monster.kind->name == name) return &monster;
  }
  return nullptr;
}

void set_route(World& world, const Creature& walker, const Strings& rooms) {
  Agenda& agenda = world.story.agendas[walker.id];
  agenda.route = rooms;
  agenda.leg = agenda.lingered = 0;
  agenda.errand.clear();
}

bool send_to(World& world, const Creature& walker, const std::string& room) {
  if (room_called(world.floor().map, room) == no_room) return false;
  Agenda& agenda = world.story.agendas[walker.id];
  agenda.errand = room;
  agenda.lingered = 0;
  return true;
}

bool Mind::make_rounds() {
  if (me.kind->route.empty() && !world.story.agendas.contains(me.id)) return false;
  Agenda& agenda = world.story.agendas[me.id];
  const Strings& route = agenda.route ? *agenda.route : me.kind->route;
  if (route.empty() && agenda.errand.empty()) return false;
  // One who has just been sent somewhere has not begun to linger.
  if (scene.addressed == me.id && agenda.lingered > 0) return true;
  const FloorMap& map = world.floor().map;
  const auto goal = [&] {
    if (!agenda.errand.empty()) return room_called(map, agenda.errand);
    return route.empty() ? no_room
                         : room_called(map, route[static_cast<size_t>(agenda.leg) % route.size()]);
  };
  const auto move_on = [&] {
    if (agenda.errand.empty()) agenda.leg = (agenda.leg + 1) % count_of(route);
    agenda.errand.clear();
    agenda.lingered = 0;
    me.home = me.at;
  };
  if (map.rooms.at(me.at) == goal()) {
    if (++agenda.lingered <= me.kind->linger) {
      if (map.is_before_a_door(me.at)) walk_to(goal());
      if (agenda.lingered == me.kind->linger && !route.empty())
        be_heard_coming(room_called(
            map, route[static_cast<size_t>(agenda.leg + (agenda.errand.empty() ? 1 : 0)) %
                       route.size()]));
      return true;
    }
    move_on();
    if (goal() == no_room || map.rooms.at(me.at) == goal()) return true;
  }
  // A room that it cannot get to is left out, this time round.
  if (thoughtful && (goal() == no_room || !walk_to(goal()))) move_on();
  be_heard_coming(goal());
  return true;
}

void Mind::be_heard_coming(RoomId goal) {
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  if (!world.is_story() || goal == no_room || goal == rooms.at(me.at) || traits.has(Trait::silent))
    return;
  Path steps{me.at};
  for (const Point cell : path_to(goal).value_or(Path{})) {
    steps.push_back(cell);
    if (rooms.at(cell) != no_room && rooms.at(cell) != rooms.at(me.at)) break;
  }
  tell_of_crossing(scene, me, steps, DeedKind::nearing);
}

std::optional<Path> Mind::path_to(RoomId room) const {
  constexpr int farthest = 200;
  const FloorMap& map = world.floor().map;
  const Gait gait(*me.kind, traits, room, room);
  if (!gait.mobile) return std::nullopt;
  const auto survey = [&](Point cell) {
    const TerrainKind& terrain = terrain_at(world, cell);
    if (terrain.is_wall() || (terrain.solid && map.marked(cell, FloorMap::hidden)))
      return Footing{};
    const bool has_key =
        !terrain.key.empty() && number_carried(me, world.content->items.named(terrain.key)) > 0;
    return has_key ? Footing{true, false, 1} : gait.on(terrain, room);
  };
  std::optional<Path> path;
  for (const bool may_block_a_door : {false, true}) {
    if (path) break;
    path = Router(Rect::around(me.at, farthest).within(map.terrain.bounds()), world.work)
               .nearest(me.at, survey, [&](Point cell) {
                 return map.rooms.at(cell) == room && !is_taken(world, me, cell) &&
                        (may_block_a_door || !map.is_before_a_door(cell));
               });
  }
  return path;
}

bool Mind::walk_to(RoomId room) {
  const FloorMap& map = world.floor().map;
  const std::optional<Path> path = path_to(room);
  if (!path) return false;
  // It squeezes past whoever is in the way. In a story, it goes a whole room at a time.
  const RoomId from = map.rooms.at(me.at);
  Path steps{me.at};
  for (const Point cell : *path) {
    if (terrain_at(world, cell).solid) {
      open_door(scene, me, cell);
      if (!world.is_story() || terrain_at(world, cell).solid) return true;
    }
    steps.push_back(cell);
    const RoomId reached = map.rooms.at(cell);
    const bool is_on_the_way =
        reached == no_room || reached == from || (reached == room && cell != path->back());
    if (!is_taken(world, me, cell) && !(world.is_story() && is_on_the_way)) break;
  }
  tell_of_crossing(scene, me, steps, DeedKind::left);
  move_to(scene, me, steps.back());
  tell_of_crossing(scene, me, steps, DeedKind::came);
  return true;
}

}  // namespace earshot
