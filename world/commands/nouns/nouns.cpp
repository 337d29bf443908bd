#include "world/commands/nouns/nouns.hpp"

#include "world/language/wording/looking.hpp"
#include "world/language/wording/people.hpp"
#include "world/senses/ways.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

std::vector<Noun> names_of(const Voice& voice, const Label& label) {
  Label plain = label;
  plain.enchantment = 0;
  std::vector names{voice.noun(plain), voice.noun(label)};
  if (!label.kind->fixed) names.push_back(Noun::of(voice.view.content().class_of(*label.kind)));
  for (const std::string& alias : label.known ? label.kind->aliases : Strings{})
    names.push_back(Noun::of(alias));
  // What has just been identified still answers to its look.
  if (const Lore* lore = voice.view.lore(*label.kind);
      lore != nullptr && label.known && !lore->look.empty())
    names.push_back(Noun::of(lore->look));
  return names;
}

std::vector<Noun> names_of(const MonsterKind& kind) {
  std::vector names{Noun::of(kind)};
  for (const std::string& alias : kind.aliases) names.push_back(Noun::of(alias));
  return names;
}

const Scenery* match_scenery(const View& view, const Strings& words) {
  std::vector<const Scenery*> all;
  if (const KnownRoom* room = view.room(); room != nullptr && room->kind != nullptr) {
    for (const Scenery& scenery : room->kind->scenery) all.push_back(&scenery);
  }
  for (const Scenery& scenery : view.floor_kind().scenery) all.push_back(&scenery);
  NounPhrase phrase(words);
  all = best_matches(phrase, all, [](const Scenery* scenery) {
    std::vector<Noun> names;
    names.reserve(scenery->names.size());
    for (const std::string& name : scenery->names) names.push_back(Noun::of(name));
    return names;
  });
  return all.empty() || phrase.words.empty() ? nullptr : all.front();
}

void refuse_if_fixed(const Request& request, const NounPhrase& phrase) {
  if (phrase.words.empty() || !request.view.has_dungeon()) return;
  NounPhrase again = phrase;
  const auto things = match_nearby(request, again);
  Speech refusal;
  if (!things.empty() && things.front()->kind->fixed) {
    const ItemKind& fixture = *things.front()->kind;
    refusal.extend(request.voice.say("none.fixed", {{"thing", Noun::of(fixture).definite()}}));
    refusal.extend(tell_verbs(request.voice, fixture.role));
  } else if (things.empty() && match_scenery(request.view, phrase.words) != nullptr) {
    refusal.extend(
        request.voice.say("none.fixed", {{"thing", Noun::of(echo(phrase.spoken)).definite()}}));
  }
  if (!refusal.lines.empty()) throw Interruption{refusal.line()};
}

void refuse_unknown(const Request& request, std::string_view key, const NounPhrase& phrase,
                    const Strings& names) {
  // To say that there is no such thing would contradict what has been told of the place.
  if (key == "none.seen" || key == "none.carried") refuse_if_fixed(request, phrase);
  Strings known;
  for (const std::string& name : names) {
    for (const std::string& word : split_words(to_ascii(name))) add_once(known, word);
  }
  std::string text = request.voice.say(
      key, {{"what", phrase.words.empty() ? request.voice.say("none.such") : echo(phrase.spoken)}});
  for (const std::string& word : phrase.words) {
    // Short words are too often one letter from another real word, as bat is from rat.
    const auto meant =
        word.size() > 3 && !contains(known, word) ? closest(word, known) : std::nullopt;
    if (meant) throw Interruption{text + " " + request.voice.say("ask.meant", {{"word", *meant}})};
  }
  throw Interruption{text};
}

std::vector<const Sighting*> match_monsters(const Request& request, NounPhrase& phrase,
                                            std::vector<const Sighting*> candidates) {
  if (phrase.it)
    std::erase_if(candidates, [&](const Sighting* monster) {
      return monster->id != request.recent.monster && request.recent.monster != nobody;
    });
  const Noun any = Noun::of(request.voice.say("actor.monster"));
  const Noun enemy = Noun::of(request.voice.say("actor.enemy"));
  return best_matches(phrase, candidates, [&](const Sighting* monster) {
    std::vector<Noun> names = names_of(*monster->kind);
    if (phrase.words.front().size() > 3)
      names.insert(names.end(), {any, monster->hostile ? enemy : any});
    return names;
  });
}

const Sighting& pick_monster(Request& request, const Strings& words) {
  NounPhrase phrase(words);
  const bool any_enemy = phrase.words.empty() && !phrase.it;
  auto matches =
      match_monsters(request, phrase, any_enemy ? request.view.enemies() : request.view.monsters());
  if (matches.empty()) {
    Strings names;
    for (const Sighting* monster : request.view.monsters())
      names.push_back(monster->kind->spoken());
    if (any_enemy) request.refuse("none.enemy");
    if (const auto things = match_nearby(request, phrase); !things.empty() && !phrase.it)
      request.refuse(things[0]->hanging ? "take.hanging" : "none.monster",
                     {{"thing", request.voice.noun(request.view.label(*things[0])).definite()}});
    refuse_unknown(request, "none.seen", phrase, names);
  }
  if (!phrase.words.empty() || phrase.ordinal)
    narrow(request, phrase, matches,
           [](const Sighting* monster) { return monster->kind->spoken(); });
  // Among those equally near, one that has announced an attack, or else the most wounded.
  const Point here = request.view.here();
  const Sighting* chosen = *std::ranges::min_element(matches, {}, [&](const Sighting* monster) {
    return std::tuple(std::max(1, distance(here, monster->at)), monster->readied == nullptr,
                      -static_cast<int>(monster->wounds));
  });
  request.recent.monster = chosen->id;
  request.recent.item_was_last = false;
  return *chosen;
}

std::vector<const Item*> match_carried(const Request& request, NounPhrase& phrase,
                                       const ItemFilter& suits) {
  std::vector<const Item*> items;
  for (const Item& item : request.view.hero().pack) {
    if ((!suits || suits(item)) && (!phrase.it || item.kind == request.recent.item))
      items.push_back(&item);
  }
  return best_matches(
      phrase, items,
      [&](const Item* item) { return names_of(request.voice, request.view.label(*item)); }, true);
}

const Item& pick_carried(Request& request, const Strings& words, std::string_view verb,
                         const ItemFilter& suits) {
  NounPhrase phrase(words);
  const auto name = [&](const Item* item) {
    return request.voice.noun(request.view.label(*item)).singular;
  };
  auto matches = match_carried(request, phrase, suits);
  if (matches.empty()) {
    if (phrase.words.empty() && !phrase.it)
      request.refuse("none.to", {{"verb", std::string(verb)}});
    const auto others = match_carried(request, phrase);
    if (!others.empty())
      request.refuse(
          "cannot",
          {{"verb", std::string(verb)},
           {"thing", request.voice.noun(request.view.label(*others.front())).definite()}});
    if (const auto lying = match_nearby(request, phrase); !lying.empty() && lying[0]->hanging)
      request.refuse("take.hanging",
                     {{"thing", request.voice.noun(request.view.label(*lying[0])).definite()}});
    Strings names;
    for (const Item& item : request.view.hero().pack) names.push_back(name(&item));
    refuse_unknown(request, "none.carried", phrase, names);
  }
  narrow(request, phrase, matches, name);
  // Of two alike, one that still works.
  const Item* chosen = *std::ranges::min_element(matches, {}, [&](const Item* item) {
    return std::tuple(item->kind->charged() && item->charges == 0,
                      item->ready_turn > request.view.turn(), item->in_use);
  });
  request.recent.item = chosen->kind;
  request.recent.item_was_last = true;
  return *chosen;
}

std::vector<const KnownThing*> match_things(const Request& request, NounPhrase& phrase,
                                            std::vector<const KnownThing*> candidates) {
  if (phrase.it && request.recent.item != nullptr)
    std::erase_if(candidates,
                  [&](const KnownThing* thing) { return thing->kind != request.recent.item; });
  return best_matches(phrase, candidates, [&](const KnownThing* thing) {
    std::vector<Noun> names = names_of(request.voice, request.view.label(*thing));
    if (thing->hanging)
      names.insert(names.end(), {Noun::of(word::hanging), Noun::of(word::ceiling)});
    return names;
  });
}

std::vector<const KnownThing*> match_nearby(const Request& request, NounPhrase& phrase) {
  const View& view = request.view;
  auto things = match_things(request, phrase, things_at_hand(view));
  if (!things.empty() || phrase.words.empty()) return things;
  for (const KnownThing& thing : view.floor().things) {
    if (view.sees(thing.at)) things.push_back(&thing);
  }
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing* thing) { return distance(thing->at, view.here()); });
  return match_things(request, phrase, things);
}

std::optional<DoorName> pick_door(const Request& request, const Strings& words) {
  const auto code = parse_door(words);
  if (!code) return std::nullopt;
  const KnownRoom* room = request.view.room();
  if (const auto number = code->room) room = &pick_room(request, request.view.floor(), *number);
  if (room != nullptr && code->index < room->doors.size()) return DoorName{room, code->index};
  if (!code->certain) return std::nullopt;
  request.refuse(room == nullptr ? "none.door_outside" : "none.door",
                 {{"letter", request.voice.letter(code->index)}});
}

}  // namespace earshot
