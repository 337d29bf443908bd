// Carrying things and putting them on.

#include "world/commands/parting.hpp"
#include "world/commands/travel.hpp"
#include "world/commands/verbs/exploring.hpp"
#include "world/language/wording/appraisal.hpp"
#include "world/language/wording/looking.hpp"
#include "world/language/wording/trip.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/ways.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Adds the things that some words name to `wanted`, each with how many of it to take.
void choose_things(Request& request, const Strings& words,
                   const std::vector<const KnownThing*>& left_out,
                   std::vector<KnownThing>& wanted) {
  const View& view = request.view;
  NounPhrase phrase(words);
  std::vector<const KnownThing*> near = things_at_hand(view);
  for (const KnownThing& thing : view.floor().things) {
    if (view.sees(thing.at) && !phrase.words.empty()) add_once(near, &thing);
  }
  const auto is_fixed = [](const KnownThing* thing) { return thing->kind->fixed; };
  std::erase_if(near, is_fixed);
  const auto name = [&](const KnownThing* thing) {
    return request.voice.noun(view.label(*thing)).singular;
  };
  auto matches = match_things(request, phrase, near);
  if (matches.empty() && !phrase.words.empty()) {
    refuse_if_fixed(request, phrase);
    // It may be one that was seen on the way here.
    for (const KnownThing& thing : view.floor().things) matches.push_back(&thing);
    std::erase_if(matches, is_fixed);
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
  std::erase_if(matches, [&](const KnownThing* thing) {
    return std::ranges::binary_search(left_out, thing);
  });
  if (matches.empty()) request.refuse("none.left");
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
  Strings words = request.words;
  std::erase(words, word::up);
  // What a container held lies at hand, so where it is taken from goes without saying.
  if (const auto [things, source] = split_at(words, {word::from}); !source.empty()) {
    NounPhrase phrase(source);
    const auto holders = match_nearby(request, phrase);
    if (!holders.empty() && holders.front()->kind->container) words = things;
  }
  const NounList list = parse_list(words);
  std::vector<const KnownThing*> left_out;
  for (const Strings& entry : list.excepted) {
    NounPhrase phrase(entry);
    const auto matches = match_nearby(request, phrase);
    if (matches.empty() || request.view.work().exhausted())
      refuse_unknown(request, "none.seen", phrase, {});
    left_out.insert(left_out.end(), matches.begin(), matches.end());
  }
  std::ranges::sort(left_out);
  std::vector<KnownThing> wanted;
  for (const Strings& entry : list.wanted) {
    if (request.view.work().exhausted() && !wanted.empty()) request.refuse("limit.things");
    choose_things(request, entry, left_out, wanted);
  }
  request.trip.sneaking = is_still_unnoticed(request.view);
  Traveler traveler(request, Trip::Manner::incidental);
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
      request.say(left->at == request.view.here() ? "take.not_yet" : "go.short",
                  {{"what", request.voice.noun(request.view.label(*left)).definite(left->count)}});
    return traveler.finish(done ? Stop::none : stop);
  }
}

struct Portion {
  const Item* item;
  int count;
};

/// The carried things that a list names. `suits` is told whether the thing was asked for by name.
std::vector<Portion> choose_carried(Request& request, std::string_view verb,
                                    const std::function<bool(const Item&, bool named)>& suits) {
  NounList list = parse_list(request.words);
  // A thing may have "and" in its name.
  if (NounPhrase whole(request.words); !match_carried(request, whole).empty())
    list = {{request.words}};
  std::vector<const Item*> left_out;
  for (const Strings& entry : list.excepted) {
    NounPhrase phrase(entry);
    const auto matches = match_carried(request, phrase);
    if (matches.empty()) refuse_unknown(request, "none.carried", phrase, {});
    left_out.insert(left_out.end(), matches.begin(), matches.end());
  }
  std::vector<Portion> chosen;
  for (const Strings& entry : list.wanted) {
    NounPhrase phrase(entry);
    const ItemFilter fits = [&, named = !phrase.words.empty() || phrase.it](const Item& item) {
      return suits(item, named) && !contains(left_out, &item);
    };
    auto matches = match_carried(request, phrase, fits);
    // To put on all would be to swap each for the next.
    const bool several = phrase.all && verb != word::wear && verb != word::wield;
    if (!several || matches.empty()) matches = {&pick_carried(request, entry, verb, fits)};
    int left = phrase.count.value_or(phrase.all ? INT32_MAX : 1);
    for (const Item* item : matches) {
      if (left > 0) chosen.push_back({item, std::min(left, item->count)});
      left -= item->count;
    }
  }
  return chosen;
}

/// One turn for each, until something calls for a stop.
void handle_each(Request& request, const std::vector<Action>& actions) {
  confirm_if_it_strands(request, actions);
  Traveler traveler(request, Trip::Manner::incidental);
  for (const Action& action : actions) {
    const Stop stop = traveler.act(action);
    if (stop == Stop::none || &action == &actions.back()) continue;
    if (stop == Stop::far) return traveler.finish(stop);
    return request.say("chain.stopped");
  }
}

void drop_things(Request& request) {
  if (request.words.empty()) request.prompt_for_thing(word::drop);
  std::vector<Action> actions;
  const auto may_drop = [](const Item& item, bool named) { return named || !item.in_use; };
  for (const auto& [item, count] : choose_carried(request, word::drop, may_drop))
    actions.emplace_back(action::Drop{item->id, count});
  handle_each(request, actions);
}

void equip_things(Request& request, std::string_view verb) {
  const auto may_equip = [&](const Item& item, bool named) {
    const bool is_held = item.kind->slot == Slot::weapon || item.kind->slot == Slot::launcher;
    return item.kind->slot != Slot::none &&
           (named || (!item.in_use && is_held == (verb == word::wield)));
  };
  std::vector<Action> actions;
  for (const Portion& chosen : choose_carried(request, verb, may_equip)) {
    if (chosen.item->in_use)
      request.refuse("equip.already",
                     {{"thing", request.voice.noun(request.view.label(*chosen.item)).definite()}});
    actions.emplace_back(action::Equip{chosen.item->id});
  }
  handle_each(request, actions);
}

void remove_things(Request& request) {
  std::vector<Action> actions;
  const auto is_in_use = [](const Item& item, bool /*named*/) { return item.in_use; };
  for (const Portion& chosen : choose_carried(request, word::remove, is_in_use))
    actions.emplace_back(action::Unequip{chosen.item->id});
  handle_each(request, actions);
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
  if (words.size() < 2) request.prompt(Interruption::Prompt::noun, "call.usage");
  // The longest run of words that still names something is the thing, and the rest is its nickname.
  auto split = words.end() - 1;
  for (; split > words.begin() + 1; --split) {
    if (NounPhrase phrase({words.begin(), split}); !match_carried(request, phrase).empty()) break;
  }
  const Item& item = pick_carried(request, {words.begin(), split}, word::name, {});
  const std::string nickname = echo({split, words.end()});
  request.controls.nickname(*item.kind, nickname == word::nothing ? "" : nickname);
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
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  return {
      "things",
      {
          {"take", turn, Takes::list, take_things},
          {"drop", turn, Takes::list, drop_things},
          {"inventory", Command::Cost::question, Takes::words, tell_pack},
          {"wield", turn, Takes::list,
           [](Request& request) { equip_things(request, word::wield); }},
          {"wear", turn, Takes::list, [](Request& request) { equip_things(request, word::wear); }},
          {"remove", turn, Takes::list, remove_things},
          {"compare", Command::Cost::question, Takes::words, compare_things},
          newcomer({"study", turn, Takes::words, study_thing}),
          {"call", Command::Cost::free, Takes::text, call_thing},
          {"pickup", Command::Cost::free, Takes::words, choose_pickup},
      }};
}

}  // namespace earshot
