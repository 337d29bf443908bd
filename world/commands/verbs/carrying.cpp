// Carrying things and putting them on.

#include "world/commands/verbs/carrying.hpp"

#include "world/commands/travel.hpp"
#include "world/commands/verbs/containers.hpp"
#include "world/commands/verbs/exploring.hpp"
#include "world/commands/verbs/moving.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/appraisal.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/trip.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Adds the things that some words name to `wanted`, each with how many of it to take.
void choose_things(Request& request, const NounPhrase& phrase,
                   const std::vector<const KnownThing*>& left_out,
                   std::vector<KnownThing>& wanted) {
  const View& view = request.view;
  const auto loose = [&](std::vector<const KnownThing*> things) {
    std::erase_if(things, [&](const KnownThing* thing) {
      return thing->kind->fixed || (thing->is_packed && !phrase.names_something());
    });
    return things;
  };
  std::vector<const KnownThing*> near = loose(things_at_hand(view));
  for (const KnownThing& thing : view.floor().things) {
    if (!phrase.words.empty() && !thing.kind->fixed && view.sees(thing.at)) add_once(near, &thing);
  }
  auto matches = match_things(request, phrase, near);
  if (matches.empty() && !phrase.words.empty()) {
    refuse_if_fixed(request, phrase);
    // It may be one that was seen on the way here.
    matches = match_things(request, phrase, loose(things_known(view)));
    matches.all = false;
  }
  if (matches.empty() && phrase.words.empty()) request.refuse("take.nothing");
  if (matches.empty()) refuse_unknown(request, "none.seen", phrase, nouns_for(request.voice, near));
  std::erase_if(matches, [&](const KnownThing* thing) {
    return std::ranges::binary_search(left_out, thing);
  });
  if (matches.empty()) request.refuse("none.left");
  if (!matches.all || phrase.ordinal) narrow(request, phrase, matches);
  const Message first = request.voice.noun_for(*matches.front()).definite();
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
  if (!matches.all && !phrase.count) matches.resize(1);
  int left = phrase.count.value_or(INT32_MAX);
  for (const KnownThing* thing : matches) {
    if (left > 0) wanted.emplace_back(*thing).count = std::min(left, thing->count);
    left -= thing->count;
  }
}

void take_things(Request& request) {
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  const Intent& intent = request.intent;
  if (take_a_way(request) || take_out(request)) return;
  // What lies by a fixture may be said to be taken from it.
  const NounPhrase source =
      intent.target().without({Term::here, Term::this_, Term::room, Term::floor});
  const auto holders =
      source.empty() ? Matches<const KnownThing*>{} : match_nearby(request, source);
  if (!source.empty() && (holders.empty() || !holders.front()->kind->fixed) &&
      match_scenery(request, source) == nullptr)
    refuse_unknown(request, "none.seen", request.nouns());
  std::vector<const KnownThing*> left_out;
  for (const NounPhrase& entry : intent.excepted.entries()) {
    if (entry.empty()) continue;
    if (entry.count) request.refuse_unused(entry);
    const auto matches = match_nearby(request, entry);
    if (matches.empty() || request.view.work().exhausted())
      refuse_unknown(request, "none.seen", entry);
    left_out.insert(left_out.end(), matches.begin(), matches.end());
  }
  std::ranges::sort(left_out);
  std::vector<KnownThing> wanted;
  for (const NounPhrase& entry : intent.object.without({Term::up}).entries()) {
    if (request.view.work().exhausted() && !wanted.empty()) request.refuse("limit.things");
    choose_things(request, entry, left_out, wanted);
  }
  std::vector<const ItemKind*> kinds;
  for (const KnownThing& thing : wanted) add_once(kinds, thing.kind);
  request.recent.note(kinds);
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
                  {{"what", request.voice.noun_for(*left).definite(left->count)}});
    return traveler.finish(done ? Stop::none : stop);
  }
}

void drop_things(Request& request) {
  if (request.nouns().empty()) request.prompt_for_thing();
  if (names_a_holder(request, request.intent.target())) return put_things(request);
  std::vector<Action> actions;
  const auto may_drop = [](const Item& item, bool named) { return named || !item.in_use; };
  for (const auto& [item, count] : choose_carried(request, may_drop))
    actions.emplace_back(action::Drop{item->id, count});
  handle_each(request, actions);
}

void equip_things(Request& request) {
  const auto may_equip = [&](const Item& item, bool named) {
    const bool is_held = item.kind->slot == Slot::weapon || item.kind->slot == Slot::launcher;
    return item.kind->slot != Slot::none &&
           (named || (!item.in_use && is_held == request.intent.is("wield")));
  };
  if (request.view.is_story() && !take_first(request, request.intent.object)) return;
  std::vector<Action> actions;
  for (const Portion& chosen : choose_carried(request, may_equip)) {
    if (chosen.item->in_use)
      request.refuse("equip.already", {{"thing", request.voice.noun_for(*chosen.item).definite()}});
    actions.emplace_back(action::Equip{chosen.item->id});
  }
  handle_each(request, actions);
}

void remove_things(Request& request) {
  if (names_a_holder(request, request.intent.target())) return take_things(request);
  std::vector<Action> actions;
  const auto is_in_use = [](const Item& item, bool /*named*/) { return item.in_use; };
  for (const Portion& chosen : choose_carried(request, is_in_use))
    actions.emplace_back(action::Unequip{chosen.item->id});
  handle_each(request, actions);
}

void tell_pack(Request& request) {
  const NounPhrase& phrase = request.nouns();
  if (phrase.words.empty() && !phrase.all) return request.out.add(tell_inventory(request.voice));
  const auto matches = match_carried(request, phrase);
  if (matches.empty()) refuse_unknown(request, "none.carried", phrase);
  request.out.add(request.voice.say_list("pack.carry", {}, name_items(request.voice, matches)));
}

void compare_things(Request& request) {
  const auto pick = [&](const NounPhrase& phrase) {
    if (match_carried(request, phrase).empty()) {
      if (auto lying = match_nearby(request, phrase); !lying.empty())
        return request.view.label(narrow(request, phrase, lying));
      if (auto shown = match_on_show(request, phrase); !shown.empty())
        return narrow(request, phrase, shown,
                      [&](const Label& label) { return request.voice.noun(label).bare(); });
    }
    return request.view.label(pick_carried(
        request, phrase, [](const Item& item) { return item.kind->slot != Slot::none; }));
  };
  std::vector<NounPhrase> things = request.intent.object.entries();
  if (!request.intent.target().empty()) things.push_back(request.intent.target());
  const Label label = pick(things.front());
  const Item* worn = item_in_slot(request.view.hero(), label.kind->slot);
  if (things.size() == 1 && (worn == nullptr || worn->kind == label.kind))
    return request.out.add(tell_item(request.voice, label));
  request.out.add(tell_comparison(
      request.voice, label, things.size() == 1 ? request.view.label(*worn) : pick(things[1])));
}

void call_thing(Request& request) {
  const NounPhrase& said = request.nouns();
  if (said.size() < 2) request.prompt(Interruption::Prompt::noun, "call.usage");
  // The longest run of words that still names something is the thing, and the rest is its nickname.
  size_t split = said.size() - 1;
  while (split > 1 && match_carried(request, said.first(split)).empty()) --split;
  const Item& item = pick_carried(request, said.first(split));
  request.controls.nickname(*item.kind,
                            said.after(split).is(Term::nothing) ? "" : said.after(split).quoted());
  request.say("call.done", {{"thing", request.voice.noun_for(item).counted()}});
}

void choose_pickup(Request& request) {
  Strings& chosen = request.profile.pickup;
  const auto& classes = request.view.content().classes;
  std::vector<const Named*> known;
  for (const ItemClass& one : classes.all()) known.push_back(&one);
  Strings wanted = request.nouns().all ? Strings{"all"} : Strings{};
  for (const Token& word :
       request.nouns().without({Term::all, Term::nothing, Term::off, Term::and_}).tokens) {
    const NounPhrase phrase({word});
    auto matches =
        best_matches(request, phrase, known, [](const Named* one) { return Noun::of(*one); });
    if (matches.empty() || phrase.words.empty())
      refuse_unknown(request, "none.class", phrase, nouns_for(request.voice, known));
    add_once(wanted, narrow(request, phrase, matches).name);
  }
  if (!request.nouns().empty()) chosen = wanted;
  Messages names;
  for (const std::string& name : chosen) {
    if (const ItemClass* one = classes.find(name)) names.push_back(Noun::of(*one).plural());
  }
  const std::string_view some = contains(chosen, "all") ? "pickup.all" : "pickup.some";
  request.say(chosen.empty() ? "pickup.none" : some, {{"list", list_of(names)}});
}

}  // namespace

bool take_first(Request& request, const NounPhrase& phrase, ItemId into) {
  for (const NounPhrase& entry : phrase.entries()) {
    if (!entry.names_something() || !match_carried(request, entry).empty()) continue;
    auto lying = match_things(request, entry, things_at_hand(request.view));
    std::erase_if(lying,
                  [](const KnownThing* thing) { return thing->kind->fixed || thing->hanging; });
    if (lying.empty() || request.view.in_danger()) continue;
    const KnownThing thing = narrow(request, entry, lying);
    if (into != 0 && (thing.id == into || thing.holder == into))
      request.refuse(thing.id == into ? "holder.itself" : "holder.there_already",
                     {{"thing", request.voice.noun_for(thing).definite()}});
    Traveler traveler(request, Trip::Manner::incidental);
    if (fetch(request, traveler, thing.id, entry.count.value_or(lying.all ? thing.count : 1)) !=
            Stop::none ||
        !request.view.carries(thing.kind->name))
      return false;
  }
  return true;
}

std::vector<Portion> choose_carried(Request& request,
                                    const std::function<bool(const Item&, bool named)>& suits) {
  const Intent& intent = request.intent;
  // How many of each are spoken for, by being left out or by an earlier entry.
  std::map<const Item*, int> kept;
  for (const NounPhrase& entry : intent.excepted.entries()) {
    if (entry.empty()) continue;
    const auto matches = match_carried(request, entry.number() ? intent.object : entry);
    if (matches.empty()) refuse_unknown(request, "none.carried", entry);
    for (const Item* item : matches)
      kept[item] = entry.number().value_or(entry.count.value_or(item->count));
  }
  if (!intent.target().empty() && !intent.is("put"))
    request.refuse_unused(request.nouns().after(intent.object.size()));
  std::vector<Portion> chosen;
  std::vector<const ItemKind*> kinds;
  for (const NounPhrase& entry : intent.object.entries()) {
    const ItemFilter fits = [&](const Item& item) {
      // What is in a bag goes only by name.
      const bool is_meant =
          entry.names_something() || holder_of(request.view.hero().pack, item.id) == nullptr;
      return is_meant && suits(item, entry.names_something()) && kept[&item] < item.count;
    };
    auto matches = match_carried(request, entry, fits);
    // To put on two of a sort would be to swap the one for the other.
    const auto has_rival = [&](const Item* one) {
      return std::ranges::count(matches, one->kind->slot,
                                [](const Item* item) { return item->kind->slot; }) > 1;
    };
    const bool is_several = matches.all && !((intent.is("wear") || intent.is("wield")) &&
                                             std::ranges::any_of(matches, has_rival));
    if (!is_several || matches.empty()) matches.assign(1, &pick_carried(request, entry, fits));
    int left = entry.count.value_or(matches.all ? INT32_MAX : 1);
    for (const Item* item : matches) {
      const int count = std::min(left, item->count - kept[item]);
      if (count <= 0) break;
      chosen.push_back({item, count});
      add_once(kinds, item->kind);
      kept[item] += count;
      left -= count;
    }
  }
  request.recent.note(kinds);
  return chosen;
}

CommandGroup item_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  return {"things",
          {
              {"take", turn, Takes::words, take_things},
              {"drop", turn, Takes::words, drop_things},
              minor_command("put", turn, Takes::words, put_things),
              minor_command("lock", turn, Takes::words, lock_thing),
              minor_command("dial", turn, Takes::words, dial_code),
              minor_command("light", turn, Takes::words, kindle_thing),
              minor_command("douse", turn, Takes::words, kindle_thing),
              {"inventory", Command::Cost::question, Takes::words, tell_pack},
              {"wield", turn, Takes::words, equip_things},
              {"wear", turn, Takes::words, equip_things},
              {"remove", turn, Takes::words, remove_things},
              {"compare", Command::Cost::question, Takes::words, compare_things},
              {"study", turn, Takes::words, study_thing},
              {"call", Command::Cost::free, Takes::text, call_thing},
              {"pickup", Command::Cost::free, Takes::words, choose_pickup},
          }};
}

}  // namespace earshot
