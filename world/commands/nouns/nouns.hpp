#pragma once

#include <functional>

#include "world/commands/request.hpp"

// Finding what a noun means, among what the hero knows of.

namespace earshot {

/// The names that an item answers to: its own, and its class's.
std::vector<Noun> names_of(const Voice& voice, const Label& label);
std::vector<Noun> names_of(const MonsterKind& kind);
std::vector<Noun> names_of(const KnownRoom& room);

std::vector<Noun> names_of(const Strings& names);
/// Of all that the hero knows of on this floor.
std::vector<Noun> names_in_scope(const Voice& voice);

template <class Candidate>
struct Matches : std::vector<Candidate> {
  /// Every one is meant, by "all" or by a plural.
  bool all = false;
};

/// Those of `candidates` that the words fit best, in their own order. With no words, all of them.
/// `strict` keeps partial matches beside better ones, for when a wrong guess would use a thing up.
template <class Candidate, class Names>
Matches<Candidate> best_matches(const Request& request, const NounPhrase& phrase,
                                const std::vector<Candidate>& candidates, Names names,
                                bool strict = false) {
  if (phrase.words.empty()) return {candidates, phrase.all};
  Matches<Candidate> best{{}, phrase.all};
  Match::Grade top = Match::Grade::partial;
  for (const Candidate& candidate : candidates) {
    Match match = request.voice.lexicon.match(phrase.words, {names(candidate)});
    if (strict && match.grade == Match::Grade::whole_words) match.grade = Match::Grade::partial;
    if (match.grade < top) continue;
    if (match.grade > top) best.clear();
    top = match.grade;
    best.push_back(candidate);
    best.all = best.all || match.plural;
  }
  return best;
}

inline Match::Grade fit(const Request& request, const NounPhrase& phrase,
                        const std::vector<Noun>& names) {
  return request.voice.lexicon.match(phrase.words, names).grade;
}

/// Narrows matches to one kind, by an ordinal or by asking, and gives the first that is left.
template <class Candidate, class Name>
Candidate narrow(const Request& request, const NounPhrase& phrase, std::vector<Candidate>& matches,
                 Name name) {
  if (phrase.ordinal) {
    if (*phrase.ordinal < 1 || *phrase.ordinal > count_of(matches))
      request.refuse("none.so_many", {{"count", count_of(matches)}});
    matches = {matches[static_cast<size_t>(*phrase.ordinal) - 1]};
  }
  Messages kinds;
  for (const Candidate& match : matches) add_once(kinds, Message(name(match)));
  const Message chosen = kinds[request.choose(kinds)];
  std::erase_if(matches, [&](const Candidate& match) { return Message(name(match)) != chosen; });
  return matches.front();
}
template <class Thing>
const Thing& narrow(const Request& request, const NounPhrase& phrase,
                    std::vector<const Thing*>& matches) {
  return *narrow(request, phrase, matches,
                 [&](const Thing* thing) { return request.voice.noun_for(*thing).bare(); });
}

template <class Thing>
std::vector<Noun> nouns_for(const Voice& voice, const std::vector<const Thing*>& things) {
  std::vector<Noun> nouns;
  nouns.reserve(things.size());
  for (const Thing* thing : things) nouns.push_back(voice.noun_for(*thing));
  return nouns;
}

/// One of some names that an author wrote. Refuses with `none_key` if the words fit none.
std::string pick_name(const Request& request, const NounPhrase& phrase, const Strings& names,
                      std::string_view none_key);

/// The monsters among `candidates` that a phrase fits, nearest first.
Matches<const Sighting*> match_monsters(const Request& request, const NounPhrase& phrase,
                                        std::vector<const Sighting*> candidates);
inline Matches<const Sighting*> match_monsters(const Request& request, const NounPhrase& phrase) {
  return match_monsters(request, phrase, request.view.monsters());
}
/// One monster in view. With no words, the nearest enemy.
const Sighting& pick_monster(Request& request, const NounPhrase& phrase);

using ItemFilter = std::function<bool(const Item&)>;
Matches<const Item*> match_carried(const Request& request, const NounPhrase& phrase,
                                   const ItemFilter& suits = {});
/// One carried item. Those that suit the verb are tried first.
const Item& pick_carried(Request& request, const NounPhrase& phrase, const ItemFilter& suits = {});

Matches<const KnownThing*> match_things(const Request& request, const NounPhrase& phrase,
                                        std::vector<const KnownThing*> candidates);
/// The things at hand that a phrase fits, or failing those, any that are in sight. Nearest first.
Matches<const KnownThing*> match_nearby(const Request& request, const NounPhrase& phrase);
/// All that the hero knows of on this floor, nearest first.
std::vector<const KnownThing*> things_known(const View& view);
/// What is for sale here or has just been peeked at, and so can be examined.
Matches<Label> match_on_show(const Request& request, const NounPhrase& phrase);

/// Of the hero's room, and then of the floor.
std::vector<const Scenery*> scenery_here(const View& view);
const Scenery* match_scenery(const Request& request, const NounPhrase& phrase);
/// The one of its names that was typed.
Noun name_meant(const Request& request, const NounPhrase& phrase, const Scenery& scenery);
/// Refuses if a phrase names a fixture or scenery, which a command for loose things cannot use.
void refuse_if_fixed(const Request& request, const NounPhrase& phrase);
/// The same for a thing that is carried, or someone who has been met.
void refuse_if_known(const Request& request, const NounPhrase& phrase);

/// Refuses with "You see no orc.", and a suggestion if the word is near one of `names`.
[[noreturn]] void refuse_unknown(const Request& request, std::string_view key,
                                 const NounPhrase& phrase, const std::vector<Noun>& names = {});

struct DoorName {
  const KnownRoom* room;
  size_t index;
  const Doorway& doorway() const { return room->doors[index]; }
};
/// "b", "door bravo", "6b". Refuses if the words are a door's name and there is no such door.
std::optional<DoorName> pick_door(const Request& request, const NounPhrase& phrase);

/// Somewhere to go, on any floor.
struct Destination {
  FloorId floor = no_floor;
  std::function<bool(Point)> reached;
  /// For "You reach the stairs down." Empty for a room, which tells itself.
  Message name;
};
/// A room by number or name, the stairs, a thing, a feature, a note or a monster.
Destination pick_destination(Request& request, const NounPhrase& phrase);
/// Refuses if none are known.
std::vector<Point> pick_stairs(const Request& request, Stairs way);
Destination stairs_destination(const Request& request, const std::vector<Point>& stairs);
/// By its number. Refuses if the hero knows of none such.
const KnownRoom& pick_room(const Request& request, const KnownFloor& floor, int number);
FloorId pick_floor(const Request& request, int number);
/// Those that go by name, and that the hero has been to or knows a way to.
std::vector<FloorId> named_floors(const View& view);
/// The one of those that some words name, or `no_floor`.
FloorId match_floor(const Request& request, const NounPhrase& phrase);

/// The definition whose whole name was typed, whether or not the hero has met it. It may be null.
template <class Kind>
const Kind* find_named(const Request& request, const NounPhrase& phrase,
                       const Catalog<Kind>& kinds) {
  const auto found = std::ranges::find_if(kinds.all(), [&](const Kind& kind) {
    const Match match = request.voice.lexicon.match(phrase.words, {Noun::of(kind.spoken())});
    return match.grade == Match::Grade::exact && !match.plural;
  });
  return found != kinds.all().end() ? &*found : nullptr;
}

}  // namespace earshot
