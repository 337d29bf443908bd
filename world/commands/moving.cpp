#include "world/commands/exploring.hpp"
#include "world/commands/travel.hpp"
#include "world/rules/actions.hpp"
#include "world/senses/spaces.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

/// Refuses a step that the hero knows cannot be made.
void check_step(Request& request, Direction way) {
  const View& view = request.view;
  const Point cell = view.here() + way;
  const Slots slots{{"toward", request.voice.toward(way)},
                    {"what", Noun::of(view.terrain(cell)).definite()}};
  if (view.swallowed()) request.refuse("cannot.swallowed");
  if (view.terrain(cell).is_wall())
    request.refuse(view.terrain(cell).scenery ? "caption.wall" : "cannot.pass", slots);
  if (!can_step(view, view.here(), way)) request.refuse("cannot.corner");
  const Sighting* monster = view.monster_at(cell);
  if (monster != nullptr && monster->hostile)
    request.refuse("cannot.pass", {{"what", Noun::of(*monster->kind).definite()}});
}

void step_once(Request& request, Direction way) {
  check_step(request, way);
  const View& view = request.view;
  const TerrainKind* hazard = hazard_at(view, view.here() + way);
  if (hazard != nullptr &&
      (hazard != hazard_at(view, view.here()) || hazard->danger == Danger::deadly)) {
    request.confirm(hazard->danger == Danger::deadly ? "ask.deadly_step" : "ask.harmful_step",
                    {{"what", Noun::of(*hazard).counted()}});
  }
  Traveler(request, Trip::Manner::step).step(way);
}

void go_through(Request& request, const DoorName& door, bool through_doors) {
  Traveler traveler(request, Trip::Manner::follow);
  const Doorway doorway = door.doorway();
  const Point inside = doorway.at + opposite(doorway.wall);
  Stop stop = request.view.here() == doorway.at
                  ? Stop::arrived
                  : traveler.follow([&] { return route_to(request.view, inside); });
  if (stop == Stop::arrived) {
    const auto exits = exits_from(request.view, request.view.here());
    const bool straight_on = request.view.here() == inside || contains(exits, doorway.wall);
    stop = straight_on ? traveler.follow_corridor(doorway.wall, through_doors) : Stop::intersection;
  }
  traveler.finish(stop);
}

void go_direction(Request& request, Direction way) {
  const View& view = request.view;
  const KnownRoom* room = view.room();
  if (room != nullptr && !view.in_danger() && extent_of(view, *room).compact) {
    std::vector<size_t> doors;
    Strings options;
    for (size_t door = 0; door < room->doors.size(); ++door) {
      const Doorway& doorway = room->doors[door];
      if ((is_diagonal(way) ? arc(view.here(), doorway.at) : doorway.wall) != way) continue;
      doors.push_back(door);
      options.push_back(request.voice.door(doorway.at).text);
    }
    if (!doors.empty()) return go_through(request, {room, doors[request.choose(options)]}, false);
  }
  check_step(request, way);
  if (hazard_at(view, view.here() + way) != nullptr) return step_once(request, way);
  Traveler traveler(request, Trip::Manner::follow);
  const bool leaves = view.room_at(view.here() + way) == nullptr;
  traveler.finish(!is_diagonal(way) && (room == nullptr || leaves)
                      ? traveler.follow_corridor(way, false)
                      : traveler.cross(way));
}

void go_destination(Request& request, const Destination& destination) {
  const View& view = request.view;
  if (destination.depth == view.depth() && destination.reached(view.here()))
    request.refuse("go.already");
  Traveler traveler(request, Trip::Manner::walk);
  const Stop stop = traveler.go_to(destination);
  traveler.finish(stop);
  if (stop == Stop::arrived && !destination.name.text.empty())
    request.say("go.reached", {{"what", destination.name}});
}

void climb_stairs(Request& request, Stairs way) {
  if (way == Stairs::up && request.view.depth() == 1) request.refuse("stairs.top");
  Traveler traveler(request, Trip::Manner::walk);
  traveler.finish(traveler.take_stairs(way));
}

void go_back(Request& request) {
  const Knowledge& knowledge = request.view.knowledge();
  const auto place = request.view.room() != nullptr ? knowledge.room_before : knowledge.last_room;
  if (!place || !knowledge.floors.contains(place->depth)) request.refuse("go.no_back");
  const KnownFloor& floor = knowledge.floors.at(place->depth);
  go_destination(request, {place->depth,
                           [&floor, room = floor.cells.at(place->at).room](Point cell) {
                             return floor.cells.at(cell).room == room;
                           },
                           {}});
}

void go_anywhere(Request& request) {
  const Strings& words = request.words;
  if (words == Strings{"up"} || words == Strings{"down"})
    return climb_stairs(request, words[0] == "up" ? Stairs::up : Stairs::down);
  if (words == Strings{"back"}) return go_back(request);
  if (const auto way = request.direction(); way && on_compass(*way))
    return go_direction(request, *way);
  if (const auto door = pick_door(request, words)) return go_through(request, *door, true);
  if (const KnownRoom* room = request.view.room();
      room != nullptr && !room->doors.empty() && words == Strings{"door"}) {
    Strings options;
    for (const Doorway& doorway : room->doors)
      options.push_back(request.voice.door(doorway.at).text);
    return go_through(request, {room, request.choose(options)}, true);
  }
  go_destination(request, pick_destination(request, words));
}

void enter_ahead(Request& request) {
  const View& view = request.view;
  if (!request.words.empty() && request.words != Strings{"room"} &&
      request.words != Strings{"door"})
    return go_anywhere(request);
  const auto leads_in = [&](Direction way) {
    const Point cell = view.here() + way;
    return !is_diagonal(way) &&
           (view.is_doorway(cell) || (view.room() == nullptr && view.room_at(cell) != nullptr));
  };
  const auto caption = view.room() == nullptr ? caption_ahead(view) : std::nullopt;
  const bool far_ahead =
      caption && (caption->end == Caption::End::door || caption->end == Caption::End::room);
  for (const int eighths : {0, -2, 2, -1, 1, 4}) {
    const Direction way = turned(view.facing(), eighths == 4 && far_ahead ? 0 : eighths);
    if ((!leads_in(way) && (eighths != 4 || !far_ahead)) ||
        (eighths == 4 && view.room() != nullptr))
      continue;
    Traveler traveler(request, Trip::Manner::follow);
    return traveler.finish(traveler.follow_corridor(way, true));
  }
  request.refuse("go.no_doorway");
}

void work_door(Request& request, bool opening) {
  const View& view = request.view;
  const auto suits = [&](Point cell) {
    return opening ? view.terrain(cell).opens() : !view.terrain(cell).closes_to.empty();
  };
  std::optional<Point> door;
  if (const auto way = request.direction()) door = view.here() + *way;
  if (const auto named = door ? std::nullopt : pick_door(request, request.words))
    door = named->doorway().at;
  for (int reach = 0; reach <= sight_range && !door; ++reach) {
    for (const Point cell : Rect::around(view.here(), reach)) {
      if (suits(cell) && view.senses_terrain(cell) &&
          (!door || cell == view.here() + (opening ? view.facing() : opposite(view.facing()))))
        door = cell;
    }
  }
  if (!door || !suits(*door)) request.refuse(opening ? "door.none_to_open" : "door.none_to_close");
  if (view.swallowed()) request.refuse("cannot.swallowed");
  Traveler traveler(request, Trip::Manner::errand);
  Stop stop = traveler.go_to(
      {view.depth(), [&](Point cell) { return squared_distance(cell, *door) == 1; }, {}});
  if (stop == Stop::arrived) {
    stop = Stop::none;
    if (suits(*door)) (opening ? act::open : act::close)(request.scene, *door);
  }
  traveler.finish(stop);
}

}  // namespace

CommandGroup moving_commands() {
  constexpr auto turn = Command::Cost::turn;
  return {
      "moving",
      {
          {"go",
           {"walk", "run", "travel"},
           "go DIRECTION, DOOR or PLACE",
           "Travels until something matters. Try go north, go b, go 6b, go room 3, go room 3 on "
           "floor 2, go stairs, go ruby, or the name of a room.",
           turn,
           go_anywhere},
          {"step",
           {},
           "step DIRECTION",
           "Moves one step. A direction alone, such as north, n or 8, is step in danger and go "
           "otherwise.",
           turn,
           [](Request& request) { step_once(request, request.compass_direction()); }},
          {"explore",
           {"o"},
           "explore",
           "Goes to the nearest place that is new. When none is left, it tells where the stairs "
           "are.",
           turn,
           explore_floor},
          {"enter", {}, "enter", "Goes into the room whose doorway is ahead.", turn, enter_ahead},
          {"back", {}, "back", "Returns to the room that you were in before.", turn, go_back},
          {"down",
           {"d", "descend"},
           "down",
           "Walks to the stairs down, and takes them.",
           turn,
           [](Request& request) { climb_stairs(request, Stairs::down); }},
          {"up",
           {"u", "ascend"},
           "up",
           "Walks to the stairs up, and takes them.",
           turn,
           [](Request& request) { climb_stairs(request, Stairs::up); }},
          {"open",
           {},
           "open DOOR",
           "Opens a door, by its letter or direction, or the nearest.",
           turn,
           [](Request& request) { work_door(request, true); }},
          {"close",
           {"shut"},
           "close DOOR",
           "Closes a door, by its letter or direction, or the nearest.",
           turn,
           [](Request& request) { work_door(request, false); }},
          {"search",
           {},
           "search",
           "Takes one turn, and finds every hidden door and trap in sight.",
           turn,
           search_around},
          {"wait",
           {"z", "5"},
           "wait",
           "Lets one turn pass, or as many as you say.",
           turn,
           wait_turns},
          {"rest", {}, "rest", "Waits until you are healed or disturbed.", turn, rest_a_while},
      }};
}

}  // namespace earshot
