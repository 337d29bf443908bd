#include "world/commands/verbs/locating.hpp"

#include <ranges>

#include "world/telling/appraisal.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

constexpr size_t most_told = 8;

void tell_monsters(Request& request, std::string_view key,
                   const std::vector<const Sighting*>& others) {
  std::vector<std::pair<const Sighting*, int>> groups;
  for (const Sighting* monster : others) {
    const Sighting* last = groups.empty() ? nullptr : groups.back().first;
    if (last == nullptr || last->kind != monster->kind ||
        (last->mood == Mood::asleep) != (monster->mood == Mood::asleep) ||
        request.voice.where(*last) != request.voice.where(*monster))
      groups.emplace_back(monster, 0);
    ++groups.back().second;
  }
  Messages entries;
  int untold = count_of(others);
  for (const auto& [monster, count] : groups) {
    if (entries.size() == most_told) break;
    Message what = Noun::of(*monster->kind).counted(count);
    if (monster->mood == Mood::asleep) what = request.voice.say("sound.sleepers", {{"who", what}});
    entries.emplace_back(request.voice.say(
        "find.entry", {{"what", what}, {"where", request.voice.where(*monster)}}));
    untold -= count;
  }
  if (untold > 0) entries.emplace_back(request.voice.say("where.more", {{"count", untold}}));
  if (!entries.empty()) request.out.add(request.voice.say_list(key, {}, entries));
}

}  // namespace

std::vector<Feature> find_features(const Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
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
  return best_matches(request, phrase, features,
                      [](const Feature& feature) { return Noun::of(*feature.second); });
}

Message tell_feature(const Voice& voice, const Feature& feature) {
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
  const NounPhrase& phrase = request.nouns();
  if (phrase.empty()) return request.out.add(tell_position(voice));
  const auto tell_first = [&](const Noun& noun, const Message& where) {
    if (noun.kind != nullptr && noun.kind->is_proper())
      return request.say("move.now", {{"who", noun.definite()}, {"where", where}});
    request.say(phrase.ordinal || phrase.pronoun ? "where.that" : "where.nearest",
                {{"name", noun.bare()}, {"where", where}});
  };
  if (auto monsters = match_monsters(request, phrase);
      !monsters.empty() && !request.recent.means_item(phrase)) {
    if (phrase.ordinal) narrow(request, phrase, monsters);
    request.recent.note(*monsters.front());
    tell_first(Noun::of(*monsters.front()->kind), voice.where(*monsters.front()));
    return tell_monsters(request, "where.others", {monsters.begin() + 1, monsters.end()});
  }
  if (const auto door = phrase.has(Term::door) ? pick_door(request, phrase) : std::nullopt) {
    return request.say("where.door", {{"letter", voice.door_name(*door->room, door->index)},
                                      {"where", voice.where(door->doorway().at)}});
  }
  if (const auto things = match_nearby(request, phrase); !things.empty()) {
    const KnownThing& thing = *things.front();
    request.recent.note({thing.kind});
    tell_first(voice.noun_for(thing), voice.where(thing.at, view.direction_of(thing)));
    Messages others;
    for (size_t index = 1; index < std::min(things.size(), most_told); ++index) {
      const KnownThing& other = *things[index];
      others.emplace_back(
          voice.say("find.entry", {{"what", voice.item(view.label(other))},
                                   {"where", voice.where(other.at, view.direction_of(other))}}));
    }
    if (!others.empty()) request.out.add(voice.say_list("where.others", {}, others));
    return;
  }
  for (const Feature& feature : find_features(request, phrase)) {
    if (request.out.lines.size() < most_told) request.out.add(tell_feature(voice, feature));
  }
  if (!request.out.lines.empty()) return;
  for (const Note& note : std::views::reverse(request.journal.notes)) {
    if (!phrase.words.empty() &&
        fit(request, phrase, {Noun::of(verbatim(note.text))}) == Match::Grade::exact)
      return request.say(
          note.place == view.place() ? "where.at_mark" : "where.mark",
          {{"name", phrase.echo_name()},
           {"where", note.place.floor == view.floor_id() ? voice.where(note.place.at)
                                                         : voice.place(note.place)}});
  }
  if (const Scenery* scenery = match_scenery(request, phrase))
    return request.say("where.scenery",
                       {{"thing", name_meant(request, phrase, *scenery).definite()}});
  if (const auto carried = match_carried(request, phrase);
      !carried.empty() && phrase.names_something())
    return request.out.add(voice.say_list("pack.carry", {}, name_items(voice, carried)));
  const auto remembered = match_monsters(request, phrase, remembered_monsters(view));
  if (!remembered.empty()) {
    request.say("none.seen", {{"what", Noun::of(*remembered.front()->kind).bare()}});
    return request.out.extend(tell_last_seen(voice, *remembered.front()));
  }
  // A real name is no slip, so it gets no suggestion.
  if (const auto* kind = find_named(request, phrase, view.content().monsters))
    request.refuse("none.seen", {{"what", Noun::of(*kind).bare()}});
  refuse_unknown(request, "none.seen", phrase, nouns_for(voice, view.monsters()));
}

void list_monsters(Request& request) {
  tell_monsters(request, "look.things", request.view.monsters());
  if (request.out.lines.empty()) request.say("scan.no_monsters");
}

void tell_range(Request& request) {
  using Prompt = Interruption::Prompt;
  const View& view = request.view;
  const int steps = request.nouns().distance(request.voice.units(1)).value_or(0);
  if (steps == 0)
    request.prompt(request.nouns().empty() ? Prompt::noun : Prompt::none, "need.distance",
                   {{"example", request.voice.units(3)}});
  std::map<std::pair<Direction, std::string>, std::pair<const MonsterKind*, int>> groups;
  for (const Sighting* monster : view.monsters()) {
    if (distance(monster->at, view.here()) != steps) continue;
    auto& group = groups[{view.direction_of(*monster),
                          request.voice.lexicon.spelling(Noun::of(*monster->kind).bare())}];
    group = {monster->kind, group.second + 1};
  }
  Messages entries;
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
