#include <ranges>

#include "world/commands/nouns.hpp"
#include "world/language/whereabouts.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

struct Landmark {
  std::vector<Noun> names;
  Destination destination;
  std::string option;
};

Destination room_destination(const KnownFloor& floor, FloorId on, const KnownRoom& room) {
  return {on, [&floor, id = room.id](Point cell) { return floor.cells.at(cell).room == id; }, {}};
}

Destination spot(Place place, int within, Words name) {
  return {place.floor, [place, within](Point cell) { return distance(cell, place.at) <= within; },
          std::move(name)};
}

/// All that has a name on one floor.
std::vector<Landmark> landmarks_on(const Request& request, FloorId on) {
  const View& view = request.view;
  const KnownFloor& floor = view.knowledge().floors.at(on);
  std::vector<Landmark> marks;
  for (const KnownRoom* room : numbered_rooms(floor)) {
    for (const std::string& name :
         {room->label, room->kind != nullptr ? room->kind->spoken() : ""}) {
      if (!name.empty())
        marks.push_back(
            {{Noun::of(name)}, room_destination(floor, on, *room), request.voice.room(*room).text});
    }
  }
  std::vector<KnownThing> things = floor.things;
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing& thing) { return distance(thing.at, view.here()); });
  for (const KnownThing& thing : things) {
    const Noun noun = request.voice.noun(view.label(thing));
    marks.push_back({names_of(request.voice, view.label(thing)),
                     spot({on, thing.at}, 0, noun.definite()), noun.singular});
  }
  for (const Sighting* monster :
       on == view.floor_id() ? view.monsters() : std::vector<const Sighting*>{}) {
    marks.push_back({{Noun::of(*monster->kind)},
                     spot({on, monster->at}, 1, Noun::of(*monster->kind).definite()),
                     monster->kind->spoken()});
  }
  for (const Sighting* monster :
       on == view.floor_id() ? remembered_monsters(view) : std::vector<const Sighting*>{}) {
    const Noun noun = Noun::of(*monster->kind);
    marks.push_back(
        {{noun},
         spot({on, monster->at}, 1, request.voice.say("go.last_seen", {{"who", noun.definite()}})),
         monster->kind->spoken()});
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
        {{Noun::of(terrain)}, {on, near, Noun::of(terrain).definite()}, terrain.spoken()});
  }
  for (const Note& note : std::views::reverse(request.journal.notes)) {
    const Noun word = Noun::of(request.voice.say("note.word"));
    // A note of a word or two is a mark, and goes by them.
    const Strings said = parse_words(note.text);
    const Words name = said.size() <= 2 ? Noun::of(echo(said)).definite() : word.definite();
    if (note.place.floor == on)
      marks.push_back(
          {{word, Noun::of(join(said, " "))}, spot(note.place, 0, name), word.singular});
  }
  return marks;
}

Destination named_destination(Request& request, const Strings& words, std::optional<FloorId> only) {
  const View& view = request.view;
  std::vector<FloorId> floors;
  for (const auto& known : view.knowledge().floors) floors.push_back(known.first);
  std::ranges::stable_sort(floors, {}, [&](FloorId id) {
    return std::pair(id != view.floor_id(), std::abs(view.depth_of(id) - view.depth()));
  });
  NounPhrase phrase(words);
  if (phrase.it && request.recent.item_was_last)
    phrase.words = parse_words(
        request.voice.noun(request.view.label(KnownThing{.kind = request.recent.item})).singular);
  if (const Sighting* monster = phrase.it && !request.recent.item_was_last
                                    ? request.view.monster(request.recent.monster)
                                    : nullptr)
    phrase.words = parse_words(monster->kind->spoken());
  if (phrase.words.empty()) request.prompt(Interruption::Prompt::place, "need.place");
  Strings names;
  for (const FloorId id : only ? std::vector{*only} : floors) {
    const std::vector<Landmark> marks = landmarks_on(request, id);
    auto matches = best_matches(phrase, marks, [](const Landmark& mark) { return mark.names; });
    for (const Landmark& mark : marks) names.push_back(mark.names.front().singular);
    if (matches.empty()) continue;
    narrow(request, phrase, matches, [](const Landmark& mark) { return mark.option; });
    return matches.front().destination;
  }
  refuse_unknown(request, "none.known", phrase, names);
}

}  // namespace

std::vector<Point> pick_stairs(const Request& request, Stairs way) {
  std::vector<Point> stairs = known_stairs(request.view.content(), request.view.floor(), way);
  if (stairs.empty())
    request.refuse("stairs.unknown", {{"way", way == Stairs::up ? word::up : word::down}});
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
  const FloorId id = request.view.floor_numbered(number);
  if (id == no_floor) request.refuse("none.floor", {{"floor", number}});
  return id;
}

Destination pick_destination(Request& request, const Strings& words) {
  const View& view = request.view;
  Strings place = words;
  std::optional<FloorId> named;
  if (const auto number = place.size() >= 2 ? parse_number(place.back()) : std::nullopt;
      number && contains(words_of(word::floor, word::level), place[place.size() - 2])) {
    named = pick_floor(request, *number);
    place.resize(place.size() - 2);
    if (!place.empty() && place.back() == word::on) place.pop_back();
    if (place.empty()) return {*named, [](Point) { return true; }, {}};
  }
  if (place.empty()) request.prompt(Interruption::Prompt::place, "need.place");
  const FloorId on = named.value_or(view.floor_id());
  const KnownFloor& floor = view.knowledge().floors.at(on);
  if (const auto number = parse_number(place.back());
      number && place.size() == 2 && std::string_view(word::room).starts_with(place[0]))
    return room_destination(floor, on, pick_room(request, floor, *number));
  if (const auto way = parse_stairs(place); way && on == view.floor_id()) {
    const bool only_up =
        way == Stairs::none && known_stairs(view.content(), floor, Stairs::down).empty() &&
        !known_stairs(view.content(), floor, Stairs::up).empty() && view.floor_kind().drawing;
    return stairs_destination(
        request, pick_stairs(request, way == Stairs::up || only_up ? Stairs::up : Stairs::down));
  }
  return named_destination(request, place, named);
}

}  // namespace earshot
