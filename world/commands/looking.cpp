// Questions about what is here.

#include "world/prose/looking.hpp"

#include "world/commands/nouns.hpp"
#include "world/prose/appraisal.hpp"
#include "world/prose/chart.hpp"
#include "world/prose/warnings.hpp"
#include "world/prose/whereabouts.hpp"
#include "world/senses/spaces.hpp"

namespace earshot {
namespace {

using Feature = std::pair<Point, const TerrainKind*>;

/// The terrain and clouds in view that a phrase names: each door, and the nearest cell of other
/// kinds.
std::vector<Feature> find_features(const View& view, NounPhrase& phrase) {
  std::vector<Feature> features;
  for (const Point cell : Rect::around(view.here(), sight_range)) {
    if (view.cell(cell).terrain > terrain_id::ground && view.senses_terrain(cell))
      features.emplace_back(cell, &view.terrain(cell));
  }
  for (const Cloud& cloud : view.knowledge().clouds) features.emplace_back(cloud.at, cloud.kind);
  std::ranges::stable_sort(
      features, {}, [&](const auto& feature) { return distance(feature.first, view.here()); });
  std::vector<const TerrainKind*> kinds;
  std::erase_if(features, [&](const Feature& feature) {
    const bool repeated = contains(kinds, feature.second) && !feature.second->is_door();
    kinds.push_back(feature.second);
    return repeated || phrase.words.empty();
  });
  return best_matches(phrase, features, [](const Feature& feature) {
    return std::vector{Noun::of(*feature.second)};
  });
}

std::string tell_feature(const Voice& voice, const Feature& feature) {
  const KnownRoom* room = voice.view.room();
  const auto door =
      room != nullptr && feature.second->is_door() ? room->door_at(feature.first) : std::nullopt;
  if (door)
    return voice.say("where.door",
                     {{"letter", voice.letter(*door)}, {"where", voice.where(feature.first)}});
  return voice.say("room.feature", {{"what", Noun::of(*feature.second).counted()},
                                    {"where", voice.where(feature.first)}});
}

/// What the hero has met or learned of, though it is not at hand. False if the phrase names nothing
/// such.
bool examine_remembered(Request& request, NounPhrase& phrase) {
  const View& view = request.view;
  std::vector<const Named*> known;
  for (const Sighting* monster : remembered_monsters(view)) known.push_back(monster->kind);
  for (const ItemKind& kind : view.content().items.all()) {
    if (kind.unidentified && view.label(KnownThing{.kind = &kind}).known) known.push_back(&kind);
  }
  known =
      best_matches(phrase, known, [](const Named* kind) { return std::vector{Noun::of(*kind)}; });
  if (known.empty() || phrase.words.empty()) return false;
  narrow(request, phrase, known, [](const Named* kind) { return kind->name; });
  request.say("examine.item", {{"thing", Noun::of(*known.front()).counted()}});
  request.out.extend(known.front()->description);
  return true;
}

void examine_named(Request& request) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  NounPhrase phrase(request.words);
  const bool means_item = phrase.it && request.recent.item_was_last;
  if (!means_item && !match_monsters(request, phrase, view.monsters()).empty())
    return request.out.add(tell_monster(voice, pick_monster(request, request.words)));
  if (request.words.empty()) request.refuse("need.thing", {{"verb", "examine"}});
  if (request.words == Strings{"me"} || request.words == Strings{"self"})
    return request.out.add(tell_hero(voice));
  std::vector<Label> labels;
  for (const Item* item : match_carried(request, phrase)) labels.push_back(view.label(*item));
  for (const KnownThing* thing : match_things(request, phrase, things_at_hand(view)))
    labels.push_back(view.label(*thing));
  if (!labels.empty()) {
    labels =
        best_matches(phrase, labels, [&](const Label& label) { return names_of(voice, label); });
    narrow(request, phrase, labels, [&](const Label& label) { return voice.noun(label).singular; });
    request.recent.item = labels.front().kind;
    request.recent.item_was_last = true;
    return request.out.add(tell_item(voice, labels.front()));
  }
  if (const auto door = phrase.words.size() <= 2 ? pick_door(request, request.words) : std::nullopt)
    return request.out.add(tell_door(voice, *door->room, door->index));
  if (const auto features = find_features(view, phrase); !features.empty()) {
    request.out.add(tell_feature(voice, features.front()));
    return request.out.extend(features.front().second->description);
  }
  const KnownRoom* room = view.room();
  if (room != nullptr && room->kind != nullptr && !room->kind->description.empty() &&
      match_words(phrase.words, {Noun::of(room->kind->name), Noun::of("room")}).grade !=
          Match::Grade::none) {
    return request.out.add(room->kind->description);
  }
  const StatusKind* status = view.content().statuses.find(join(phrase.words, " "));
  if (status != nullptr && !status->description.empty())
    return request.out.add(status->description);
  if (examine_remembered(request, phrase)) return;
  Strings names;
  for (const Sighting* monster : view.monsters()) names.push_back(monster->kind->name);
  for (const KnownThing* thing : things_at_hand(view))
    names.push_back(voice.noun(view.label(*thing)).singular);
  refuse_unknown(request, "none.seen", phrase, names);
}

void look_about(Request& request) {
  const View& view = request.view;
  Strings words = request.words;
  std::erase(words, "at");
  if (words.empty() || words == Strings{"room"} ||
      (words == Strings{"around"} && !view.swallowed()))
    return request.out.add(tell_surroundings(request.voice));

  if (const auto way = parse_direction(words, view.facing()))
    return request.out.add(tell_direction(request.voice, *way));
  NounPhrase phrase(words);
  const auto things = match_things(request, phrase, things_at_hand(view));
  const bool names_class =
      !things.empty() &&
      match_words(phrase.words, {Noun::of(view.content().class_of(*things.front()->kind))}).grade !=
          Match::Grade::none;
  if (!things.empty() && !phrase.it && (phrase.all || names_class))
    return request.out.add(
        request.voice.say_list(view.has(Trait::blind) ? "look.remembered" : "look.things", {},
                               name_things(request.voice, things)));
  request.words = words;
  examine_named(request);
}

constexpr size_t most_told = 8;

void tell_others(Request& request, const std::vector<const Sighting*>& others) {
  std::vector<std::pair<const Sighting*, int>> groups;
  for (const Sighting* monster : others) {
    const Sighting* last = groups.empty() ? nullptr : groups.back().first;
    if (last == nullptr || last->kind != monster->kind ||
        request.voice.where(*last).text != request.voice.where(*monster).text)
      groups.emplace_back(monster, 0);
    ++groups.back().second;
  }
  std::vector<Words> entries;
  int untold = count_of(others);
  for (const auto& [monster, count] : groups) {
    if (entries.size() == most_told) break;
    entries.emplace_back(
        request.voice.say("find.entry", {{"what", Noun::of(*monster->kind).counted(count)},
                                         {"where", request.voice.where(*monster)}}));
    untold -= count;
  }
  if (untold > 0) entries.emplace_back(request.voice.say("where.more", {{"count", untold}}));
  if (!entries.empty()) request.out.add(request.voice.say_list("where.others", {}, entries));
}

void where_is(Request& request) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  if (request.words.empty() || request.words == Strings{"am", "i"})
    return request.out.add(tell_place(voice));
  NounPhrase phrase(request.words);
  auto monsters = match_monsters(request, phrase, view.monsters());
  if (!monsters.empty()) {
    if (phrase.ordinal)
      narrow(request, phrase, monsters,
             [](const Sighting* monster) { return monster->kind->name; });
    request.recent.monster = monsters.front()->id;
    request.recent.item_was_last = false;
    request.say(
        phrase.ordinal || phrase.it ? "where.that" : "where.nearest",
        {{"name", monsters.front()->kind->name}, {"where", voice.where(*monsters.front())}});
    return tell_others(request, {monsters.begin() + 1, monsters.end()});
  }
  if (const auto door =
          contains(request.words, "door") ? pick_door(request, request.words) : std::nullopt) {
    return request.say("where.door", {{"letter", voice.letter(door->index)},
                                      {"where", voice.where(door->doorway().at)}});
  }
  if (const auto things = match_things(request, phrase, things_at_hand(view)); !things.empty()) {
    const KnownThing& thing = *things.front();
    request.recent.item = thing.kind;
    request.recent.item_was_last = true;
    request.say("where.nearest", {{"name", voice.noun(view.label(thing)).singular},
                                  {"where", voice.where(thing.at, view.direction_of(thing))}});
    std::vector<Words> others;
    for (size_t index = 1; index < std::min(things.size(), most_told); ++index) {
      const KnownThing& other = *things[index];
      others.emplace_back(
          voice.say("find.entry", {{"what", voice.item(view.label(other))},
                                   {"where", voice.where(other.at, view.direction_of(other))}}));
    }
    if (!others.empty()) request.out.add(voice.say_list("where.others", {}, others));
    return;
  }
  for (const Feature& feature : find_features(view, phrase))
    request.out.add(tell_feature(voice, feature));
  if (!request.out.lines.empty()) return;
  const auto remembered = match_monsters(request, phrase, remembered_monsters(view));
  if (!remembered.empty()) {
    request.say("none.seen", {{"what", remembered.front()->kind->name}});
    return request.out.extend(tell_last_seen(voice, *remembered.front()));
  }
  Strings names;
  for (const Sighting* monster : view.monsters()) names.push_back(monster->kind->name);
  // A real name is no slip, so it gets no suggestion.
  if (const auto* kind = view.content().monsters.find(join(phrase.words, " ")))
    request.refuse("none.seen", {{"what", kind->name}});
  refuse_unknown(request, "none.seen", phrase, names);
}

/// "100", "one hundred", "9 metres", "3 steps", as steps.
int typed_distance(const Request& request) {
  constexpr int farthest = 100'000;
  int number = 0;
  int per_step = request.voice.units(1);
  for (const std::string& word : request.words) {
    const size_t digits =
        is_digit(word[0]) ? std::min(word.find_first_not_of("0123456789"), word.size()) : 0;
    const std::string unit = word.substr(digits);
    const auto value = parse_number(digits > 0 ? word.substr(0, digits) : word);
    if (value)
      number = std::min(farthest, word == "hundred" ? std::max(number, 1) * 100
                                                    : number + std::min(*value, farthest));
    if (unit == "m" || unit.starts_with("met")) per_step = 3;
    if (unit == "ft" || unit == "feet" || unit == "foot") per_step = 10;
    if (unit.starts_with("step")) per_step = 1;
  }
  if (number <= 0) request.refuse("need.distance", {{"example", request.voice.units(3)}});
  return std::max(1, (number + (per_step / 2)) / per_step);
}

void tell_range(Request& request) {
  const View& view = request.view;
  const int steps = typed_distance(request);
  std::map<std::pair<Direction, std::string>, std::pair<const MonsterKind*, int>> groups;
  for (const Sighting* monster : view.monsters()) {
    if (distance(monster->at, view.here()) != steps) continue;
    auto& group = groups[{view.direction_of(*monster), lowercase(monster->kind->name)}];
    group = {monster->kind, group.second + 1};
  }
  std::vector<Words> entries;
  entries.reserve(groups.size());
  for (const auto& [key, group] : groups) {
    entries.emplace_back(
        request.voice.say("find.entry", {{"what", Noun::of(*group.first).counted(group.second)},
                                         {"where", request.voice.toward(key.first)}}));
  }
  const Slots slots{{"distance", request.voice.length(steps)}};
  if (entries.empty()) return request.say("range.none", slots);
  request.out.add(request.voice.say_list("range.some", slots, entries));
}

void list_doors(Request& request) {
  const KnownRoom* room = request.view.room();
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  if (room == nullptr) return request.out.add(tell_passages(request.voice));
  if (room->doors.empty())
    request.say(extent_of(request.view, *room).whole ? "room.no_doors" : "room.no_known_doors");
  for (size_t door = 0; door < room->doors.size(); ++door)
    request.out.add(tell_door(request.voice, *room, door));
}

void face_toward(Request& request) {
  const Direction way = request.compass_direction();
  request.run.knowledge.facing = way;
  request.say("face.done", {{"way", request.voice.say("way.", name_of(way))}});
}

void listen_around(Request& request) {
  request.out.add(tell_sounds(request.voice, request.senses.listen(), "sound.listen"));
  if (request.out.lines.empty()) request.say("sound.nothing");
}

}  // namespace

CommandGroup looking_commands() {
  constexpr auto question = Command::Cost::question;
  return {
      "looking",
      {
          {"look",
           {"l"},
           "look",
           "Tells where you are and what is here. Try also look east, look below and look gems.",
           question,
           look_about},
          {"examine",
           {"x", "what"},
           "examine THING",
           "Tells about a monster, its trick and your odds, or about a thing, a door or the "
           "ground.",
           question,
           examine_named},
          {"where",
           {},
           "where MONSTER",
           "Tells how far away the nearest monster or thing of a kind is, or where it was last "
           "seen.",
           question,
           where_is},
          {"range",
           {},
           "range DISTANCE",
           "Tells which monsters are exactly that far away.",
           question,
           tell_range},
          {"doors",
           {"exits"},
           "doors",
           "Tells each door of this room, its wall, its state and where it leads.",
           question,
           list_doors},
          {"ahead",
           {},
           "ahead",
           "Tells how the corridor runs, the way that you face.",
           question,
           [](Request& request) { request.out.add(tell_ahead(request.voice)); }},
          {"face",
           {},
           "face DIRECTION",
           "Turns you, for ahead and for relative bearings. It takes no time.",
           Command::Cost::free,
           face_toward},
          {"listen",
           {},
           "listen",
           "Tells what can be heard behind each door and down each passage.",
           question,
           listen_around},
          {"map",
           {},
           "map",
           "Draws what you know of your surroundings in characters, for players with some sight.",
           question,
           [](Request& request) { request.out.lines = draw_chart(request.view); }},
      }};
}

}  // namespace earshot
