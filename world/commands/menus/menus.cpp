#include "world/commands/menus/menus.hpp"

#include "world/commands/menus/choices.hpp"
#include "world/commands/nouns/handy.hpp"
#include "world/commands/nouns/nouns.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

/// A pack with more kinds than this is offered by its classes.
constexpr size_t longest_menu = 9;

void offer_verbs(Offer& offer, const Role& role, const Noun& noun) {
  for (const Trigger& verb : role.verbs) {
    if (offer.view.is_live(role, verb))
      offer.add_line("verb", {verb_to_type(verb.words.front()), noun.bare()},
                     {{"verb", verb_to_type(verb.words.front())}, {"thing", noun.bare()}});
  }
}

void offer_for_states(Offer& offer, const KnownThing& thing, const Noun& noun) {
  if (thing.kind->closes) offer.add_for(thing.lid == Lid::open ? "close" : "open", noun);
  if (thing.kind->locks()) offer.add_for("lock", noun);
  if (thing.kind->state_named(lit_state) == nullptr) return;
  for (const char* command : {"light", "douse"}) offer.add_for(command, noun);
}

void offer_to_put(Offer& offer, const Noun& noun) {
  for (const Handy& holder : all_at_hand(offer.request)) {
    if (holder.is_a_creature() || !holder.thing.kind->holds_things()) continue;
    const Message where = offer.voice.term(holder.thing.kind->surface ? Term::on : Term::in);
    offer.add("put", "put", {noun.bare(), where, holder.option()},
              {{"where", where}, {"holder", holder.option()}});
  }
}

void offer_for_carried(Offer& offer, const Item& item) {
  const View& view = offer.view;
  const ItemKind& kind = *item.kind;
  const Label label = view.label(item);
  const Noun noun = offer.voice.noun(label);
  const bool is_held = kind.slot == Slot::weapon || kind.slot == Slot::launcher;
  if (kind.usable()) offer.add_for(verb_for(view, kind), noun);
  if (kind.slot != Slot::none) {
    const char* equip = is_held ? "wield" : "wear";
    offer.add_for(item.in_use ? "remove" : equip, noun);
    if (!item.in_use) offer.add_for("compare", noun);
  }
  if (label.known) offer_verbs(offer, kind.role, noun);
  if (label.known && !kind.text.empty()) offer.add_for("read", noun);
  if (!label.known) offer.add_for("study", noun);
  if (!view.enemies().empty() && !item.in_use) offer.add_for("throw", noun);
  const auto offer_to_aim = [&](const std::string& verb) {
    const Message word = offer.voice.command(verb);
    offer.add("aim_at", "compose", {word, noun.bare(), offer.voice.term(Term::at)},
              {{"verb", word}});
  };
  if (kind.usable() &&
      (label.known ? kind.use && kind.use->aimed() : verb_for(view, kind) == "zap")) {
    offer.add_for("aim", noun);
    offer_to_aim(verb_for(view, kind));
  }
  offer_for_states(offer, KnownThing::of(item), noun);
  offer_to_put(offer, noun);
  offer.add_for("sell", noun);
  for (const Sighting* other : view.monsters()) {
    if (!other->kind->role.wants.empty() || other->kind->hooks.has(Hook::on_give))
      offer.add_for("give", noun);
  }
  offer.add_for("examine", noun);
  offer.add_for("drop", noun);
  if (!item.in_use && !view.is_story()) offer_to_aim("throw");
}

void offer_for_lying(Offer& offer, const KnownThing& thing) {
  const Label label = offer.view.label(thing);
  const Noun noun = offer.voice.noun(label);
  if (!thing.kind->fixed)
    offer.add("act", "take", {offer.voice.term(Term::all), noun.bare()},
              {{"verb", offer.voice.command("take")}, {"thing", noun.bare(thing.count)}});
  offer_for_states(offer, thing, noun);
  if (label.known && !thing.kind->text.empty()) offer.add_for("read", noun);
  if (label.known) offer_verbs(offer, thing.kind->role, noun);
  offer.add_for("examine", noun);
}

void offer_dealings(Offer& offer, const Sighting& other) {
  const MonsterKind& kind = *other.kind;
  const Message name = Noun::of(kind).bare();
  offer.add("talk", "talk", {name}, {{"who", Noun::of(kind).definite()}});
  for (const Trigger& topic : kind.role.topics) {
    if (offer.view.is_live(kind.role, topic))
      offer.add("ask", "ask", {name, offer.voice.term(Term::about), topic.words.front()},
                {{"topic", topic.words.front()}});
  }
  if (!kind.sells.empty()) offer.add("prices", "buy", {offer.voice.term(Term::from), name});
  for (const auto& [ware, price] : kind.sells) {
    const Message thing = Noun::of(offer.view.content().items.named(ware)).bare();
    offer.add("buy", "buy", {thing, offer.voice.term(Term::from), name},
              {{"thing", thing}, {"price", offer.voice.coins(price)}});
  }
  if (!other.companion) return;
  offer.add("stay", "stay", {name});
  offer.add("come", "come", {name});
}

void offer_for_creature(Offer& offer, const Sighting& other) {
  const MonsterKind& kind = *other.kind;
  const Noun noun = Noun::of(kind);
  if (other.hostile) {
    offer.add_for("fight", noun);
    offer.add_for("shoot", noun);
    if (seems_off_guard(offer.view, other)) offer.add_for("stab", noun);
  }
  if (!other.hostile || kind.is_person() || kind.hooks.has(Hook::on_talk))
    offer_dealings(offer, other);
  offer_verbs(offer, kind.role, noun);
  offer.add_for("examine", noun);
  if (!other.companion) offer.add("attack", "attack", {noun.bare()}, {{"who", noun.bare()}});
  if (other.hostile && !other.ignored) offer.add_for("ignore", noun);
}

Noun door_noun(const Offer& offer, size_t index) {
  return Noun::of(
      list_of({offer.voice.term(Term::door), offer.voice.letter(index)}, Joint::spaces));
}

void offer_for_door(Offer& offer, const DoorName& door) {
  const Noun noun = door_noun(offer, door.index);
  const Message name = offer.voice.door(door.doorway().at, true);
  offer.add("go_through", "go", {noun.bare()}, {{"door", name}});
  offer.add("sneak_through", "sneak", {noun.bare()}, {{"door", name}});
  offer.add("listen_at", "listen", {noun.bare()}, {{"door", name}});
  offer.add("peek_through", "peek", {noun.bare()}, {{"door", name}});
  for (const char* command : {"open", "close", "bar", "examine"}) offer.add_for(command, noun);
}

void offer_kinds(Offer& offer, const std::vector<const Item*>& items) {
  for (const Item* item : items) offer.add_menu(offer.voice.noun_for(*item), item->count);
}

void offer_pack(Offer& offer) {
  const Content& content = offer.view.content();
  const std::vector<const Item*> pack = all_on_show(offer.view.hero().pack);
  for (const ItemClass& item_class : content.classes.all()) {
    std::vector<const Item*> items;
    for (const Item* item : pack) {
      if (item->kind->class_name == item_class.name) items.push_back(item);
    }
    const Message plural = Noun::of(item_class).plural();
    if (pack.size() > longest_menu && items.size() > 1) {
      offer.add("menu", "actions", {plural}, {{"thing", plural}});
    } else {
      offer_kinds(offer, items);
    }
  }
}

void offer_abilities(Offer& offer) {
  for (const Talent& talent : offer.view.hero().talents) {
    if (talent.kind->use) offer.add_for("use", Noun::of(talent.kind->spoken()));
  }
  offer.add("list_abilities", "abilities");
}

void offer_nearby(Offer& offer) {
  for (const Sighting* other : offer.view.monsters()) offer.add_menu(Noun::of(*other->kind));
  for (const KnownThing* thing : things_at_hand(offer.view))
    offer.add_menu(offer.voice.noun_for(*thing));
  for (const Scenery* scenery : scenery_here(offer.view))
    offer.add_for("examine", Noun::of(scenery->names.front()));
}

void offer_places(Offer& offer) {
  const View& view = offer.view;
  const KnownRoom* room = view.room();
  for (size_t index = 0; room != nullptr && index < room->doors.size(); ++index)
    offer.add("door", "actions", {door_noun(offer, index).bare()},
              {{"door", offer.voice.door(room->doors[index].at)},
               {"way", offer.voice.way_out(*room, index)}});
  offer_ways_off(offer, false);
  if (numbered_rooms(view.floor()).size() > 1)
    offer.add("rooms", "actions", {offer.voice.term(Term::rooms)});
  for (const char* command : {"back", "explore", "sneak", "hide", "listen", "search", "floor"})
    offer.add(command);
}

void offer_rooms(Offer& offer) {
  for (const KnownRoom* room : numbered_rooms(offer.view.floor())) {
    if (room != offer.view.room())
      offer.add("go", "go", {offer.voice.term(Term::room), room->number},
                {{"place", offer.voice.room(*room)}});
  }
  offer.add("floor");
}

void offer_game(Offer& offer) {
  for (const char* command : {"recap", "status", "journal", "history", "brief", "verbose"})
    offer.add(command);
  offer.add("pickup", "pickup", {offer.voice.term(Term::all)});
  if (offer.request.sounding() != Sounding::off) offer.add("sounds");
  for (const char* command : {"undo", "hint", "score"}) {
    if (offer.view.is_story()) offer.add(command);
  }
  if (offer.request.library.offered().size() > 1) offer.add("play");
  offer.add("tutorial");
  offer.add("new_game", "new", {offer.voice.term(Term::game)});
  if (offer.request.recent.has_game_waiting) offer.add("resume");
  for (const char* command : {"transcript", "switch", "compose"}) offer.add(command);
}

/// Of some candidates, those that have just the name that was typed, if any has.
template <class Thing>
bool keep_exact(const Request& request, std::vector<const Thing*>& candidates) {
  return prefer(candidates, [&](const Thing* one) {
    const Match match =
        request.voice.lexicon.match(request.nouns().words, {request.voice.noun_for(*one)});
    return match.grade == Match::Grade::exact && !match.plural;
  });
}

void offer_for_named(Request& request, Offer& offer) {
  const NounPhrase& phrase = request.nouns();
  if (const auto door = pick_door(request, phrase); door && door->room == request.view.room())
    return offer_for_door(offer, *door);
  const auto others = match_monsters(request, phrase);
  auto lying = match_nearby(request, phrase);
  auto carried = match_carried(request, phrase);
  const bool lies = keep_exact(request, lying);
  const bool is_carried = keep_exact(request, carried);
  if (!others.empty() && !request.recent.means_item(phrase) && !lies && !is_carried)
    return offer_for_creature(offer, pick_monster(request, phrase));
  if (carried.size() > 1 && !is_carried && !lies) return offer_kinds(offer, carried);
  if (lying.empty() && carried.empty()) refuse_unknown(request, "none.seen", phrase);
  if (!lying.empty() && (lies || carried.empty()))
    offer_for_lying(offer, narrow(request, phrase, lying));
  if (!carried.empty() && (is_carried || !lies)) offer_for_carried(offer, *carried.front());
}

}  // namespace

void offer_menu(Request& request) {
  static const std::map<Term, void (*)(Offer&)> menus{
      {Term::pack, offer_pack},     {Term::abilities, offer_abilities},
      {Term::nearby, offer_nearby}, {Term::places, offer_places},
      {Term::rooms, offer_rooms},   {Term::game, offer_game}};
  Offer offer(request);
  if (request.nouns().empty() || !request.view.has_dungeon() || request.view.ending()) {
    offer_acts(offer);
  } else if (const auto menu = std::ranges::find_if(
                 menus, [&](const auto& one) { return request.nouns().is(one.first); });
             menu != menus.end()) {
    menu->second(offer);
  } else {
    offer_for_named(request, offer);
  }
  ask_to_choose(offer);
}

}  // namespace earshot
