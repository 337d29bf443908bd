// Questions about what is here.

#include "world/telling/looking.hpp"

#include "world/commands/nouns/handy.hpp"
#include "world/commands/verbs/containers.hpp"
#include "world/commands/verbs/locating.hpp"
#include "world/commands/verbs/story.hpp"
#include "world/narration/soundtrack.hpp"
#include "world/senses/spaces.hpp"
#include "world/telling/appraisal.hpp"
#include "world/telling/chart.hpp"
#include "world/telling/warnings.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

/// What the hero has met or learned of, though it is not at hand. False if the phrase names nothing
/// such.
bool examine_remembered(Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  std::vector<const MonsterKind*> monsters;
  for (const Sighting* monster : remembered_monsters(view)) monsters.push_back(monster->kind);
  for (const Sound& seen : request.recent.glimpse.monsters) {
    if (seen.maker != nullptr) monsters.push_back(seen.maker);
  }
  std::vector<const Named*> known(monsters.begin(), monsters.end());
  for (const ItemKind& kind : view.content().items.all()) {
    if (kind.unidentified && view.label(KnownThing{.kind = &kind}).known) known.push_back(&kind);
  }
  known = best_matches(request, phrase, known, [](const Named* kind) { return Noun::of(*kind); });
  if (known.empty() || phrase.words.empty()) return false;
  const Named& kind = narrow(request, phrase, known);
  request.say("examine.item", {{"thing", Noun::of(kind).counted()}});
  if (const auto monster = std::ranges::find(monsters, &kind); monster != monsters.end())
    request.out.extend((*monster)->trick);
  request.out.extend(kind.description);
  return true;
}

/// False if the phrase names none that is carried, at hand or on show.
bool examine_thing(Request& request, const NounPhrase& phrase) {
  const Voice& voice = request.voice;
  const auto nearby = match_nearby(request, phrase);
  std::vector<Label> labels;
  for (const Item* item : match_carried(request, phrase))
    labels.push_back(request.view.label(*item));
  for (const KnownThing* thing : nearby) labels.push_back(request.view.label(*thing));
  for (const Label& label : match_on_show(request, phrase)) labels.push_back(label);
  labels = best_matches(request, phrase, labels,
                        [&](const Label& label) { return names_of(voice, label); });
  if (labels.empty()) return false;
  const Label label =
      narrow(request, phrase, labels, [&](const Label& one) { return voice.noun(one).bare(); });
  request.recent.note({label.kind});
  request.out.add(tell_item(voice, label));
  for (const Handy& one :
       label.kind->holds_things() ? all_at_hand(request) : std::vector<Handy>{}) {
    if (one.thing.kind != label.kind) continue;
    request.out.add(tell_inside(voice, one.thing));
    break;
  }
  return true;
}

void examine(Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  if (!request.recent.means_item(phrase) && !match_monsters(request, phrase).empty())
    return request.out.add(tell_monster(voice, pick_monster(request, phrase)));
  if (phrase.empty()) request.prompt_for_thing();
  if (view.is_in_pitch_dark()) request.refuse("room.pitch_dark");
  if (phrase.is(Term::me)) return request.out.add(tell_hero(voice));
  const Scenery* scenery = match_scenery(request, phrase);
  // Scenery that is named in full comes before a thing that only has the word in its name.
  const auto is_meant = [&](const std::string& name) {
    return fit(request, phrase, {Noun::of(name)}) == Match::Grade::exact;
  };
  const auto is_called_so = [&](const KnownThing* thing) {
    return is_meant(thing->kind->spoken()) || std::ranges::any_of(thing->kind->aliases, is_meant);
  };
  const bool is_scenery = scenery != nullptr && std::ranges::any_of(scenery->names, is_meant) &&
                          match_carried(request, phrase).empty() &&
                          std::ranges::none_of(match_nearby(request, phrase), is_called_so);
  if (!is_scenery && examine_thing(request, phrase)) return;
  if (scenery != nullptr) return request.out.add(scenery->description);
  if (view.is_story() && view.room() != nullptr && phrase.is(Term::door))
    return request.out.add(tell_doors(voice, *view.room(), true));
  if (const auto door = pick_door(request, phrase))
    return request.out.add(tell_door(voice, *door->room, door->index));
  if (const auto features = find_features(request, phrase); !features.empty()) {
    request.out.add(tell_feature(voice, features.front()));
    return request.out.extend(features.front().second->description);
  }
  const KnownRoom* room = view.room();
  if (room != nullptr && room->kind != nullptr && !room->kind->description.empty() &&
      !phrase.pronoun &&
      fit(request, phrase, {Noun::of(room->kind->spoken()), Noun::of(voice.term(Term::room))}) !=
          Match::Grade::none)
    return request.out.add(room->kind->description);
  const StatusKind* status = find_named(request, phrase, view.content().statuses);
  if (status != nullptr && !status->description.empty())
    return request.out.add(status->description);
  if (const Ability* ability = find_named(request, phrase, view.content().abilities))
    return request.out.add(ability->description);
  if (examine_remembered(request, phrase)) return;
  std::vector<Noun> names = nouns_for(voice, view.monsters());
  for (const KnownThing* thing : things_at_hand(view)) names.push_back(voice.noun_for(*thing));
  refuse_unknown(request, "none.seen", phrase, names);
}

void tell_things(Request& request, const std::vector<const KnownThing*>& things) {
  std::vector<const ItemKind*> kinds;
  for (const KnownThing* thing : things) add_once(kinds, thing->kind);
  request.recent.note(kinds);
  request.out.add(
      request.voice.say_list(request.view.has(Trait::blind) ? "look.remembered" : "look.things", {},
                             name_things(request.voice, things)));
}

void look_about(Request& request) {
  const View& view = request.view;
  NounPhrase phrase = request.nouns().without({Term::at, Term::in, Term::this_});
  if (phrase.size() == 2 && phrase.tokens[0].is(Term::around)) phrase = phrase.after(1);
  if (phrase.empty() || phrase.is(Term::room) || phrase.is(Term::here) ||
      (phrase.is(Term::around) && !view.swallowed()))
    return request.out.add(tell_surroundings(request.voice));
  if (const auto way = phrase.direction(view.facing()))
    return request.out.add(tell_direction(request.voice, *way));
  if (!request.intent.target().empty() && request.intent.other->first == Term::in &&
      names_a_holder(request, phrase))
    return search_thing(request, phrase);
  const auto things = match_nearby(request, phrase);
  const bool names_class =
      !things.empty() && !things.front()->kind->fixed &&
      fit(request, phrase, {Noun::of(view.content().class_of(*things.front()->kind))}) !=
          Match::Grade::none;
  if (!things.empty() && !phrase.pronoun && (things.all || names_class))
    return tell_things(request, things);
  examine(request, phrase);
}

void list_doors(Request& request) {
  const KnownRoom* room = request.view.room();
  const bool all = request.wants_all();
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
  Fork fork = request.controls.listen_at_fork(request.profile.bestiary);
  const NounPhrase words = request.meaningful();
  if (const auto way = words.direction(view.facing())) {
    // A door is told by its wall, wherever in the room the hero stands.
    const auto is_that_way = [&](Point door) {
      const auto index = view.room() != nullptr ? view.room()->door_at(door) : std::nullopt;
      return arc(view.here(), door) == *way || (index && view.room()->way_of(*index) == *way);
    };
    std::erase_if(fork.ways, [&](const auto& one) { return !is_that_way(one.door); });
    std::erase_if(sounds, [&](const Sound& sound) {
      return sound.door ? !is_that_way(*sound.door) : sound.way != *way;
    });
  } else if (const auto door = pick_door(request, words); door && door->room == view.room()) {
    std::erase_if(fork.ways, [&](const auto& one) { return one.door != door->doorway().at; });
    std::erase_if(sounds, [&](const Sound& sound) { return sound.door != door->doorway().at; });
  } else if (!words.empty() && !words.is(Term::door)) {
    const Handy heard = pick_anything(request, words);
    const std::string text = heard.thing.kind != nullptr ? heard.thing.kind->sound : "";
    return request.say(text.empty() ? "sense.listen" : "sense.heard",
                       {{"thing", heard.the()}, {"sound", text}});
  }
  const auto is_guardian = [&](const Sound& sound) { return sound.text == fork.guardian->text; };
  if (fork.guardian &&
      (!words.empty() || (fork.ways.empty() && std::ranges::any_of(sounds, is_guardian))))
    fork.guardian.reset();
  if (fork.guardian) std::erase_if(sounds, is_guardian);
  if (!words.empty()) fork.onward.reset();
  request.out.add(tell_fork(request.voice, fork));
  request.out.add(tell_sounds(request.voice, sounds, "sound.listen"));
  if (request.out.lines.empty()) request.say("sound.nothing");
  if (request.sounding() == Sounding::off) return;
  for (const Sound& sound : sounds) request.sounds.push_back(cue_of(sound));
  request.sounds = choose_sounds(view.content(), request.sounds, most_sounds);
}

void draw_map(Request& request) {
  request.recent.drawing = draw_chart(request.view);
  request.out.lines = messages_of(request.recent.drawing);
}

void list_things(Request& request) {
  auto things = things_at_hand(request.view);
  std::erase_if(things, [](const KnownThing* thing) { return thing->kind->fixed; });
  if (things.empty()) return request.say("scan.no_things");
  tell_things(request, things);
}

}  // namespace

CommandGroup looking_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {"looking",
          {
              {"look", question, Takes::words, look_about},
              {"examine", question, Takes::words,
               [](Request& request) { examine(request, request.nouns()); }},
              {"where", question, Takes::words, where_is},
              {"range", question, Takes::words, tell_range},
              {"scan", question, Takes::nothing, list_monsters},
              {"items", question, Takes::nothing, list_things},
              {"doors", question, Takes::words, list_doors},
              {"ahead", question, Takes::nothing,
               [](Request& request) { request.out.add(tell_ahead(request.voice)); }},
              {"face", Command::Cost::free, Takes::words, face_toward},
              {"listen", question, Takes::words, listen_around},
              {"map", question, Takes::nothing, draw_map},
          }};
}

}  // namespace earshot
