#include "world/commands/verbs/containers.hpp"

#include "world/commands/nouns/handy.hpp"
#include "world/commands/travel.hpp"
#include "world/commands/verbs/carrying.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/telling/looking.hpp"

namespace earshot {
namespace {

template <class Suits>
std::vector<Handy> things_that(const Request& request, const NounPhrase& phrase, Suits suits) {
  std::vector<Handy> all = all_at_hand(request);
  std::erase_if(all, [&](const Handy& one) { return one.is_a_creature() || !suits(one.thing); });
  // A single letter is a door's, and a direction is not the start of a name.
  if (phrase.text().size() == 1 || phrase.direction()) return {};
  return match_handy(request, phrase, std::move(all));
}

bool holds_things(const KnownThing& thing) { return thing.kind->holds_things(); }
bool is_lit(const KnownThing& thing) {
  return thing.state != nullptr && thing.state->name == lit_state;
}
bool can_be_lit(const KnownThing& thing) { return thing.kind->state_named(lit_state) != nullptr; }

[[noreturn]] void refuse_verb(const Request& request, const Handy& handy) {
  request.refuse("cannot", {{"verb", request.verb()}, {"thing", handy.the()}});
}

/// Opens it first, if need be. False if the hero did not get to it, or it stayed shut.
bool get_into(Request& request, const Handy& holder) {
  const ItemId id = holder.thing.id;
  if (holder.thing.lid == Lid::locked && holder.thing.kind->key.empty())
    request.refuse("holder.locked", {{"holder", holder.the()}});
  if (!come_to(request, holder)) return false;
  if (holder.thing.lid == Lid::open) return true;
  const auto is_open = [&](const KnownThing& thing) {
    return thing.id == id && thing.lid == Lid::open;
  };
  return Traveler(request, Trip::Manner::incidental).act(action::OpenThing{id}) == Stop::none &&
         !things_that(request, {}, is_open).empty();
}

std::string code_in(const NounPhrase& phrase) {
  std::string code;
  for (const Token& word : phrase.tokens)
    code += word.number && !is_digit(word.text[0]) ? std::to_string(*word.number) : word.text;
  return code;
}

/// `rest` is a code, or names the key.
void open_with(Request& request, const Handy& box, const NounPhrase& rest) {
  const ItemKind& kind = *box.thing.kind;
  if (box.thing.lid == Lid::open) request.refuse("fixture.open_already", {{"thing", box.the()}});
  const auto tools = rest.words.empty() ? Matches<const Item*>{} : match_carried(request, rest);
  const auto is_the_key = [&](const Item* item) { return item->kind->name == kind.key; };
  const bool is_locked = box.thing.lid == Lid::locked;
  if (is_locked && !tools.empty() && std::ranges::none_of(tools, is_the_key))
    request.refuse(
        "holder.wrong_key",
        {{"thing", request.voice.noun_for(*tools.front()).definite()}, {"holder", box.the()}});
  const std::string code =
      tools.empty() && is_locked ? request.voice.lexicon.original_of(code_in(rest)) : "";
  if (!code.empty() && kind.code.empty()) refuse_unknown(request, "none.carried", rest);
  if (is_locked && !kind.code.empty() && code.empty() && !request.view.carries(kind.key))
    request.prompt(Interruption::Prompt::noun, "holder.needs_code", {{"holder", box.the()}});
  if (come_to(request, box)) request.act(action::OpenThing{box.thing.id, code});
}

/// The second noun. "It" is left to mean the first.
Handy holder_meant(Request& request) {
  auto holders = things_that(request, request.intent.target(), holds_things);
  return narrow(request, request.intent.target(), holders, std::mem_fn(&Handy::option));
}

}  // namespace

bool names_a_holder(const Request& request, const NounPhrase& phrase) {
  return phrase.names_something() && !things_that(request, phrase, holds_things).empty();
}

void put_things(Request& request) {
  Intent& intent = request.intent;
  intent.verb.id = "put";
  if (intent.object.empty()) request.prompt_for_thing();
  if (intent.target().empty()) {
    pick_carried(request, intent.object.first(1));
    request.refuse("holder.needed");
  }
  if (intent.target().is(Term::floor) || intent.target().is(Term::here)) {
    intent = request.read(request.voice.lexicon.spelling(request.voice.command("drop")) + " " +
                          intent.object.text());
    return command_named("drop").run(request);
  }
  if (!names_a_holder(request, intent.target()))
    request.refuse("holder.none", {{"holder", pick_anything(request, intent.target()).the()}});
  const Handy holder = holder_meant(request);
  const ItemId into = holder.thing.id;
  if (!take_first(request, intent.object, into)) return;
  const auto would_hold_itself = [&](const Item& item) {
    return item.id == into || find_item(item.contents, into) != nullptr;
  };
  const auto is_there = [&](const Item& item) {
    const Item* around = holder_of(request.view.hero().pack, item.id);
    return around != nullptr && around->id == into;
  };
  std::vector<Action> actions;
  const auto may_go = [&](const Item& item, bool named) {
    return named || (!item.in_use && !would_hold_itself(item));
  };
  const std::vector<Portion> chosen = choose_carried(request, may_go);
  for (const auto& [item, count] : chosen) {
    const Slots slots{{"thing", request.voice.noun_for(*item).definite()},
                      {"holder", holder.the()}};
    if (would_hold_itself(*item)) request.refuse("holder.itself", slots);
    if (is_there(*item) && chosen.size() == 1) request.refuse("holder.already", slots);
    if (!is_there(*item)) actions.emplace_back(action::Put{item->id, count, into});
  }
  if (get_into(request, holder)) handle_each(request, actions);
}

bool take_out(Request& request) {
  const Intent& intent = request.intent;
  const View& view = request.view;
  std::vector<KnownThing> inside;
  std::optional<Handy> holder;
  if (names_a_holder(request, intent.target())) {
    holder = holder_meant(request);
    if (!get_into(request, *holder)) return true;
    inside = view.contents_of(holder->thing.id);
    // Before format 3, a chest laid what it held on the ground.
    for (const KnownThing& thing : view.floor().things) {
      if (holder->thing.kind->fixed && thing.at == holder->at && thing.holder == 0 &&
          !thing.dropped)
        inside.push_back(thing);
    }
  } else if (intent.target().empty() && intent.object.names_something() &&
             match_nearby(request, intent.object).empty()) {
    for (const Item* item : match_carried(request, intent.object)) {
      if (holder_of(view.hero().pack, item->id) != nullptr) inside.push_back(KnownThing::of(*item));
    }
  }
  std::erase_if(inside, [](const KnownThing& thing) { return thing.kind->fixed; });
  if (!holder && inside.empty()) return false;
  std::vector<const KnownThing*> candidates;
  candidates.reserve(inside.size());
  for (const KnownThing& thing : inside) candidates.push_back(&thing);
  for (const NounPhrase& entry : intent.excepted.entries()) {
    for (const KnownThing* spared :
         entry.empty() ? Matches<const KnownThing*>{} : match_things(request, entry, candidates))
      std::erase(candidates, spared);
  }
  std::vector<Action> actions;
  std::vector<const ItemKind*> kinds;
  for (const NounPhrase& entry : intent.object.entries()) {
    auto matches = match_things(request, entry, candidates);
    if (matches.empty() && !holder) return false;
    if (matches.empty())
      request.refuse(entry.words.empty() ? "holder.has_nothing" : "holder.lacks",
                     {{"holder", holder->the()}, {"what", entry.echo_name()}});
    if (!matches.all) matches.assign(1, &narrow(request, entry, matches));
    for (const KnownThing* thing : matches) {
      actions.emplace_back(
          action::Take{thing->id, entry.count.value_or(matches.all ? thing->count : 1)});
      add_once(kinds, thing->kind);
      std::erase(candidates, thing);
    }
  }
  request.recent.note(kinds);
  handle_each(request, actions);
  return true;
}

bool open_container(Request& request, const NounPhrase& phrase) {
  // The name comes first or last, and the rest is a code or a key.
  for (const auto& [name, rest] :
       phrase.empty() ? std::vector{std::pair(phrase, phrase)} : phrase.partings()) {
    std::vector<Handy> boxes = things_that(request, name, [&](const KnownThing& thing) {
      return thing.kind->container && (!phrase.empty() || thing.lid != Lid::open);
    });
    if (boxes.empty() || name.count || (!phrase.empty() && !name.names_something())) continue;
    std::ranges::stable_sort(boxes, {},
                             [](const Handy& box) { return box.thing.lid == Lid::open; });
    open_with(request, pick_handy(request, name, boxes), without_joints(rest));
    return true;
  }
  return false;
}

void dial_code(Request& request) {
  if (!request.nouns().empty() && open_container(request, request.nouns())) return;
  const auto boxes = things_that(request, {}, [](const KnownThing& thing) {
    return !thing.kind->code.empty() && thing.lid == Lid::locked;
  });
  if (boxes.empty()) request.refuse("verb.nothing", {{"verb", request.verb()}});
  open_with(request, pick_handy(request, {}, boxes), without_joints(request.nouns()));
}

bool close_container(Request& request) {
  const NounPhrase& phrase = request.intent.object;
  auto boxes =
      things_that(request, phrase, [](const KnownThing& thing) { return thing.kind->container; });
  if (boxes.empty() || !phrase.names_something()) return false;
  std::ranges::stable_sort(boxes, {}, [](const Handy& box) { return box.thing.lid; });
  const Handy box = pick_handy(request, phrase, boxes);
  const bool locks = request.intent.is("lock");
  if (!box.thing.kind->closes || (locks && !box.thing.kind->locks())) refuse_verb(request, box);
  if (box.thing.lid >= (locks ? Lid::locked : Lid::shut))
    request.refuse(box.thing.lid == Lid::locked ? "holder.locked_already" : "holder.shut_already",
                   {{"holder", box.the()}});
  if (come_to(request, box)) request.act(action::CloseThing{box.thing.id, locks});
  return true;
}

void lock_thing(Request& request) {
  if (request.intent.object.has(Term::door)) request.refuse("holder.no_doors");
  if (!close_container(request))
    refuse_verb(request, pick_anything(request, request.intent.object));
}

void kindle_thing(Request& request) {
  const NounPhrase& phrase = request.intent.object;
  const bool lights = request.intent.is("light");
  std::vector<Handy> lamps = things_that(request, phrase, can_be_lit);
  if (lamps.empty() && !phrase.names_something())
    request.refuse("verb.nothing", {{"verb", request.verb()}});
  if (lamps.empty())
    request.refuse("none.fixed", {{"thing", pick_anything(request, phrase).the()}});
  std::ranges::stable_sort(lamps, {},
                           [&](const Handy& one) { return is_lit(one.thing) == lights; });
  const Handy lamp = pick_handy(request, phrase, lamps);
  if (is_lit(lamp.thing) == lights)
    request.refuse(lights ? "lamp.lit_already" : "lamp.out_already", {{"thing", lamp.the()}});
  if (come_to(request, lamp)) request.act(action::Kindle{lamp.thing.id, lights});
}

bool toggle_lamp(Request& request) {
  const auto lamps = things_that(request, request.nouns(), [](const KnownThing& thing) {
    return can_be_lit(thing) && !thing.kind->usable() && thing.kind->slot == Slot::none;
  });
  if (lamps.empty() || !request.nouns().names_something()) return false;
  request.intent.verb.id = is_lit(lamps.front().thing) ? "douse" : "light";
  kindle_thing(request);
  return true;
}

Speech tell_inside(const Voice& voice, const KnownThing& holder) {
  if (holder.lid != Lid::open)
    return {{voice.say(holder.lid == Lid::shut ? "fixture.shut" : "fixture.locked")}};
  Speech speech = tell_held(voice, holder);
  if (speech.lines.empty())
    speech.add(voice.say(holder.kind->surface ? "holder.bare" : "deed.empty"));
  return speech;
}

}  // namespace earshot
