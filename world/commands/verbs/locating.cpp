#include "world/commands/verbs/locating.hpp"

#include <ranges>

#include "world/language/wording/looking.hpp"
#include "world/language/wording/whereabouts.hpp"

namespace earshot {
namespace {

constexpr size_t most_told = 8;

void tell_monsters(Request& request, std::string_view key,
                   const std::vector<const Sighting*>& others) {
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
  if (!entries.empty()) request.out.add(request.voice.say_list(key, {}, entries));
}

}  // namespace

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
    return voice.say("where.door", {{"letter", voice.door_name(*room, *door)},
                                    {"where", voice.where(feature.first)}});
  return voice.say("room.feature", {{"what", Noun::of(*feature.second).counted()},
                                    {"where", voice.where(feature.first)}});
}

void where_is(Request& request) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  if (request.words.empty() || request.words == Strings{word::am, word::i})
    return request.out.add(tell_position(voice));
  NounPhrase phrase(request.words);
  auto monsters = match_monsters(request, phrase, view.monsters());
  if (!monsters.empty()) {
    if (phrase.ordinal)
      narrow(request, phrase, monsters,
             [](const Sighting* monster) { return monster->kind->spoken(); });
    request.recent.monster = monsters.front()->id;
    request.recent.item_was_last = false;
    request.say(
        phrase.ordinal || phrase.it ? "where.that" : "where.nearest",
        {{"name", monsters.front()->kind->spoken()}, {"where", voice.where(*monsters.front())}});
    return tell_monsters(request, "where.others", {monsters.begin() + 1, monsters.end()});
  }
  if (const auto door =
          contains(request.words, word::door) ? pick_door(request, request.words) : std::nullopt) {
    return request.say("where.door", {{"letter", voice.door_name(*door->room, door->index)},
                                      {"where", voice.where(door->doorway().at)}});
  }
  if (const auto things = match_nearby(request, phrase); !things.empty()) {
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
  for (const Feature& feature : find_features(view, phrase)) {
    if (request.out.lines.size() < most_told) request.out.add(tell_feature(voice, feature));
  }
  if (!request.out.lines.empty()) return;
  for (const Note& note : std::views::reverse(request.journal.notes)) {
    if (!phrase.words.empty() && NounPhrase(parse_words(note.text)).words == phrase.words)
      return request.say(
          note.place == view.place() ? "where.at_mark" : "where.mark",
          {{"name", echo(phrase.words)},
           {"where", note.place.floor == view.floor_id() ? voice.where(note.place.at)
                                                         : voice.place(note.place)}});
  }
  if (match_scenery(view, request.words) != nullptr)
    return request.say("where.scenery", {{"thing", Noun::of(echo(phrase.spoken)).definite()}});
  const auto remembered = match_monsters(request, phrase, remembered_monsters(view));
  if (!remembered.empty()) {
    request.say("none.seen", {{"what", remembered.front()->kind->spoken()}});
    return request.out.extend(tell_last_seen(voice, *remembered.front()));
  }
  const auto left = best_matches(phrase, view.floor().things, [&](const KnownThing& thing) {
    return names_of(voice, view.label(thing));
  });
  if (!left.empty() && !phrase.words.empty()) {
    const KnownThing nearest = std::ranges::min(
        left, {}, [&](const KnownThing& thing) { return distance(thing.at, view.here()); });
    request.say("none.seen", {{"what", echo(phrase.spoken)}});
    return request.out.extend(
        voice.say("find.monster", {{"list", voice.item(view.label(nearest))},
                                   {"place", voice.place({view.floor_id(), nearest.at})}}));
  }
  Strings names;
  for (const Sighting* monster : view.monsters()) names.push_back(monster->kind->spoken());
  // A real name is no slip, so it gets no suggestion.
  if (const auto* kind = view.content().monsters.find_spoken(join(phrase.words, " ")))
    request.refuse("none.seen", {{"what", kind->spoken()}});
  refuse_unknown(request, "none.seen", phrase, names);
}

void list_monsters(Request& request) {
  tell_monsters(request, "look.things", request.view.monsters());
  if (request.out.lines.empty()) request.say("scan.no_monsters");
}

void tell_range(Request& request) {
  using Prompt = Interruption::Prompt;
  const View& view = request.view;
  const int steps = parse_distance(request.words, request.voice.units(1)).value_or(0);
  if (steps == 0)
    request.prompt(request.words.empty() ? Prompt::noun : Prompt::none, "need.distance",
                   {{"example", request.voice.units(3)}});
  std::map<std::pair<Direction, std::string>, std::pair<const MonsterKind*, int>> groups;
  for (const Sighting* monster : view.monsters()) {
    if (distance(monster->at, view.here()) != steps) continue;
    auto& group = groups[{view.direction_of(*monster), lowercase(monster->kind->spoken())}];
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

}  // namespace earshot
