// Questions about what is here.

#include "world/language/wording/looking.hpp"

#include "world/commands/verbs/locating.hpp"
#include "world/language/wording/appraisal.hpp"
#include "world/language/wording/chart.hpp"
#include "world/language/wording/warnings.hpp"
#include "world/language/wording/whereabouts.hpp"
#include "world/narration/soundtrack.hpp"
#include "world/senses/spaces.hpp"

namespace earshot {
namespace {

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
  narrow(request, phrase, known, [](const Named* kind) { return kind->spoken(); });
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
  if (request.words.empty()) request.prompt_for_thing(word::examine);
  if (request.words == Strings{word::me} || request.words == Strings{word::self})
    return request.out.add(tell_hero(voice));
  const Scenery* scenery = match_scenery(view, request.words);
  // Scenery that is named in full comes before a thing that only has the word in its name.
  const auto is_meant = [&](const std::string& name) { return parse_words(name) == phrase.words; };
  const auto is_called_so = [&](const KnownThing* thing) {
    return is_meant(thing->kind->spoken()) || std::ranges::any_of(thing->kind->aliases, is_meant);
  };
  if (scenery != nullptr && std::ranges::any_of(scenery->names, is_meant) &&
      match_carried(request, phrase).empty() &&
      std::ranges::none_of(match_nearby(request, phrase), is_called_so))
    return request.out.add(scenery->description);
  std::vector<Label> labels;
  for (const Item* item : match_carried(request, phrase)) labels.push_back(view.label(*item));
  for (const KnownThing* thing : match_nearby(request, phrase))
    labels.push_back(view.label(*thing));
  if (!labels.empty()) {
    labels =
        best_matches(phrase, labels, [&](const Label& label) { return names_of(voice, label); });
    narrow(request, phrase, labels, [&](const Label& label) { return voice.noun(label).singular; });
    request.recent.item = labels.front().kind;
    request.recent.item_was_last = true;
    request.out.add(tell_item(voice, labels.front()));
    if (const ItemKind& kind = *labels.front().kind; kind.container) {
      const auto alike = match_nearby(request, phrase);
      const bool opened = (*std::ranges::find(alike, &kind, &KnownThing::kind))->opened;
      const std::string_view shut = kind.key.empty() ? "fixture.shut" : "fixture.locked";
      request.out.extend(voice.say(opened ? "fixture.open" : shut));
    }
    return;
  }
  if (scenery != nullptr) return request.out.add(scenery->description);
  if (const auto door = phrase.words.size() <= 2 ? pick_door(request, request.words) : std::nullopt)
    return request.out.add(tell_door(voice, *door->room, door->index));
  if (const auto features = find_features(view, phrase); !features.empty()) {
    request.out.add(tell_feature(voice, features.front()));
    return request.out.extend(features.front().second->description);
  }
  const KnownRoom* room = view.room();
  if (room != nullptr && room->kind != nullptr && !room->kind->description.empty() &&
      match_words(phrase.words, {Noun::of(room->kind->spoken()), Noun::of(word::room)}).grade !=
          Match::Grade::none) {
    return request.out.add(room->kind->description);
  }
  const StatusKind* status = view.content().statuses.find_spoken(join(phrase.words, " "));
  if (status != nullptr && !status->description.empty())
    return request.out.add(status->description);
  if (const Ability* ability = view.content().abilities.find_spoken(join(phrase.words, " ")))
    return request.out.add(ability->description);
  if (examine_remembered(request, phrase)) return;
  Strings names;
  for (const Sighting* monster : view.monsters()) names.push_back(monster->kind->spoken());
  for (const KnownThing* thing : things_at_hand(view))
    names.push_back(voice.noun(view.label(*thing)).singular);
  refuse_unknown(request, "none.seen", phrase, names);
}

void look_about(Request& request) {
  const View& view = request.view;
  Strings words = request.words;
  std::erase_if(words, [](const std::string& typed) {
    return contains(words_of(word::at, word::in, word::this_), typed);
  });
  if (words.size() == 2 && words[0] == word::around) words.erase(words.begin());
  if (words.empty() || words == Strings{word::room} || words == Strings{word::here} ||
      (words == Strings{word::around} && !view.swallowed()))
    return request.out.add(tell_surroundings(request.voice));

  if (const auto way = parse_direction(words, view.facing()))
    return request.out.add(tell_direction(request.voice, *way));
  NounPhrase phrase(words);
  const auto things = match_nearby(request, phrase);
  const bool names_class =
      !things.empty() && !things.front()->kind->fixed &&
      match_words(phrase.words, {Noun::of(view.content().class_of(*things.front()->kind))}).grade !=
          Match::Grade::none;
  if (!things.empty() && !phrase.it && (phrase.all || names_class))
    return request.out.add(
        request.voice.say_list(view.has(Trait::blind) ? "look.remembered" : "look.things", {},
                               name_things(request.voice, things)));
  request.words = words;
  examine_named(request);
}

void list_doors(Request& request) {
  const KnownRoom* room = request.view.room();
  Strings unused = request.meaningful_words();
  const bool all = std::erase(unused, word::all) > 0;
  request.refuse_unused(unused);
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  if (room == nullptr) return request.out.add(tell_passages(request.voice));
  if (room->doors.empty())
    request.say(extent_of(request.view, *room).whole ? "room.no_doors" : "room.no_known_doors");
  request.out.add(tell_doors(request.voice, *room, all));
}

void face_toward(Request& request) {
  const Direction way = request.compass_direction();
  request.controls.face(way);
  request.say("face.done", {{"way", request.voice.say("way.", name_of(way))}});
}

void listen_around(Request& request) {
  const View& view = request.view;
  std::vector<Sound> sounds = request.controls.listen(request.profile.bestiary);
  const Strings words = request.meaningful_words();
  NounPhrase phrase(words);
  if (const auto way = parse_direction(words, view.facing())) {
    std::erase_if(sounds, [&](const Sound& sound) { return sound.way != *way; });
  } else if (const auto door = pick_door(request, words); door && door->room == view.room()) {
    std::erase_if(sounds, [&](const Sound& sound) { return sound.door != door->doorway().at; });
  } else if (const auto things =
                 words.empty() ? std::vector<const KnownThing*>{} : match_nearby(request, phrase);
             !things.empty()) {
    std::erase_if(sounds, [&](const Sound& sound) {
      return sound.text != things.front()->kind->sound || sound.text.empty();
    });
  } else if (words != Strings{word::door}) {
    request.refuse_unused(words);
  }
  request.out.add(tell_sounds(request.voice, sounds, "sound.listen"));
  if (request.out.lines.empty()) request.say("sound.nothing");
  if (request.sounding() == Sounding::off) return;
  for (const Sound& sound : sounds) request.sounds.push_back(cue_of(sound));
  request.sounds = choose_sounds(view.content(), request.sounds, most_sounds);
}

void draw_map(Request& request) {
  request.out.lines = request.recent.drawing = draw_chart(request.view);
}

void list_things(Request& request) {
  auto things = things_at_hand(request.view);
  std::erase_if(things, [](const KnownThing* thing) { return thing->kind->fixed; });
  if (things.empty()) return request.say("scan.no_things");
  request.out.add(
      request.voice.say_list(request.view.has(Trait::blind) ? "look.remembered" : "look.things", {},
                             name_things(request.voice, things)));
}

}  // namespace

CommandGroup looking_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {"looking",
          {
              {"look", question, Takes::words, look_about},
              {"examine", question, Takes::words, examine_named},
              {"where", question, Takes::words, where_is},
              {"range", question, Takes::words, tell_range},
              newcomer({"scan", question, Takes::nothing, list_monsters}),
              newcomer({"items", question, Takes::nothing, list_things}),
              {"doors", question, Takes::words, list_doors},
              {"ahead", question, Takes::nothing,
               [](Request& request) { request.out.add(tell_ahead(request.voice)); }},
              {"face", Command::Cost::free, Takes::words, face_toward},
              {"listen", question, Takes::words, listen_around},
              {"map", question, Takes::nothing, draw_map},
          }};
}

}  // namespace earshot
