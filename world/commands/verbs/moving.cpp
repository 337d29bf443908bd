#include "world/commands/verbs/moving.hpp"

#include <numeric>
#include "world/commands/dispatch.hpp"
#include "world/commands/travel.hpp"
#include "world/commands/verbs/doors.hpp"
#include "world/commands/verbs/exploring.hpp"
#include "world/senses/foresight.hpp"
#include "world/senses/spaces.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

/// Refuses a step that the hero knows cannot be made.
void check_step(Request& request, Direction way) {
  const View& view = request.view;
  const Point cell = view.here() + way;
  if (view.swallowed()) request.refuse("cannot.swallowed");
  if (view.terrain(cell).is_wall())
    request.refuse(
        view.terrain(cell).scenery ? "caption.wall" : "cannot.pass",
        {{"toward", request.voice.toward(way)}, {"what", Noun::of(view.terrain(cell)).definite()}});
  if (!can_step(view, view.here(), way)) request.refuse("cannot.corner");
  const Sighting* monster = view.monster_at(cell);
  if (monster != nullptr && monster->hostile)
    request.refuse("cannot.pass", {{"what", the(*monster)}});
}

void step_once(Request& request, Direction way) {
  check_step(request, way);
  request.weigh(action::Step{way});
  Traveler(request, Trip::Manner::step).step(way);
}

/// Walks to `from`, and on from there by corridor or across open ground.
void follow_way(Request& request, Place from, Direction way, bool through_doors) {
  const View& view = request.view;
  Traveler traveler(request, Trip::Manner::follow);
  Stop stop = request.view.place() == from
                  ? Stop::arrived
                  : traveler.go_to({from.floor, [&](Point cell) { return cell == from.at; }, {}});
  if (stop == Stop::arrived) {
    const bool leaves = view.room() == nullptr || view.room_at(view.here() + way) == nullptr;
    stop = leaves && !is_diagonal(way) ? traveler.follow_corridor(way, through_doors)
                                       : traveler.cross(way);
    if (stop == Stop::doorway && through_doors && !leaves && view.is_outdoors())
      stop = traveler.follow_corridor(way, true);
    // The way on is round the next bend, if the walk was cut short at one.
    std::vector<Direction> exits = exits_from(view, view.here());
    std::erase(exits, opposite(view.facing()));
    if (request.view.place() != from) way = exits.size() == 1 ? exits.front() : view.facing();
    if (leaves && view.room() != nullptr && request.view.place() != from) {
      request.journal.walk.reset();
      return traveler.finish(stop);
    }
    from = request.view.place();
  }
  traveler.finish(stop, {"", from, way, through_doors});
}

void go_through(Request& request, const DoorName& door, bool through_doors) {
  const View& view = request.view;
  const Doorway doorway = door.doorway();
  if (const TerrainKind& terrain = view.terrain(doorway.at);
      terrain.is_wall() && !terrain.is_door())
    request.refuse("cannot.pass", {{"what", Noun::of(terrain).counted()}});
  const bool in_it = view.here() == doorway.at;
  if (in_it && !contains(exits_from(view, view.here()), doorway.wall))
    return Traveler(request, Trip::Manner::follow).finish(Stop::intersection);
  follow_way(request, {view.floor_id(), in_it ? doorway.at : doorway.at + opposite(doorway.wall)},
             doorway.wall, through_doors);
}

void go_direction(Request& request, Direction way) {
  const View& view = request.view;
  const KnownRoom* room = view.room();
  // Outdoors and in a story, there is no threshold to pause at.
  const bool goes_right_in = view.is_outdoors() || view.is_story();
  request.trip.by_direction = !goes_right_in;
  if (room != nullptr &&
      (view.is_story() || (!view.in_danger() && extent_of(view, *room).compact))) {
    std::vector<size_t> doors;
    Messages options;
    for (size_t door = 0; door < room->doors.size(); ++door) {
      const Doorway& doorway = room->doors[door];
      if ((is_diagonal(way) && !view.is_story() ? arc(view.here(), doorway.at)
                                                : room->way_of(door)) != way)
        continue;
      doors.push_back(door);
      options.push_back(request.voice.door(doorway.at));
    }
    if (!doors.empty())
      return go_through(request, {room, doors[request.choose(options)]}, goes_right_in);
    if (view.is_story()) request.refuse("go.no_way");
  }
  check_step(request, way);
  if (hazard_at(view, view.here() + way) != nullptr ||
      !foresee(view, action::Step{way}).risks.empty())
    return step_once(request, way);
  follow_way(request, view.place(), way, goes_right_in);
}

void go_destination(Request& request, const Destination& destination, UnfinishedWalk walk) {
  const View& view = request.view;
  if (destination.floor == view.floor_id() && destination.reached(view.here()))
    request.refuse("go.already");
  Traveler traveler(request, Trip::Manner::walk);
  const Stop stop = traveler.go_to(destination);
  traveler.finish(stop, std::move(walk));
  if (stop != Stop::arrived || destination.name.empty()) return;
  request.say("go.reached", {{"what", destination.name}});
  const auto* reached = destination.name.as<form::Mention>();
  if (reached == nullptr || reached->noun.kind == nullptr) return;
  if (const ItemKind* thing = view.content().items.find(reached->noun.kind->name))
    request.recent.note({thing});
}

void leave_by(Request& request, const std::vector<Point>& ways) {
  Traveler traveler(request, Trip::Manner::walk);
  const Place from = request.view.place();
  const Stop stop = traveler.take_stairs(ways);
  traveler.finish(stop, {request.intent.line, from});
  if (request.view.floor_id() != from.floor) request.journal.walk.reset();
}

void offer_way_out(Request& request) {
  const View& view = request.view;
  const auto ways = ways_off(view, view.floor_id());
  if (ways.empty()) request.refuse("stairs.dead_end");
  const Messages options{
      request.voice.say("stairs.go_back", {{"floor", request.voice.floor(ways.front().second)}})};
  if (request.answers.picked.empty())
    throw Interruption{
        list_of({request.voice.say("stairs.dead_end"), tell_options(request.voice, options)},
                Joint::spaces),
        options};
  leave_by(request, {ways.front().first});
}

void climb_stairs(Request& request, Stairs way) {
  const View& view = request.view;
  const KnownRoom* room = view.room();
  for (size_t door = 0; room != nullptr && door < room->doors.size(); ++door) {
    if (room->way_of(door) == (way == Stairs::up ? Direction::above : Direction::below))
      return go_through(request, {room, door}, true);
  }
  const auto leads_on = [&](Point cell) { return is_way_off_floor(view, cell); };
  if (way == Stairs::up && view.depth() == 1 &&
      std::ranges::none_of(known_stairs(view.content(), view.floor(), way), leads_on))
    request.refuse("stairs.top");
  if (way == Stairs::down) {
    if (const Sighting* holder = view.holder_of_the_way())
      request.refuse("deed.way_held", {{"whom", the(*holder)}});
    if (view.is_in_a_dead_end()) return offer_way_out(request);
  }
  leave_by(request, pick_stairs(request, way));
}

void go_to_room_at(Request& request, Place place) {
  const KnownFloor& floor = request.view.knowledge().floors.at(place.floor);
  const auto is_there = [&floor, room = floor.cells.at(place.at).room](Point cell) {
    return floor.cells.at(cell).room == room;
  };
  go_destination(request, {place.floor, is_there, {}}, {"", place});
}

void go_back(Request& request) {
  const Knowledge& knowledge = request.view.knowledge();
  const auto place = request.view.room() != nullptr ? knowledge.room_before : knowledge.last_room;
  if (!place || !knowledge.floors.contains(place->floor)) request.refuse("go.no_back");
  go_to_room_at(request, *place);
}

void continue_walk(Request& request) {
  const std::optional<UnfinishedWalk> walk = request.journal.walk;
  if (!walk) request.refuse("go.nothing_to_continue");
  request.trip.sneaking = request.view.hero().posture == Posture::sneaking;
  if (!walk->line.empty()) {
    request.intent = request.read(walk->line);
    return errand_for(request).run(request);
  }
  if (!walk->way) return go_to_room_at(request, walk->place);
  request.trip.by_direction = !walk->through_doors;
  follow_way(request, walk->place, *walk->way, walk->through_doors);
}

/// A room's description may name the next, before the hero has been there.
std::optional<DoorName> door_to_room_named(const Request& request, const NounPhrase& name) {
  const View& view = request.view;
  const KnownRoom* room = view.room();
  if (room == nullptr || room->kind == nullptr || name.words.empty()) return std::nullopt;
  for (const auto& [wall, neighbor] : room->kind->neighbors) {
    const auto door = std::ranges::find(room->doors, wall, &Doorway::wall);
    const bool is_known = std::ranges::any_of(view.floor().rooms, [&](const auto& known) {
      return fit(request, name, names_of(known.second)) >= Match::Grade::whole_words;
    });
    if (door != room->doors.end() && !is_known &&
        fit(request, name, {Noun::of(neighbor)}) >= Match::Grade::whole_words)
      return DoorName{room, static_cast<size_t>(door - room->doors.begin())};
  }
  return std::nullopt;
}

void go_anywhere(Request& request) {
  const NounPhrase& words = request.nouns();
  if (words.is(Term::up) || words.is(Term::down))
    return climb_stairs(request, words.is(Term::up) ? Stairs::up : Stairs::down);
  if (words.is(Term::back)) return go_back(request);
  if (const auto way = words.without({Term::door, Term::path}).direction(request.view.facing());
      way && on_compass(*way) && !(words.has(Term::door) && words.door()))
    return go_direction(request, *way);
  if (const auto door = pick_door(request, words)) return go_through(request, *door, true);
  if (const KnownRoom* room = request.view.room();
      room != nullptr && !room->doors.empty() && words.is(Term::door)) {
    Messages options;
    for (const Doorway& doorway : room->doors) options.push_back(request.voice.door(doorway.at));
    return go_through(request, {room, request.choose(options)}, true);
  }
  if (const auto door = door_to_room_named(request, words)) return go_through(request, *door, true);
  go_destination(request, pick_destination(request, words),
                 {request.intent.line, request.view.place()});
}

/// Those that the words name. With no words, one underfoot, or if `near` will do, in the room.
std::vector<Point> portals_meant(const Request& request, bool near) {
  const View& view = request.view;
  std::vector<Point> portals = known_stairs(view.content(), view.floor(), Stairs::through);
  const NounPhrase& phrase = request.nouns();
  std::erase_if(portals, [&](Point cell) {
    if (!phrase.words.empty())
      return fit(request, phrase, {Noun::of(view.terrain(cell))}) == Match::Grade::none;
    return cell != view.here() &&
           (!near || view.room() == nullptr || view.room_at(cell) != view.room());
  });
  return portals;
}

void enter_ahead(Request& request) {
  const View& view = request.view;
  if (const auto portals = portals_meant(request, false); !portals.empty())
    return leave_by(request, portals);
  if (!request.nouns().without({Term::room, Term::door}).empty()) return go_anywhere(request);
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
    request.trip.by_direction = true;
    return follow_way(request, view.place(), way, true);
  }
  const auto portals = portals_meant(request, true);
  if (portals.empty()) request.refuse("go.no_doorway");
  leave_by(request, portals);
}

}  // namespace

void sneak_anywhere(Request& request) {
  request.trip.sneaking = true;
  request.intent.whole = request.meaningful();
  const auto way = request.direction();
  if (request.nouns().empty()) return explore_floor(request);
  if (way && on_compass(*way) && request.view.in_danger()) return step_once(request, *way);
  go_anywhere(request);
}

bool take_a_way(Request& request) {
  const NounPhrase& words = request.nouns();
  const bool is_a_way = words.has(Term::door) || words.has(Term::path) || words.has(Term::stairs) ||
                        (!words.words.empty() && !portals_meant(request, false).empty());
  if (!is_a_way || request.intent.other ||
      !match_things(request, words, things_known(request.view)).empty() ||
      match_scenery(request, words) != nullptr)
    return false;
  enter_ahead(request);
  return true;
}

void go_out(Request& request) {
  const View& view = request.view;
  if (view.swallowed()) request.refuse("cannot.swallowed");
  const KnownRoom* room = view.room();
  if (room == nullptr) return go_back(request);
  if (room->doors.empty()) request.refuse("room.no_known_doors");
  std::vector<size_t> doors(room->doors.size());
  std::iota(doors.begin(), doors.end(), 0);
  if (!view.is_outdoors()) {
    prefer(doors,
           [&](size_t door) { return view.is_outdoors({view.floor_id(), room->doors[door].at}); });
    prefer(doors, [&](size_t door) { return room->doors[door].at == room->came_by; });
  }
  Messages options;
  for (const size_t door : doors) options.push_back(request.voice.door_name(*room, door));
  go_through(request, {room, doors[request.choose(options, "ask.which_way_out")]}, true);
}

CommandGroup moving_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  return {
      "moving",
      {
          {"go", turn, Takes::words, go_anywhere},
          {"step", turn, Takes::words,
           [](Request& request) { step_once(request, request.compass_direction()); }},
          {"explore", turn, Takes::nothing, explore_floor},
          {"enter", turn, Takes::words, enter_ahead},
          {"back", turn, Takes::nothing, go_back},
          {"continue", turn, Takes::nothing, continue_walk},
          {"down", turn, Takes::nothing,
           [](Request& request) { climb_stairs(request, Stairs::down); }},
          {"up", turn, Takes::nothing, [](Request& request) { climb_stairs(request, Stairs::up); }},
          {"open", turn, Takes::words, open_door_or_fixture},
          {"close", turn, Takes::words, close_door},
          {"search", turn, Takes::words, search_around},
          {"wait", turn, Takes::words, wait_turns},
          {"rest", turn, Takes::nothing, rest_a_while},
      }};
}

}  // namespace earshot
