#include <ranges>

#include "world/commands/nouns/nouns.hpp"
#include "world/language/wording/whereabouts.hpp"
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
    marks.push_back({names_of(*monster->kind),
                     spot({on, monster->at}, 1, Noun::of(*monster->kind).definite()),
                     monster->kind->spoken()});
  }
  std::vector<const Sighting*> remembered;
  for (const Sighting& other : floor.monsters) {
    if (other.is_familiar()) remembered.push_back(&other);
  }
  for (const Sighting* monster : on == view.floor_id() ? remembered_monsters(view) : remembered) {
    const Words who = Noun::of(*monster->kind).definite();
    // People stay where they live.
    const Words name =
        monster->is_familiar() ? who : request.voice.say("go.last_seen", {{"who", who}});
    marks.push_back(
        {names_of(*monster->kind), spot({on, monster->at}, 1, name), monster->kind->spoken()});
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
  const FloorId floor = only ? no_floor : match_floor(request, words);
  if (floor != no_floor && floor != view.floor_id()) return {floor, [](Point) { return true; }, {}};
  Strings names;
  for (const FloorId id : only ? std::vector{*only} : floors) {
    const std::vector<Landmark> marks = landmarks_on(request, id);
    auto matches = best_matches(phrase, marks, [](const Landmark& mark) { return mark.names; });
    for (const Landmark& mark : marks) names.push_back(mark.names.front().singular);
    if (matches.empty()) continue;
    narrow(request, phrase, matches, [](const Landmark& mark) { return mark.option; });
    return matches.front().destination;
  }
  if (floor != no_floor || match_scenery(view, words) != nullptr) request.refuse("go.already");
  if (const auto number = words.size() == 1 ? parse_int(words[0]) : std::nullopt)
    request.refuse("go.bare_number", {{"number", *number}});
  refuse_unknown(request, "none.known", phrase, names);
}

}  // namespace

std::vector<Point> pick_stairs(const Request& request, Stairs way) {
  std::vector<Point> stairs = known_stairs(request.view.content(), request.view.floor(), way);
  if (stairs.empty())
    request.refuse("stairs.unknown", {{"way", way == Stairs::up ? word::up : word::down}});
  const View& view = request.view;
  // Those at hand are the ones meant. Of others that lead to different floors, the player picks.
  const auto keep_only = [&](auto is_meant) {
    if (std::ranges::any_of(stairs, is_meant)) std::erase_if(stairs, std::not_fn(is_meant));
  };
  if (!view.has_branches()) return stairs;
  keep_only([&](Point cell) { return cell == view.here(); });
  keep_only(
      [&](Point cell) { return view.room() != nullptr && view.room_at(cell) == view.room(); });
  const auto name = [&](Point cell) {
    const FloorId beyond = view.beyond({view.floor_id(), cell});
    return beyond == no_floor ? request.voice.say("stairs.out")
                              : request.voice.floor_name(beyond).text;
  };
  narrow(request, NounPhrase({}), stairs, name);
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
  Strings options;
  for (const auto& known : view.knowledge().floors) {
    if (view.depth_of(known.first) != number) continue;
    floors.push_back(known.first);
    options.push_back(request.voice.floor_name(known.first).text);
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

FloorId match_floor(const Request& request, const Strings& words) {
  const View& view = request.view;
  const Strings wanted = NounPhrase(words).words;
  std::vector<FloorId> floors = wanted.empty() ? std::vector<FloorId>{} : named_floors(view);
  const auto grade = [&](FloorId id) {
    return match_words(wanted, {Noun::of(view.kind_of(id).spoken())}).grade;
  };
  const auto best = std::ranges::max_element(floors, {}, grade);
  return best != floors.end() && grade(*best) >= Match::Grade::whole_words ? *best : no_floor;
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
  if (const auto [what, where] = split_at(place, {word::on, word::in});
      !what.empty() && view.knowledge().floors.contains(match_floor(request, where))) {
    named = match_floor(request, where);
    place = what;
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
