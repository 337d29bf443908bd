// Carrying things and putting them on.

#include "world/commands/travel.hpp"
#include "world/language/appraisal.hpp"
#include "world/language/looking.hpp"
#include "world/language/trip.hpp"
#include "world/rules/actions.hpp"
#include "world/rules/queries.hpp"
#include "world/senses/ways.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Adds the things that some words name to `wanted`, each with how many of it to take.
void choose_things(Request& request, const Strings& words, std::vector<KnownThing>& wanted) {
  const View& view = request.view;
  NounPhrase phrase(words);
  std::vector<const KnownThing*> near = things_at_hand(view);
  for (const KnownThing& thing : view.floor().things) {
    if (view.sees(thing.at) && !phrase.words.empty()) add_once(near, &thing);
  }
  const auto name = [&](const KnownThing* thing) {
    return request.voice.noun(view.label(*thing)).singular;
  };
  auto matches = match_things(request, phrase, near);
  if (matches.empty() && !phrase.words.empty()) {
    // It may be one that was seen on the way here.
    for (const KnownThing& thing : view.floor().things) matches.push_back(&thing);
    std::ranges::stable_sort(
        matches, {}, [&](const KnownThing* thing) { return distance(thing->at, view.here()); });
    matches = match_things(request, phrase, matches);
    phrase.all = false;
  }
  if (matches.empty()) {
    Strings names;
    for (const KnownThing* thing : near) names.push_back(name(thing));
    if (phrase.words.empty()) request.refuse("take.nothing");
    refuse_unknown(request, "none.seen", phrase, names);
  }
  if (!phrase.all || phrase.ordinal) narrow(request, phrase, matches, name);
  const Words first = request.voice.noun(view.label(*matches.front())).definite();
  std::erase_if(
      matches, [&](const KnownThing* thing) { return thing->hanging && !view.has(Trait::flying); });
  if (matches.empty()) request.refuse("take.hanging", {{"thing", first}});
  const Point nearest = matches.front()->at;
  keep_within_reach(view, matches);
  if (matches.empty()) {
    Speech refusal;
    refusal.extend(request.voice.say("take.unsafe", {{"thing", first}}));
    refusal.extend(
        tell_barrier(request.voice, barrier_to(view, [&](Point cell) { return cell == nearest; })));
    throw Interruption{refusal.line()};
  }
  request.recent.item = matches.front()->kind;
  request.recent.item_was_last = true;
  if (!phrase.all && !phrase.count) matches.resize(1);
  int left = phrase.count.value_or(INT32_MAX);
  for (const KnownThing* thing : matches) {
    if (left > 0) wanted.emplace_back(*thing).count = std::min(left, thing->count);
    left -= thing->count;
  }
}

void take_things(Request& request) {
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  Strings rest = request.words;
  std::erase(rest, word::up);
  std::vector<KnownThing> wanted;
  do {
    if (request.view.work().exhausted() && !wanted.empty()) request.refuse("limit.things");
    auto [first, others] = split_at(rest, {word::and_});
    choose_things(request, first, wanted);
    rest = std::move(others);
  } while (!rest.empty());
  Traveler traveler(request, Trip::Manner::errand);
  for (const KnownThing& thing : wanted) {
    const Stop stop = fetch(request, traveler, thing.id, thing.count);
    const bool done = &thing == &wanted.back() && request.view.carries(thing.kind->name);
    if (stop == Stop::none && !done) continue;
    const auto& lying = request.view.floor().things;
    const auto left =
        std::ranges::find_first_of(wanted, lying, {}, &KnownThing::id, &KnownThing::id);
    const bool disturbed =
        stop == Stop::monster || stop == Stop::reach || stop == Stop::hurt || stop == Stop::changed;
    if (disturbed && left != wanted.end() &&
        std::ranges::find(lying, left->id, &KnownThing::id)->count >= left->count)
      request.say("go.short",
                  {{"what", request.voice.noun(request.view.label(*left)).definite(left->count)}});
    return traveler.finish(done ? Stop::none : stop);
  }
}

void drop_things(Request& request) {
  NounPhrase phrase(request.words);
  if (request.words.empty()) request.refuse("need.thing", {{"verb", word::drop}});
  auto matches = match_carried(
      request, phrase, [&](const Item& item) { return !item.in_use || !phrase.words.empty(); });
  if (!phrase.all || matches.empty())
    matches = {&pick_carried(request, request.words, word::drop, {})};
  std::vector<std::pair<ItemId, int>> wanted;
  int left = phrase.count.value_or(phrase.all ? INT32_MAX : 1);
  for (const Item* item : matches) {
    if (left > 0) wanted.emplace_back(item->id, std::min(left, item->count));
    left -= item->count;
  }
  Traveler traveler(request, Trip::Manner::errand);
  for (const auto& order : wanted) {
    if (std::ranges::count(request.view.hero().pack, order.first, &Item::id) == 0) continue;
    const Stop stop = traveler.watch([&] { act::drop(request.scene, order.first, order.second); });
    if (stop == Stop::far && &order != &wanted.back()) traveler.finish(stop);
    if (stop != Stop::none) return;
  }
}

void equip_thing(Request& request, std::string_view verb) {
  const auto is_held = [](Slot slot) { return slot == Slot::weapon || slot == Slot::launcher; };
  const bool bare = request.words.empty();
  const Item& item = pick_carried(request, request.words, verb, [&](const Item& candidate) {
    return candidate.kind->slot != Slot::none &&
           (!bare || (!candidate.in_use && is_held(candidate.kind->slot) == (verb == word::wield)));
  });
  if (item.in_use)
    request.refuse("equip.already",
                   {{"thing", request.voice.noun(request.view.label(item)).definite()}});
  act::equip(request.scene, item.id);
}

void tell_pack(Request& request) {
  NounPhrase phrase(request.words);
  if (phrase.words.empty() && !phrase.all) return request.out.add(tell_inventory(request.voice));
  const auto matches = match_carried(request, phrase);
  if (matches.empty()) refuse_unknown(request, "none.carried", phrase, {});
  request.out.add(request.voice.say_list("pack.carry", {}, name_items(request.voice, matches)));
}

void compare_things(Request& request) {
  const auto [first, second] =
      split_at(request.words, {word::and_, word::with, word::versus, word::vs});
  const auto has_slot = [](const Item& item) { return item.kind->slot != Slot::none; };
  const auto pick = [&](const Strings& words) {
    NounPhrase phrase(words);
    auto lying = match_nearby(request, phrase);
    if (lying.empty() || !match_carried(request, phrase).empty())
      return request.view.label(pick_carried(request, words, word::compare, has_slot));
    narrow(request, phrase, lying, [&](const KnownThing* thing) {
      return request.voice.noun(request.view.label(*thing)).singular;
    });
    return request.view.label(*lying.front());
  };
  Strings one = first;
  Strings other = second;
  // "Compare sword to axe" has lost its "to" as filler.
  if (NounPhrase whole(one); other.empty() && one.size() > 1 &&
                             match_carried(request, whole).empty() &&
                             match_nearby(request, whole).empty()) {
    other = {one.back()};
    one.pop_back();
  }
  const Label label = pick(one);
  const Item* worn = item_in_slot(request.view.hero(), label.kind->slot);
  if (other.empty() && (worn == nullptr || worn->kind == label.kind))
    return request.out.add(tell_item(request.voice, label));
  request.out.add(tell_comparison(request.voice, label,
                                  other.empty() ? request.view.label(*worn) : pick(other)));
}

void call_thing(Request& request) {
  const Strings& words = request.words;
  if (words.size() < 2) request.refuse("call.usage");
  // The longest run of words that still names something is the thing, and the rest is its nickname.
  auto split = words.end() - 1;
  for (; split > words.begin() + 1; --split) {
    if (NounPhrase phrase({words.begin(), split}); !match_carried(request, phrase).empty()) break;
  }
  const Item& item = pick_carried(request, {words.begin(), split}, word::name, {});
  const std::string nickname = echo({split, words.end()});
  request.run.world.lore_to_change(*item.kind).nickname = nickname == word::nothing ? "" : nickname;
  request.say("call.done", {{"thing", request.voice.noun(request.view.label(item)).counted()}});
}

void choose_pickup(Request& request) {
  Strings& chosen = request.profile.pickup;
  const auto& classes = request.view.content().classes;
  Strings wanted;
  for (const std::string& word : request.words) {
    if (word == word::all || word == word::everything) wanted = {word::all};
    if (contains(
            words_of(word::all, word::everything, word::none, word::nothing, word::off, word::and_),
            word))
      continue;
    NounPhrase phrase({word});
    const Strings matches = best_matches(phrase, classes.names(), [&](const std::string& name) {
      return std::vector{Noun::of(classes.named(name))};
    });
    if (matches.empty()) refuse_unknown(request, "none.class", phrase, classes.names());
    add_once(wanted, matches[request.choose(matches)]);
  }
  if (!request.words.empty()) chosen = wanted;
  std::vector<Words> names;
  for (const std::string& name : chosen) {
    if (const ItemClass* known = classes.find(name)) names.emplace_back(Noun::of(*known).plural);
  }
  const std::string_view some = contains(chosen, word::all) ? "pickup.all" : "pickup.some";
  request.say(chosen.empty() ? "pickup.none" : some, {{"list", list_of(names)}});
}

}  // namespace

CommandGroup item_commands() {
  constexpr auto turn = Command::Cost::turn;
  return {"things",
          {
              {"take", turn, take_things},
              {"drop", turn, drop_things},
              {"inventory", Command::Cost::question, tell_pack},
              {"wield", turn, [](Request& request) { equip_thing(request, word::wield); }},
              {"wear", turn, [](Request& request) { equip_thing(request, word::wear); }},
              {"remove", turn,
               [](Request& request) {
                 act::unequip(request.scene,
                              pick_carried(request, request.words, word::remove, &Item::in_use).id);
               }},
              {"compare", Command::Cost::question, compare_things},
              {"call", Command::Cost::free, call_thing},
              {"pickup", Command::Cost::free, choose_pickup},
          }};
}

}  // namespace earshot
