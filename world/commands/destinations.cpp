#include <ranges>

#include "world/commands/nouns.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

struct Landmark {
  std::vector<Noun> names;
  Destination destination;
  std::string option;
};

Destination room_destination(const KnownFloor& floor, int depth, const KnownRoom& room) {
  return {
      depth, [&floor, id = room.id](Point cell) { return floor.cells.at(cell).room == id; }, {}};
}

Destination spot(Place place, int within, Words name) {
  return {place.depth, [place, within](Point cell) { return distance(cell, place.at) <= within; },
          std::move(name)};
}

/// All that has a name on one floor.
std::vector<Landmark> landmarks_on(const Request& request, int depth) {
  const View& view = request.view;
  const KnownFloor& floor = view.knowledge().floors.at(depth);
  std::vector<Landmark> marks;
  for (const KnownRoom* room : numbered_rooms(floor)) {
    for (const std::string& name :
         {room->label, room->kind != nullptr ? room->kind->spoken() : ""}) {
      if (!name.empty())
        marks.push_back({{Noun::of(name)},
                         room_destination(floor, depth, *room),
                         request.voice.room(*room).text});
    }
  }
  std::vector<KnownThing> things = floor.things;
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing& thing) { return distance(thing.at, view.here()); });
  for (const KnownThing& thing : things) {
    const Noun noun = request.voice.noun(view.label(thing));
    marks.push_back({names_of(request.voice, view.label(thing)),
                     spot({depth, thing.at}, 0, noun.definite()), noun.singular});
  }
  for (const Sighting* monster :
       depth == view.depth() ? view.monsters() : std::vector<const Sighting*>{}) {
    marks.push_back({{Noun::of(*monster->kind)},
                     spot({depth, monster->at}, 1, Noun::of(*monster->kind).definite()),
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
        {{Noun::of(terrain)}, {depth, near, Noun::of(terrain).definite()}, terrain.spoken()});
  }
  for (const Note& note : std::views::reverse(request.run.journal.notes)) {
    const Noun word = Noun::of(request.voice.say("note.word"));
    // A note of a word or two is a mark, and goes by them.
    const Strings said = parse_words(note.text);
    const Words name = said.size() <= 2 ? Noun::of(echo(said)).definite() : word.definite();
    if (note.place.depth == depth)
      marks.push_back(
          {{word, Noun::of(join(said, " "))}, spot(note.place, 0, name), word.singular});
  }
  return marks;
}

Destination named_destination(Request& request, const Strings& words,
                              std::optional<int> only_depth) {
  std::vector<int> depths;
  for (const auto& known : request.view.knowledge().floors) depths.push_back(known.first);
  std::ranges::stable_sort(depths, {},
                           [&](int depth) { return std::abs(depth - request.view.depth()); });
  NounPhrase phrase(words);
  if (phrase.it && request.recent.item_was_last)
    phrase.words = parse_words(
        request.voice.noun(request.view.label(KnownThing{.kind = request.recent.item})).singular);
  if (const Sighting* monster = phrase.it && !request.recent.item_was_last
                                    ? request.view.monster(request.recent.monster)
                                    : nullptr)
    phrase.words = parse_words(monster->kind->spoken());
  if (phrase.words.empty()) request.refuse("need.place");
  Strings names;
  for (const int depth : only_depth ? std::vector{*only_depth} : depths) {
    const std::vector<Landmark> marks = landmarks_on(request, depth);
    auto matches = best_matches(phrase, marks, [](const Landmark& mark) { return mark.names; });
    for (const Landmark& mark : marks) names.push_back(mark.names.front().singular);
    if (matches.empty()) continue;
    narrow(request, phrase, matches, [](const Landmark& mark) { return mark.option; });
    return matches.front().destination;
  }
  refuse_unknown(request, "none.known", phrase, names);
}

}  // namespace

Destination stairs_destination(const Request& request, Stairs way) {
  const View& view = request.view;
  const std::vector<Point> stairs = known_stairs(view.content(), view.floor(), way);
  if (stairs.empty())
    request.refuse("stairs.unknown", {{"way", way == Stairs::up ? word::up : word::down}});
  return {view.depth(), [stairs](Point cell) { return contains(stairs, cell); },
          Noun::of(view.terrain(stairs.front())).definite()};
}

Destination pick_destination(Request& request, const Strings& words) {
  const View& view = request.view;
  Strings place = words;
  std::optional<int> depth;
  if (place.size() >= 2 &&
      (place[place.size() - 2] == word::floor || place[place.size() - 2] == word::level) &&
      parse_number(place.back())) {
    depth = parse_number(place.back());
    place.resize(place.size() - 2);
    if (!place.empty() && place.back() == word::on) place.pop_back();
    if (!view.knowledge().floors.contains(depth.value_or(0)))
      request.refuse("none.floor", {{"floor", depth.value_or(0)}});
    if (place.empty()) return {depth.value_or(0), [](Point) { return true; }, {}};
  }
  if (place.empty()) request.refuse("need.place");
  const int on_floor = depth.value_or(view.depth());
  const KnownFloor& floor = view.knowledge().floors.at(on_floor);
  if (const auto number = parse_number(place.back());
      number && place.size() == 2 && std::string_view(word::room).starts_with(place[0])) {
    const auto rooms = numbered_rooms(floor);
    if (*number < 1 || *number > count_of(rooms))
      request.refuse("none.room", {{"number", *number}});
    return room_destination(floor, on_floor, *rooms[static_cast<size_t>(*number) - 1]);
  }
  if (const auto way = parse_stairs(place); way && on_floor == view.depth()) {
    const bool only_up =
        way == Stairs::none && known_stairs(view.content(), floor, Stairs::down).empty() &&
        !known_stairs(view.content(), floor, Stairs::up).empty() && view.floor_kind().drawing;
    return stairs_destination(request, way == Stairs::up || only_up ? Stairs::up : Stairs::down);
  }
  return named_destination(request, place, depth);
}

}  // namespace earshot
