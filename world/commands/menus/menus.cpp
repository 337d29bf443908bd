#include "world/commands/menus/menus.hpp"

#include "world/commands/menus/choices.hpp"
#include "world/commands/nouns/nouns.hpp"
#include "world/language/wording/looking.hpp"
#include "world/language/wording/people.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

/// A pack with more kinds than this is offered by its classes.
constexpr size_t longest_menu = 9;

void offer_verbs(Offer& offer, const Role& role, const Noun& noun) {
  for (const Trigger& verb : role.verbs) {
    if (offer.view.is_live(role, verb))
      offer.add("verb", {verb.words.front(), noun.singular},
                {{"verb", verb.words.front()}, {"thing", noun.singular}});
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
    const char* equip = is_held ? word::wield : word::wear;
    offer.add_for(item.in_use ? word::remove : equip, noun);
    if (!item.in_use) offer.add_for(word::compare, noun);
  }
  if (label.known) offer_verbs(offer, kind.role, noun);
  if (label.known && !kind.text.empty()) offer.add_for(word::read, noun);
  if (!label.known) offer.add_for(word::study, noun);
  if (!view.enemies().empty() && !item.in_use) offer.add_for(word::throw_, noun);
  for (const Sighting* other : view.monsters()) {
    const MonsterKind& person = *other->kind;
    if (other->hostile) continue;
    if (label.known && person.offer_for(kind)) offer.add_for(word::sell, noun);
    if (!person.role.wants.empty() || person.hooks.has(Hook::on_give))
      offer.add_for(word::give, noun);
  }
  offer.add_for(word::examine, noun);
  offer.add_for(word::drop, noun);
}

void offer_for_lying(Offer& offer, const KnownThing& thing) {
  const Label label = offer.view.label(thing);
  const Noun noun = offer.voice.noun(label);
  if (!thing.kind->fixed)
    offer.add("act", {"take", word::all, noun.singular},
              {{"verb", "take"}, {"thing", noun.bare(thing.count)}});
  if (thing.kind->container && !thing.opened) offer.add_for(word::open, noun);
  if (label.known && !thing.kind->text.empty()) offer.add_for(word::read, noun);
  if (label.known) offer_verbs(offer, thing.kind->role, noun);
  offer.add_for(word::examine, noun);
}

void offer_dealings(Offer& offer, const Sighting& other) {
  const MonsterKind& kind = *other.kind;
  const std::string& name = kind.spoken();
  offer.add("talk", {"talk", name}, {{"who", Noun::of(kind).definite()}});
  for (const Trigger& topic : kind.role.topics) {
    if (offer.view.is_live(kind.role, topic))
      offer.add("ask", {word::ask, name, word::about, topic.words.front()},
                {{"topic", topic.words.front()}});
  }
  for (const auto& [ware, price] : kind.sells) {
    const std::string& thing = offer.view.content().items.named(ware).spoken();
    if (!other.hostile)
      offer.add("buy", {"buy", thing, word::from, name},
                {{"thing", thing}, {"price", offer.voice.coins(price)}});
  }
  if (!other.companion) return;
  offer.add(word::stay, {word::stay, name});
  offer.add(word::come, {word::come, name});
}

void offer_for_creature(Offer& offer, const Sighting& other) {
  const MonsterKind& kind = *other.kind;
  const Noun noun = Noun::of(kind);
  if (other.hostile) {
    offer.add_for(word::fight, noun);
    if (can_shoot(offer.view)) offer.add_for("shoot", noun);
    if (seems_off_guard(offer.view, other)) offer.add_for("stab", noun);
  }
  if (!other.hostile || kind.is_person() || kind.hooks.has(Hook::on_talk))
    offer_dealings(offer, other);
  offer_verbs(offer, kind.role, noun);
  offer.add_for(word::examine, noun);
  if (!other.companion)
    offer.add("attack", {word::attack, noun.singular}, {{"who", noun.singular}});
  if (other.hostile && !other.ignored) offer.add_for("ignore", noun);
}

Noun door_noun(const Offer& offer, size_t index) {
  return Noun::of(std::string(word::door) + " " + offer.voice.letter(index));
}

void offer_for_door(Offer& offer, const DoorName& door) {
  const Noun noun = door_noun(offer, door.index);
  const TerrainKind& terrain = offer.view.terrain(door.doorway().at);
  const Words name = offer.voice.door(door.doorway().at, true);
  offer.add("go_through", {"go", noun.singular}, {{"door", name}});
  offer.add("sneak_through", {"sneak", noun.singular}, {{"door", name}});
  offer.add("listen_at", {"listen", noun.singular}, {{"door", name}});
  offer.add("peek_through", {"peek", noun.singular}, {{"door", name}});
  if (terrain.opens()) offer.add_for(word::open, noun);
  if (!terrain.closes_to.empty()) offer.add_for("close", noun);
  if (!terrain.bars_to.empty()) offer.add_for("bar", noun);
  offer.add_for(word::examine, noun);
}

void offer_kinds(Offer& offer, const std::vector<const Item*>& items) {
  for (const Item* item : items)
    offer.add_menu(offer.voice.noun(offer.view.label(*item)), item->count);
}

void offer_pack(Offer& offer) {
  const Content& content = offer.view.content();
  const auto& pack = offer.view.hero().pack;
  for (const ItemClass& item_class : content.classes.all()) {
    std::vector<const Item*> items;
    for (const Item& item : pack) {
      if (item.kind->class_name == item_class.name) items.push_back(&item);
    }
    const std::string plural = Noun::of(item_class).plural;
    if (pack.size() > longest_menu && items.size() > 1) {
      offer.add("menu", {word::actions, plural}, {{"thing", plural}});
    } else {
      offer_kinds(offer, items);
    }
  }
}

void offer_abilities(Offer& offer) {
  for (const Talent& talent : offer.view.hero().talents) {
    if (talent.kind->use && talent.ready_turn <= offer.view.turn())
      offer.add_for(word::use, Noun::of(talent.kind->spoken()));
  }
  offer.add("list_abilities", {word::abilities});
}

void offer_nearby(Offer& offer) {
  for (const Sighting* other : offer.view.monsters()) offer.add_menu(Noun::of(*other->kind));
  for (const KnownThing* thing : things_at_hand(offer.view))
    offer.add_menu(offer.voice.noun(offer.view.label(*thing)));
}

void offer_places(Offer& offer) {
  const View& view = offer.view;
  const KnownRoom* room = view.room();
  for (size_t index = 0; room != nullptr && index < room->doors.size(); ++index)
    offer.add("door", {word::actions, door_noun(offer, index).singular},
              {{"door", offer.voice.door(room->doors[index].at)},
               {"way", offer.voice.way(room->doors[index].wall)}});
  offer_ways_off(offer, false);
  if (numbered_rooms(view.floor()).size() > 1) offer.add(word::rooms, {word::actions, word::rooms});
  for (const char* command : {"back", "explore", "sneak", "hide", "listen", "search", "floor"})
    offer.add(command);
}

void offer_rooms(Offer& offer) {
  for (const KnownRoom* room : numbered_rooms(offer.view.floor())) {
    if (room != offer.view.room())
      offer.add("go", {"go", word::room, std::to_string(room->number)},
                {{"place", offer.voice.room(*room)}});
  }
}

void offer_game(Offer& offer) {
  for (const char* command : {"recap", "status", "journal", "history", "brief", "verbose"})
    offer.add(command);
  offer.add("pickup", {"pickup", word::all});
  offer.add("sounds");
  offer.add("tutorial");
  offer.add("new_game", {word::new_, word::game});
}

/// Of some candidates, those that have just the name that was typed, if any has.
template <class Candidate, class Name>
bool keep_exact(const Strings& words, std::vector<Candidate>& candidates, Name name) {
  const auto is_exact = [&](const Candidate& one) { return parse_words(name(one)) == words; };
  const bool any = std::ranges::any_of(candidates, is_exact);
  if (any) std::erase_if(candidates, std::not_fn(is_exact));
  return any;
}

void offer_for_named(Request& request, Offer& offer) {
  const View& view = request.view;
  const Strings& words = request.words;
  if (const auto door = pick_door(request, words); door && door->room == view.room())
    return offer_for_door(offer, *door);
  NounPhrase phrase(words);
  auto others = match_monsters(request, phrase, view.monsters());
  auto lying = match_nearby(request, phrase);
  auto carried = match_carried(request, phrase);
  const auto name = [&](const auto* thing) {
    return request.voice.noun(view.label(*thing)).singular;
  };
  const bool lies = keep_exact(words, lying, name);
  const bool is_carried = keep_exact(words, carried, name);
  if (!others.empty() && !lies && !is_carried)
    return offer_for_creature(offer, pick_monster(request, words));
  if (carried.size() > 1 && !is_carried && !lies) return offer_kinds(offer, carried);
  if (lying.empty() && carried.empty()) refuse_unknown(request, "none.seen", phrase, {});
  if (!lying.empty() && (lies || carried.empty())) {
    narrow(request, phrase, lying, name);
    offer_for_lying(offer, *lying.front());
  }
  if (!carried.empty() && (is_carried || !lies)) offer_for_carried(offer, *carried.front());
}

}  // namespace

void offer_menu(Request& request) {
  static const std::map<std::string_view, void (*)(Offer&)> menus{
      {word::pack, offer_pack},     {word::abilities, offer_abilities},
      {word::nearby, offer_nearby}, {word::places, offer_places},
      {word::rooms, offer_rooms},   {word::game, offer_game}};
  Offer offer(request.voice, request.profile);
  if (request.words.empty() || !request.view.has_dungeon() || request.view.ending()) {
    offer_acts(offer, request.journal);
  } else if (const auto menu = menus.find(join(request.words, " ")); menu != menus.end()) {
    menu->second(offer);
  } else {
    offer_for_named(request, offer);
  }
  if (offer.choices.empty()) request.refuse("choice.none");
  Interruption menu;
  for (const Choice& choice : offer.choices) {
    menu.options.push_back(choice.label);
    menu.lines.push_back(choice.line);
  }
  menu.text = tell_options(request.voice, menu.options);
  throw Interruption{std::move(menu)};
}

}  // namespace earshot
