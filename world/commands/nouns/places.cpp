#include <ranges>

#include "world/commands/nouns/nouns.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

struct Landmark {
  std::vector<Noun> names;
  Destination destination;
  Message option;
};

Destination room_destination(const KnownFloor& floor, FloorId on, const KnownRoom& room) {
  return {on, [&floor, id = room.id](Point cell) { return floor.cells.at(cell).room == id; }, {}};
}

Destination spot(Place place, int within, Message name) {
  return {place.floor, [place, within](Point cell) { return distance(cell, place.at) <= within; },
          std::move(name)};
}

/// A friend is visited in the room, and not from just outside it.
Destination beside(const KnownFloor& floor, FloorId on, const Sighting& monster, Message name) {
  const RoomId room = monster.is_familiar() ? floor.cells.at(monster.at).room : no_room;
  const auto is_there = [&floor, room, at = monster.at](Point cell) {
    return distance(cell, at) <= 1 && (room == no_room || floor.cells.at(cell).room == room);
  };
  return {on, is_there, std::move(name)};
}

/// All that has a name on one floor.
std::vector<Landmark> landmarks_on(const Request& request, FloorId on) {
  const View& view = request.view;
  const KnownFloor& floor = view.knowledge().floors.at(on);
  std::vector<Landmark> marks;
  for (const KnownRoom* room : numbered_rooms(floor)) {
    for (const Noun& name : names_of(*room))
      marks.push_back({{name}, room_destination(floor, on, *room), request.voice.room(*room)});
  }
  std::vector<KnownThing> things = floor.things;
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing& thing) { return distance(thing.at, view.here()); });
  for (const KnownThing& thing : things) {
    const Noun noun = request.voice.noun_for(thing);
    marks.push_back({names_of(request.voice, view.label(thing)),
                     spot({on, thing.at}, 0, noun.definite()), noun.bare()});
  }
  for (const Sighting* monster :
       on == view.floor_id() ? view.monsters() : std::vector<const Sighting*>{}) {
    marks.push_back({names_of(*monster->kind), beside(floor, on, *monster, the(*monster)),
                     Noun::of(*monster->kind).bare()});
  }
  std::vector<const Sighting*> remembered;
  for (const Sighting& other : floor.monsters) {
    if (other.is_familiar()) remembered.push_back(&other);
  }
  for (const Sighting* monster : on == view.floor_id() ? remembered_monsters(view) : remembered) {
    const Message who = the(*monster);
    // People stay where they live.
    const Message name =
        monster->is_familiar() ? who : request.voice.say("go.last_seen", {{"who", who}});
    marks.push_back({names_of(*monster->kind), beside(floor, on, *monster, name),
                     Noun::of(*monster->kind).bare()});
  }
  std::vector<TerrainId> kinds;
  for (const Point cell : floor.bounds) add_once(kinds, floor.cells.at(cell).terrain);
  for (const TerrainId id : kinds) {
    const TerrainKind& terrain = view.content().terrains[id];
    if (terrain.scenery) continue;
    const int within = terrain.solid || terrain.danger != Danger::none ? 1 : 0;
    const auto near = [&floor, id, within](Point cell) {
      return floor.cells.at(cell).terrain == id ||
             std::ranges::any_of(cardinals, [&](Direction side) {
               return within > 0 && floor.cells.at(cell + side).terrain == id;
             });
    };
    marks.push_back(
        {{Noun::of(terrain)}, {on, near, Noun::of(terrain).definite()}, Noun::of(terrain).bare()});
  }
  for (const Note& note : std::views::reverse(request.journal.notes)) {
    const Noun word = Noun::of(request.voice.say("note.word"));
    // A note of a word or two is a mark, and goes by them.
    const NounPhrase said = request.read(note.text).sentence;
    const Message name = (said.size() <= 2 ? Noun::of(said.echo()) : word).definite();
    if (note.place.floor == on)
      marks.push_back(
          {{word, Noun::of(verbatim(note.text))}, spot(note.place, 0, name), word.bare()});
  }
  return marks;
}

Destination named_destination(Request& request, const NounPhrase& phrase,
                              std::optional<FloorId> only) {
  const View& view = request.view;
  std::vector<FloorId> floors;
  for (const auto& known : view.knowledge().floors) floors.push_back(known.first);
  std::ranges::stable_sort(floors, {}, [&](FloorId id) {
    return std::pair(id != view.floor_id(), std::abs(view.depth_of(id) - view.depth()));
  });
  if (phrase.pronoun) {
    const auto things = match_things(request, phrase, things_known(view));
    const auto others = match_monsters(request, phrase);
    const bool is_thing = !things.empty() && (request.recent.item_was_last || others.empty());
    if (is_thing)
      return spot({view.floor_id(), things[0]->at}, 0,
                  request.voice.noun_for(*things[0]).definite());
    if (!others.empty()) return spot({view.floor_id(), others[0]->at}, 1, the(*others[0]));
  }
  if (phrase.words.empty()) request.prompt(Interruption::Prompt::place, "need.place");
  const FloorId floor = only ? no_floor : match_floor(request, phrase);
  if (floor != no_floor && floor != view.floor_id()) return {floor, [](Point) { return true; }, {}};
  std::vector<Noun> names;
  for (const FloorId id : only ? std::vector{*only} : floors) {
    const std::vector<Landmark> marks = landmarks_on(request, id);
    auto matches = best_matches(request, phrase, marks, std::mem_fn(&Landmark::names));
    for (const Landmark& mark : marks) names.push_back(mark.names.front());
    if (!matches.empty())
      return narrow(request, phrase, matches, std::mem_fn(&Landmark::option)).destination;
  }
  if (floor != no_floor || match_scenery(request, phrase) != nullptr) request.refuse("go.already");
  if (const auto number = phrase.number()) request.refuse("go.bare_number", {{"number", *number}});
  refuse_unknown(request, "none.known", phrase, names);
}

}  // namespace

std::vector<Point> pick_stairs(const Request& request, Stairs way) {
  std::vector<Point> stairs = known_stairs(request.view.content(), request.view.floor(), way);
  if (stairs.empty())
    request.refuse("stairs.unknown",
                   {{"way", request.voice.term(way == Stairs::up ? Term::up : Term::down)}});
  const View& view = request.view;
  // Those at hand are the ones meant. Of others that lead to different floors, the player picks.
  if (!view.has_branches()) return stairs;
  prefer(stairs, [&](Point cell) { return cell == view.here(); });
  prefer(stairs,
         [&](Point cell) { return view.room() != nullptr && view.room_at(cell) == view.room(); });
  const auto name = [&](Point cell) {
    const FloorId beyond = view.beyond({view.floor_id(), cell});
    return beyond == no_floor ? request.voice.say("stairs.out") : request.voice.floor_name(beyond);
  };
  narrow(request, {}, stairs, name);
  return stairs;
}

Destination stairs_destination(const Request& request, const std::vector<Point>& stairs) {
  const View& view = request.view;
  if (stairs.empty()) request.refuse("stop.out_of_reach");
  return {view.floor_id(), [stairs](Point cell) { return contains(stairs, cell); },
          Noun::of(view.terrain(stairs.front())).definite()};
}

const KnownRoom& pick_room(const Request& request, const KnownFloor& floor, int number) {
  const auto rooms = numbered_rooms(floor);
  if (number < 1 || number > count_of(rooms)) request.refuse("none.room", {{"number", number}});
  return *rooms[static_cast<size_t>(number) - 1];
}

FloorId pick_floor(const Request& request, int number) {
  const View& view = request.view;
  std::vector<FloorId> floors;
  Messages options;
  for (const auto& known : view.knowledge().floors) {
    if (view.depth_of(known.first) != number) continue;
    floors.push_back(known.first);
    options.push_back(request.voice.floor_name(known.first));
  }
  if (floors.empty()) request.refuse("none.floor", {{"floor", number}});
  return floors[request.choose(options)];
}

std::vector<FloorId> named_floors(const View& view) {
  std::vector<FloorId> floors;
  for (const auto& known : view.knowledge().floors) {
    add_once(floors, known.first);
    if (!view.has_branches()) continue;
    for (const auto& way : ways_off(view, known.first)) add_once(floors, way.second);
  }
  std::erase_if(floors, [&](FloorId id) { return !view.goes_by_name(id); });
  return floors;
}

FloorId match_floor(const Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  std::vector<FloorId> floors = phrase.words.empty() ? std::vector<FloorId>{} : named_floors(view);
  const auto grade = [&](FloorId id) {
    return fit(request, phrase, {Noun::of(view.kind_of(id).spoken())});
  };
  const auto best = std::ranges::max_element(floors, {}, grade);
  return best != floors.end() && grade(*best) >= Match::Grade::whole_words ? *best : no_floor;
}

Destination pick_destination(Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  NounPhrase place = phrase;
  std::optional<FloorId> named;
  if (const auto number = phrase.size() >= 2 ? phrase.tokens.back().number : std::nullopt;
      number && phrase.tokens[phrase.size() - 2].is(Term::floor)) {
    named = pick_floor(request, *number);
    place = phrase.first(phrase.size() - 2).without({Term::on});
    if (place.empty()) return {*named, [](Point) { return true; }, {}};
  } else if (const FloorId floor = match_floor(request, request.intent.target());
             !request.intent.object.empty() && view.knowledge().floors.contains(floor)) {
    named = floor;
    place = request.intent.object;
  }
  if (place.empty()) request.prompt(Interruption::Prompt::place, "need.place");
  const FloorId on = named.value_or(view.floor_id());
  const KnownFloor& floor = view.knowledge().floors.at(on);
  if (const auto number = place.after(1).number();
      number && !request.vocabulary().ids_for(place.tokens[0].text, "word.", {"room"}).empty())
    return room_destination(floor, on, pick_room(request, floor, *number));
  if (place.has(Term::stairs) && on == view.floor_id()) {
    const bool only_up =
        !place.has(Term::down) && known_stairs(view.content(), floor, Stairs::down).empty() &&
        !known_stairs(view.content(), floor, Stairs::up).empty() && view.floor_kind().drawing;
    return stairs_destination(
        request, pick_stairs(request, place.has(Term::up) || only_up ? Stairs::up : Stairs::down));
  }
  return named_destination(request, place, named);
}

}  // namespace earshot
