#include "world/commands/nouns/nouns.hpp"

#include <set>

#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

void refuse_if_left_behind(const Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  if (phrase.words.empty() || !view.has_dungeon()) return;
  const auto left = match_things(request, phrase, things_known(view));
  if (left.empty() || view.sees(left.front()->at)) return;
  const Voice& voice = request.voice;
  throw Interruption{list_of(
      {voice.say("none.seen", {{"what", phrase.echo_name()}}),
       voice.say("find.monster", {{"list", voice.item(view.label(*left.front()))},
                                  {"place", voice.place({view.floor_id(), left.front()->at})}})},
      Joint::spaces)};
}

}  // namespace

std::vector<Noun> names_of(const Strings& names) {
  std::vector<Noun> nouns;
  nouns.reserve(names.size());
  for (const std::string& name : names) nouns.push_back(Noun::of(name));
  return nouns;
}

std::vector<Noun> names_of(const Voice& voice, const Label& label) {
  Label plain = label;
  plain.enchantment = 0;
  plain.state = nullptr;
  std::vector names{voice.noun(plain)};
  if (label.enchantment != 0 || label.state != nullptr) names.push_back(voice.noun(label));
  for (const std::string& alias : label.state != nullptr ? label.state->naming.aliases : Strings{})
    names.push_back(Noun::of(alias));
  if (!label.kind->fixed) names.push_back(Noun::of(voice.view.content().class_of(*label.kind)));
  if (!label.known) return names;
  for (const std::string& alias : label.kind->aliases) names.push_back(Noun::of(alias));
  // What has just been identified still answers to its look.
  if (const Lore* lore = voice.view.lore(*label.kind); lore != nullptr && !lore->look.empty())
    names.push_back(Noun::of(lore->look));
  return names;
}

std::vector<Noun> names_of(const MonsterKind& kind) {
  std::vector<Noun> names = names_of(kind.aliases);
  names.insert(names.begin(), Noun::of(kind));
  return names;
}

std::vector<Noun> names_of(const KnownRoom& room) {
  std::vector<Noun> names;
  if (!room.label.empty()) names.push_back(Noun::of(verbatim(room.label)));
  if (room.kind != nullptr) names.push_back(Noun::of(room.kind->spoken()));
  return names;
}

std::vector<Noun> names_in_scope(const Voice& voice) {
  const View& view = voice.view;
  std::vector<Noun> names;
  const auto add = [&](const std::vector<Noun>& more) {
    for (const Noun& name : more) add_once(names, name);
  };
  if (!view.has_dungeon()) return names;
  for (const Item* item : all_on_show(view.hero().pack)) add(names_of(voice, view.label(*item)));
  std::set<const void*> kinds;
  for (const KnownThing& thing : view.floor().things) {
    if (kinds.insert(thing.kind).second) add(names_of(voice, view.label(thing)));
  }
  for (const Sighting& monster : view.floor().monsters) {
    if (!kinds.insert(monster.kind).second) continue;
    add(names_of(*monster.kind));
    for (const Trigger& topic : monster.kind->role.topics) add(names_of(topic.words));
    for (const auto& ware : monster.kind->sells)
      add({Noun::of(view.content().items.named(ware.first))});
  }
  for (const auto& [id, room] : view.floor().rooms) add(names_of(room));
  for (const FloorId floor : named_floors(view)) add({Noun::of(view.kind_of(floor).spoken())});
  for (const Scenery* scenery : scenery_here(view)) add(names_of(scenery->names));
  return names;
}

std::vector<const Scenery*> scenery_here(const View& view) {
  std::vector<const Scenery*> all;
  if (view.is_in_pitch_dark()) return all;
  if (const KnownRoom* room = view.room(); room != nullptr && room->kind != nullptr) {
    for (const Scenery& scenery : room->kind->scenery) all.push_back(&scenery);
  }
  for (const Scenery& scenery : view.floor_kind().scenery) all.push_back(&scenery);
  return all;
}

const Scenery* match_scenery(const Request& request, const NounPhrase& phrase) {
  std::vector<const Scenery*> all = scenery_here(request.view);
  all = best_matches(request, phrase, all,
                     [](const Scenery* scenery) { return names_of(scenery->names); });
  return all.empty() || phrase.words.empty() ? nullptr : all.front();
}

Noun name_meant(const Request& request, const NounPhrase& phrase, const Scenery& scenery) {
  const auto named = best_matches(request, phrase, names_of(scenery.names), std::identity{});
  const bool is_translated =
      request.voice.lexicon.tongue().translation_of(scenery.names.front(), Use::noun) != nullptr;
  return named.empty() || is_translated ? Noun::of(scenery.names.front()) : named.front();
}

void refuse_if_fixed(const Request& request, const NounPhrase& phrase) {
  if (phrase.words.empty() || !request.view.has_dungeon()) return;
  const auto things = match_nearby(request, phrase);
  const Scenery* scenery = match_scenery(request, phrase);
  if (scenery != nullptr &&
      (things.empty() ||
       fit(request, phrase, names_of(scenery->names)) >
           fit(request, phrase, names_of(request.voice, request.view.label(*things.front())))))
    request.refuse("none.fixed", {{"thing", name_meant(request, phrase, *scenery).definite()}});
  if (things.empty() || !things.front()->kind->fixed) return;
  const ItemKind& fixture = *things.front()->kind;
  throw Interruption{
      list_of({request.voice.say("none.fixed", {{"thing", Noun::of(fixture).definite()}}),
               tell_verbs(request.voice, fixture.role)},
              Joint::spaces)};
}

void refuse_if_known(const Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  if (phrase.words.empty() || !view.has_dungeon()) return;
  const auto is_meant = [&](const std::vector<Noun>& names) {
    return fit(request, phrase, names) >= Match::Grade::whole_words;
  };
  for (const Sighting& other : view.floor().monsters) {
    if (other.hostile || !is_meant(names_of(*other.kind))) continue;
    request.refuse(other.in_view ? "sense.hands_off" : "none.absent",
                   {{"thing", the(other)}, {"who", the(other)}});
  }
  // In a dungeon, it is more of the same that is wanted.
  const bool wants_more = request.intent.is("take") && !view.is_story();
  for (const Item* item : match_carried(request, phrase)) {
    if (wants_more && view.content().class_of(*item->kind).verb == "drink")
      request.refuse("take.or_drink", {{"what", phrase.echo_name()}});
    if (wants_more) continue;
    if (is_meant(names_of(request.voice, view.label(*item))))
      request.refuse(request.intent.is("take") ? "take.already" : "none.fixed",
                     {{"thing", request.voice.noun_for(*item).definite()}});
  }
}

void refuse_unknown(const Request& request, std::string_view key, const NounPhrase& phrase,
                    const std::vector<Noun>& names) {
  if (phrase.has(Term::and_)) request.refuse("none.several");
  // To say that there is no such thing would contradict what has been told of the place.
  if (key == "none.seen") refuse_if_known(request, phrase);
  if (key == "none.seen" || key == "none.carried") refuse_if_fixed(request, phrase);
  if (key == "none.seen") refuse_if_left_behind(request, phrase);
  Strings known;
  Strings written;
  for (const Noun& name : names) {
    for (const std::string& word : split_words(
             request.voice.lexicon.word(list_of({name.bare(), name.plural()}, Joint::spaces)))) {
      known.push_back(folded(word));
      written.push_back(lowercase(word));
    }
  }
  Speech refusal{{request.voice.say(key, {{"what", phrase.echo_name()}})}};
  for (const std::string& word : phrase.words) {
    // Short words are too often one letter from another real word, as bat is from rat.
    const auto meant =
        word.size() > 3 && !contains(known, word) ? closest(word, known) : std::nullopt;
    if (meant && refusal.lines.size() == 1)
      refusal.add(request.voice.say(
          "ask.meant", {{"word", verbatim(written.at(static_cast<size_t>(
                                     std::ranges::find(known, *meant) - known.begin())))}}));
  }
  throw Interruption{refusal.line()};
}

std::string pick_name(const Request& request, const NounPhrase& phrase, const Strings& names,
                      std::string_view none_key) {
  const Strings matches =
      best_matches(request, phrase, names, [](const std::string& name) { return Noun::of(name); });
  if (matches.empty()) refuse_unknown(request, none_key, phrase, names_of(names));
  return matches[request.choose(messages_of(matches))];
}

Matches<const Sighting*> match_monsters(const Request& request, const NounPhrase& phrase,
                                        std::vector<const Sighting*> candidates) {
  const Recent& recent = request.recent;
  const auto keep = [&](auto is_meant) { std::erase_if(candidates, std::not_fn(is_meant)); };
  if (phrase.pronoun == Term::him || phrase.pronoun == Term::her) {
    const Pronoun pronoun = phrase.pronoun == Term::him ? Pronoun::he : Pronoun::she;
    const auto was_named = [&](const Sighting* one) {
      return one->id == recent.by_pronoun.at(static_cast<size_t>(pronoun));
    };
    prefer(candidates, was_named);
    // A beast is often called him.
    const auto goes_by_it = [&](const Sighting* one) { return one->kind->pronoun == pronoun; };
    const bool is_a_beast = std::ranges::none_of(candidates, goes_by_it);
    keep([&](const Sighting* one) {
      return is_a_beast ? one->id == recent.by_pronoun[0] : goes_by_it(one);
    });
  } else if (phrase.pronoun == Term::it && request.view.monster(recent.monster) != nullptr) {
    keep([&](const Sighting* one) { return one->id == recent.monster; });
  } else if (phrase.pronoun) {
    keep([](const Sighting* one) { return one->hostile; });
  }
  return best_matches(request, phrase, candidates, [&](const Sighting* monster) {
    std::vector<Noun> names = names_of(*monster->kind);
    if (phrase.words.front().size() <= 3) return names;
    names.push_back(Noun::of(request.voice.say("actor.monster")));
    if (monster->hostile) names.push_back(Noun::of(request.voice.say("actor.enemy")));
    return names;
  });
}

const Sighting& pick_monster(Request& request, const NounPhrase& phrase) {
  const bool any_enemy = !phrase.names_something();
  auto matches =
      match_monsters(request, phrase, any_enemy ? request.view.enemies() : request.view.monsters());
  // "The orc to the west".
  if (const auto way = phrase.after(phrase.size() - 1).direction(request.view.facing());
      way && matches.empty() && phrase.size() > 1) {
    matches = match_monsters(request, phrase.first(phrase.size() - 1));
    std::erase_if(matches, [&](const Sighting* monster) {
      return request.view.direction_of(*monster) != *way;
    });
  }
  if (matches.empty()) {
    if (any_enemy) request.refuse("none.enemy");
    if (phrase.pronoun) request.refuse("none.whom");
    if (const auto things = match_nearby(request, phrase); !things.empty())
      request.refuse(things[0]->hanging ? "take.hanging" : "none.monster",
                     {{"thing", request.voice.noun_for(*things[0]).definite()}});
    refuse_unknown(request, "none.seen", phrase, nouns_for(request.voice, request.view.monsters()));
  }
  if (!phrase.words.empty() || phrase.ordinal || phrase.pronoun == Term::him ||
      phrase.pronoun == Term::her)
    narrow(request, phrase, matches);
  // Among those equally near, one that has announced an attack, or else the most wounded.
  const Point here = request.view.here();
  const Sighting* chosen = *std::ranges::min_element(matches, {}, [&](const Sighting* monster) {
    return std::tuple(std::max(1, distance(here, monster->at)), monster->readied == nullptr,
                      -static_cast<int>(monster->wounds));
  });
  request.recent.note(*chosen);
  return *chosen;
}

Matches<const Item*> match_carried(const Request& request, const NounPhrase& phrase,
                                   const ItemFilter& suits) {
  std::vector<const Item*> items = all_on_show(request.view.hero().pack);
  std::erase_if(items, [&](const Item* item) {
    return (suits && !suits(*item)) || !request.recent.allows(phrase, item->kind);
  });
  return best_matches(
      request, phrase, items,
      [&](const Item* item) { return names_of(request.voice, request.view.label(*item)); }, true);
}

const Item& pick_carried(Request& request, const NounPhrase& phrase, const ItemFilter& suits) {
  auto matches = match_carried(request, phrase, suits);
  if (matches.empty()) {
    if (!phrase.names_something()) request.refuse("none.to", {{"verb", request.verb()}});
    if (const auto others = match_carried(request, phrase); !others.empty())
      request.refuse("cannot", {{"verb", request.verb()},
                                {"thing", request.voice.noun_for(*others[0]).definite()}});
    if (const auto lying = match_nearby(request, phrase); !lying.empty() && lying[0]->hanging)
      request.refuse("take.hanging", {{"thing", request.voice.noun_for(*lying[0]).definite()}});
    for (const Item& bag : request.view.hero().pack) {
      const auto is_meant = [&](const Item& item) {
        return item.dropped &&
               fit(request, phrase, names_of(request.voice, request.view.label(item))) !=
                   Match::Grade::none;
      };
      if (const Item* packed = phrase.words.empty() ? nullptr : find_within(bag.contents, is_meant))
        request.refuse("holder.shut_on", {{"thing", request.voice.noun_for(*packed).definite()},
                                          {"holder", request.voice.noun_for(bag).definite()}});
    }
    refuse_unknown(request, "none.carried", phrase,
                   nouns_for(request.voice, match_carried(request, {})));
  }
  narrow(request, phrase, matches);
  // Of two alike, one that still works.
  const Item* chosen = *std::ranges::min_element(matches, {}, [&](const Item* item) {
    return std::tuple(item->kind->charged() && item->charges == 0,
                      item->ready_turn > request.view.turn(), item->in_use);
  });
  request.recent.note({chosen->kind});
  return *chosen;
}

Matches<const KnownThing*> match_things(const Request& request, const NounPhrase& phrase,
                                        std::vector<const KnownThing*> candidates) {
  // With nothing named yet, "it" is whatever is here.
  if (!request.recent.items.empty() || phrase.pronoun == Term::him || phrase.pronoun == Term::her)
    std::erase_if(candidates, [&](const KnownThing* thing) {
      return !request.recent.allows(phrase, thing->kind);
    });
  return best_matches(request, phrase, candidates, [&](const KnownThing* thing) {
    std::vector<Noun> names = names_of(request.voice, request.view.label(*thing));
    if (thing->hanging) names.push_back(Noun::of(request.voice.say("word.hanging")));
    return names;
  });
}

std::vector<const KnownThing*> things_known(const View& view) {
  std::vector<const KnownThing*> things;
  for (const KnownThing& thing : view.floor().things) things.push_back(&thing);
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing* thing) { return distance(thing->at, view.here()); });
  return things;
}

Matches<const KnownThing*> match_nearby(const Request& request, const NounPhrase& phrase) {
  auto at_hand = match_things(request, phrase, things_at_hand(request.view));
  if (!at_hand.empty() || phrase.words.empty()) return at_hand;
  std::vector<const KnownThing*> things = things_known(request.view);
  std::erase_if(things, [&](const KnownThing* thing) { return !request.view.sees(thing->at); });
  return match_things(request, phrase, things);
}

Matches<Label> match_on_show(const Request& request, const NounPhrase& phrase) {
  std::vector<Label> labels =
      phrase.words.empty() ? std::vector<Label>{} : request.recent.glimpse.things;
  for (const Sighting* seller : request.view.monsters()) {
    for (const auto& ware :
         seller->hostile || phrase.words.empty() ? Prices{} : seller->kind->sells)
      labels.push_back({&request.view.content().items.named(ware.first)});
  }
  return best_matches(request, phrase, labels,
                      [&](const Label& label) { return names_of(request.voice, label); });
}

std::optional<DoorName> pick_door(const Request& request, const NounPhrase& phrase) {
  const auto code = phrase.door();
  if (!code) return std::nullopt;
  const KnownRoom* room = request.view.room();
  if (const auto number = code->room) room = &pick_room(request, request.view.floor(), *number);
  if (room != nullptr && code->index < room->doors.size()) return DoorName{room, code->index};
  if (!code->certain) return std::nullopt;
  request.refuse(room == nullptr ? "none.door_outside" : "none.door",
                 {{"letter", request.voice.letter(code->index)}});
}

}  // namespace earshot
