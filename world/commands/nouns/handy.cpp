#include "world/commands/nouns/handy.hpp"

#include "world/commands/travel.hpp"
#include "world/rules/scripting/reactions.hpp"
#include "world/telling/looking.hpp"

namespace earshot {

std::vector<Handy> all_at_hand(const Request& request, bool with_scenery) {
  const View& view = request.view;
  std::vector<Handy> all;
  const auto add = [&](const KnownThing& thing, std::optional<Point> at) {
    all.push_back({operand_for(*thing.kind, thing.id), names_of(request.voice, view.label(thing)),
                   &thing.kind->role, thing, at});
  };
  std::vector<const KnownThing*> things = things_at_hand(view);
  for (const KnownThing& thing : view.floor().things) {
    if (thing.kind->fixed && view.sees(thing.at)) add_once(things, &thing);
  }
  for (const KnownThing* thing : things) add(*thing, thing->at);
  for (const Item* item : all_on_show(view.hero().pack)) add(KnownThing::of(*item), std::nullopt);
  for (const Sighting* monster : view.monsters())
    all.push_back(
        {operand_for(*monster->kind, monster->id), names_of(*monster->kind), &monster->kind->role});
  for (const Scenery* scenery : with_scenery ? scenery_here(view) : std::vector<const Scenery*>{})
    all.push_back({{.names = scenery->names}, names_of(scenery->names)});
  return all;
}

std::vector<Handy> match_handy(const Request& request, const NounPhrase& phrase,
                               std::vector<Handy> all) {
  std::erase_if(all, [&](const Handy& one) {
    if (!phrase.pronoun) return false;
    if (one.is_a_creature())
      return (phrase.pronoun == Term::it && request.recent.item_was_last) ||
             std::ranges::count(match_monsters(request, phrase), one.operand.object.creature,
                                &Sighting::id) == 0;
    return !request.recent.item_was_last || !request.recent.allows(phrase, one.thing.kind);
  });
  return best_matches(request, phrase, all, std::mem_fn(&Handy::names));
}

Handy pick_handy(Request& request, const NounPhrase& phrase, std::vector<Handy> matches) {
  Handy handy = narrow(request, phrase, matches, std::mem_fn(&Handy::option));
  if (handy.thing.kind != nullptr) request.recent.note({handy.thing.kind});
  return handy;
}

Handy pick_anything(Request& request, const NounPhrase& phrase) {
  if (!phrase.names_something()) request.prompt_for_thing();
  const std::vector<Handy> all = all_at_hand(request, true);
  std::vector<Handy> matches = match_handy(request, phrase, all);
  std::vector<Noun> names;
  names.reserve(all.size());
  for (const Handy& one : all) names.push_back(one.names.front());
  if (matches.empty()) refuse_unknown(request, "none.seen", phrase, names);
  return pick_handy(request, phrase, std::move(matches));
}

bool come_to(Request& request, const Handy& handy) {
  const View& view = request.view;
  if (view.swallowed()) request.refuse("cannot.swallowed");
  if (!handy.at || (distance(*handy.at, view.here()) <= 1 && view.room() != nullptr &&
                    view.room_at(*handy.at) == view.room()))
    return true;
  Traveler traveler(request, Trip::Manner::incidental);
  const Stop stop = come_to_hand(view, traveler, *handy.at);
  if (stop == Stop::none) return true;
  if (stop != Stop::out_of_reach && !view.ending())
    request.say("go.short", {{"what", handy.the()}});
  traveler.finish(stop);
  return false;
}

NounPhrase without_joints(NounPhrase phrase) {
  const auto is_joint = [](const Token& token) {
    return token.joins() && !token.is(Term::joining);
  };
  while (!phrase.empty() && is_joint(phrase.tokens.back()))
    phrase = phrase.first(phrase.size() - 1);
  while (!phrase.empty() && is_joint(phrase.tokens.front())) phrase = phrase.after(1);
  return phrase;
}

}  // namespace earshot
