#include "world/commands/verbs/doors.hpp"

#include "world/commands/nouns/handy.hpp"
#include "world/commands/travel.hpp"
#include "world/commands/verbs/containers.hpp"
#include "world/commands/verbs/locating.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/warnings.hpp"

namespace earshot {
namespace {

using Suits = std::function<bool(Point)>;

/// The one that the words name, whether it suits or not, or else the nearest that suits.
std::optional<Point> door_meant(Request& request, const Suits& suits, Direction likeliest) {
  const View& view = request.view;
  if (request.recent.means_item(request.nouns()))
    request.refuse("cannot", {{"verb", request.verb()},
                              {"thing", pick_anything(request, request.nouns()).the()}});
  // The key is found by itself.
  const bool names_key = request.intent.other && request.intent.other->first == Term::with;
  if (names_key) request.intent.whole = request.intent.object;
  const NounPhrase words = request.meaningful();
  if (const auto way = words.direction(view.facing())) {
    const KnownRoom* room = view.is_story() ? view.room() : nullptr;
    for (size_t door = 0; room != nullptr && door < room->doors.size(); ++door) {
      if (room->way_of(door) == *way) return room->doors[door].at;
    }
    return view.here() + *way;
  }
  if (const auto named = pick_door(request, words)) return named->doorway().at;
  if (fit(request, words, {Noun::of(request.voice.term(Term::door))}) == Match::Grade::none) {
    // Terrain of a pack's own, such as a gate, goes by its name.
    const std::vector<Feature> features = find_features(request, words);
    if (features.empty()) refuse_unknown(request, "none.seen", words);
    const auto found = std::ranges::find_if(features, suits, &Feature::first);
    return (found == features.end() ? features.front() : *found).first;
  }
  std::optional<Point> door;
  for (int reach = 0; reach <= sight_range && !door; ++reach) {
    for (const Point cell : Rect::around(view.here(), reach)) {
      if (suits(cell) && view.senses_terrain(cell) && (!door || cell == view.here() + likeliest))
        door = cell;
    }
  }
  return door;
}

/// False if the hero was stopped on the way.
bool come_to_door(Request& request, Point door) {
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  Traveler traveler(request, Trip::Manner::incidental);
  const Stop stop = traveler.go_to(
      {request.view.floor_id(), [&](Point cell) { return squared_distance(cell, door) == 1; }, {}});
  if (stop != Stop::arrived) traveler.finish(stop);
  return stop == Stop::arrived;
}

template <class Shutting>
void shut_door(Request& request, std::string TerrainKind::* becomes, std::string_view none) {
  const Suits suits = [&](Point cell) { return !(request.view.terrain(cell).*becomes).empty(); };
  const auto door = door_meant(request, suits, opposite(request.view.facing()));
  if (!door || !suits(*door)) request.refuse(none);
  if (come_to_door(request, *door) && suits(*door)) request.act(Shutting{*door});
}

}  // namespace

void open_door_or_fixture(Request& request) {
  const View& view = request.view;
  const bool locked = request.nouns().has(Term::locked);
  const Suits suits = [&](Point cell) {
    return view.terrain(cell).opens() && (!locked || !view.terrain(cell).key.empty());
  };
  const NounPhrase words = request.nouns().pronoun ? request.nouns() : request.meaningful();
  if (!words.empty() && open_container(request, words)) return;
  // Travel that stops for a cage says to type this, however far off the cage is.
  const bool was_barred =
      request.nouns().empty() && (request.journal.last_stop == Stop::barred ||
                                  request.journal.last_stop == Stop::out_of_reach);
  auto door = door_meant(request, suits, view.facing());
  if (!door && was_barred) door = nearest_cage_door(view);
  if (!door && !request.nouns().has(Term::door) && open_container(request, {})) return;
  if (!door && locked) request.refuse("door.none_locked");
  if (door && view.terrain(*door).is_door() && view.terrain(*door).is_wall())
    request.refuse("pass.script");
  if (!door || !suits(*door)) request.refuse("door.none_to_open");
  if (come_to_door(request, *door) && suits(*door)) request.act(action::Open{*door});
}

void close_door(Request& request) {
  if (close_container(request)) return;
  shut_door<action::Close>(request, &TerrainKind::closes_to, "door.none_to_close");
}

void bar_door(Request& request) {
  shut_door<action::Bar>(request, &TerrainKind::bars_to, "door.none_to_bar");
}

void peek_through(Request& request) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  // The next cell of a corridor serves too, for a look round a bend.
  const Suits suits = [&](Point cell) {
    return cell != view.here() && (view.is_doorway(cell) || (cell == view.here() + view.facing() &&
                                                             view.room_at(cell) == nullptr &&
                                                             !view.terrain(cell).is_wall()));
  };
  const auto door = door_meant(request, suits, view.facing());
  if (!door || (view.terrain(*door).is_wall() && !view.terrain(*door).is_door()))
    request.refuse("door.none_to_peek");
  request.trip.sneaking = !view.in_danger();
  if (!come_to_door(request, *door)) return;
  request.controls.act(action::Wait{});
  if (view.ending() || distance(view.here(), *door) != 1) return;
  const Glimpse& glimpse = request.recent.glimpse = request.controls.peek(*door);
  Messages entries = name_each(voice, glimpse.monsters);
  Tally things;
  for (const Label& thing : glimpse.things)
    things.add(glimpse.things.size() > 3 ? Noun::of(view.content().class_of(*thing.kind))
                                         : voice.noun(thing),
               thing.count);
  append(entries, things.entries());
  request.say(entries.empty() ? "peek.nothing" : "peek.seen", {{"list", list_of(entries)}});
}

}  // namespace earshot
