#include "world/commands/menus/choices.hpp"

#include "world/language/wording/looking.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/getaways.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

using Group = Choice::Group;

/// Of things or of people, beyond which they are left to a menu.
constexpr size_t most_at_hand = 3;

bool stands_in_hazard(const View& view) {
  const TerrainKind* hazard = hazard_at(view, view.here());
  return hazard != nullptr && !hazard->trap;
}

/// On a floor too large to search for each reply, the last `explore` is taken at its word.
bool is_explored(const View& view, const Journal& journal) {
  constexpr int large = 100 * 100;
  return (journal.last_stop == Stop::explored || journal.last_stop == Stop::barred) &&
         (view.floor().bounds.area() > large || !route_to_unexplored(view));
}

void offer_defenses(Offer& offer) {
  const View& view = offer.view;
  const bool is_aimed_at = is_threatened(view, view.here());
  if ((is_aimed_at || stands_in_hazard(view)) && best_dodge(view, view.here())) offer.add("dodge");
  if (is_aimed_at) offer.add("brace");
  if (std::ranges::any_of(view.enemies(), [&](const Sighting* enemy) {
        return enemy->readied != nullptr && enemy->readied->stopped_by != Stopper::nothing &&
               can_strike_from(view, view.here(), *enemy);
      }))
    offer.add("interrupt");
}

void offer_healing(Offer& offer) {
  const View& view = offer.view;
  if (view.hero().health * 2 > view.hero().max_health) return;
  for (const Item& item : view.hero().pack) {
    if (view.label(item).known && item.kind->consumed && item.kind->use &&
        std::ranges::count(item.kind->use->effects, EffectKind::heal, &Effect::kind) > 0)
      return offer.add_for(verb_for(view, *item.kind), offer.voice.noun(view.label(item)));
  }
}

void offer_tactics(Offer& offer) {
  const View& view = offer.view;
  const auto enemies = view.enemies();
  offer.group = Group::danger;
  offer_defenses(offer);
  if (!enemies.empty() || view.swallowed()) offer.add("fight");
  if (!enemies.empty() && !view.swallowed()) {
    const Noun nearest = Noun::of(*enemies.front()->kind);
    if (can_shoot(view)) offer.add_for("shoot", nearest);
    if (seems_off_guard(view, *enemies.front())) offer.add_for("stab", nearest);
    const auto is_pressed_by = [&](const Sighting* enemy) {
      return enemy->mood != Mood::asleep && is_pressing(view, *enemy);
    };
    if (std::ranges::any_of(enemies, is_pressed_by)) {
      offer.add("retreat");
      offer.add("flee");
    } else if (!std::ranges::all_of(enemies, &Sighting::ignored)) {
      offer.add("ignore", {"ignore", word::all});
    }
  }
  if (view.in_danger()) offer_healing(offer);
}

void offer_moves(Offer& offer, const Journal& journal) {
  const View& view = offer.view;
  offer.group = Group::move;
  if (view.swallowed() || !std::ranges::all_of(view.enemies(), &Sighting::ignored)) return;
  const bool is_done = is_explored(view, journal);
  if (!is_done) offer.add("explore");
  if (view.hero().health < view.hero().max_health && !stands_in_hazard(view)) offer.add("rest");
  offer_ways_off(offer, true);
  if (is_done && known_stairs(view.content(), view.floor(), Stairs::down).empty())
    offer.add("search");
}

void offer_what_is_here(Offer& offer) {
  const View& view = offer.view;
  offer.group = Group::here;
  if (!view.offer().empty()) offer.add("learn");
  if (view.swallowed()) return;
  std::vector<const KnownThing*> loose;
  std::vector<const Named*> notable;
  for (const Sighting* other : view.monsters()) {
    if (!other->hostile && !other->companion) add_once<const Named*>(notable, other->kind);
  }
  for (const KnownThing* thing : things_at_hand(view)) {
    if (thing->kind->fixed) add_once<const Named*>(notable, thing->kind);
    if (!thing->kind->fixed && !thing->hanging) loose.push_back(thing);
  }
  if (!loose.empty()) {
    const Words first = offer.voice.noun(view.label(*loose.front())).bare(loose.front()->count);
    offer.add(loose.size() > 1 ? "take_all" : "act", {"take", word::all},
              {{"verb", "take"}, {"thing", first}});
  }
  notable.resize(std::min(notable.size(), most_at_hand));
  for (const Named* kind : notable) offer.add_menu(Noun::of(*kind));
}

void offer_menus(Offer& offer) {
  const View& view = offer.view;
  const auto add = [&](const char* menu) { offer.add(menu, {word::actions, menu}); };
  offer.group = Group::more;
  if (!view.hero().pack.empty()) add(word::pack);
  if (std::ranges::any_of(view.hero().talents,
                          [](const Talent& own) { return own.kind->use.has_value(); }))
    add(word::abilities);
  if (!view.monsters().empty() || !things_at_hand(view).empty()) add(word::nearby);
  add(word::places);
  add(word::game);
}

/// Its own words, since a number that comes late or twice would be a step.
std::string line_for(const Strings& options, size_t index) {
  const Strings words = parse_words(options[index]);
  const bool is_safe = !words.empty() && options[index].find(';') == std::string::npos &&
                       words != Strings{word::cancel} &&
                       pick_option(words, options, true) == options[index];
  return is_safe ? options[index] : std::to_string(index + 1);
}

}  // namespace

void Offer::add(std::string_view key, const Strings& words, const Slots& slots) {
  const std::string& command = words.front();
  if (profile_.aliases.contains(command) || view.content().commands.find(command) != nullptr)
    return;
  Choice choice{group, capitalized(voice.say("choice.", key, slots)), join(words, " ")};
  if (std::ranges::count(choices, choice.line, &Choice::line) == 0)
    choices.push_back(std::move(choice));
}

void Offer::add_for(const std::string& command, const Noun& noun) {
  add("act", {command, noun.singular}, {{"verb", command}, {"thing", noun.singular}});
}

void Offer::add_menu(const Noun& noun, int count) {
  add("menu", {word::actions, noun.singular}, {{"thing", count > 1 ? noun.plural : noun.singular}});
}

std::string verb_for(const View& view, const ItemKind& kind) {
  const std::string& verb = view.content().class_of(kind).verb;
  return contains(words_of(word::drink, word::read, word::zap), verb) ? verb : word::use;
}

bool can_shoot(const View& view) {
  const Item* launcher = item_in_slot(view.hero(), Slot::launcher);
  return launcher != nullptr &&
         (launcher->kind->ammo.empty() || view.carries(launcher->kind->ammo));
}

void offer_ways_off(Offer& offer, bool only_likely) {
  const View& view = offer.view;
  for (const auto& [cell, floor] : ways_off(view, view.floor_id())) {
    const Stairs way = view.terrain(cell).stairs;
    const bool is_named = floor != no_floor && view.goes_by_name(floor);
    const bool is_here = view.room() != nullptr && view.room_at(cell) == view.room();
    if (only_likely && (is_named ? !is_here : way == Stairs::up)) continue;
    if (is_named) {
      offer.add("go", {"go", view.kind_of(floor).spoken()},
                {{"place", offer.voice.floor_name(floor)}});
    } else if (way != Stairs::through) {
      offer.add(way == Stairs::up ? word::up : word::down);
    } else if (cell == view.here()) {
      offer.add("enter");
    } else {
      offer.add("go", {"go", view.terrain(cell).spoken()},
                {{"place", Noun::of(view.terrain(cell)).definite()}});
    }
  }
}

void offer_acts(Offer& offer, const Journal& journal) {
  if (!offer.view.has_dungeon() || offer.view.ending()) {
    offer.add("new_game", {word::new_, word::game});
    offer.group = Group::more;
    return offer.add(offer.view.has_dungeon() ? "scores" : "resume");
  }
  offer_tactics(offer);
  offer_moves(offer, journal);
  offer_what_is_here(offer);
  offer_menus(offer);
}

void offer_answers(Offer& offer, const Interruption& asked, const std::string& line) {
  const View& view = offer.view;
  const auto add = [&](const std::string& label, std::string answer) {
    offer.choices.push_back({Group::answer, capitalized(label), std::move(answer)});
  };
  for (size_t index = 0; index < asked.options.size(); ++index)
    add(asked.options[index],
        asked.lines.empty() ? line_for(asked.options, index) : asked.lines[index]);
  if (asked.wants_yes) offer.add(word::yes);
  if (asked.prompt == Interruption::Prompt::none || !view.has_dungeon()) return;
  Strings names;
  for (const Sighting* monster : view.monsters()) add_once(names, monster->kind->spoken());
  if (asked.prompt == Interruption::Prompt::place) {
    for (const Direction way : compass)
      add(offer.voice.way(way).text, line + " " + std::string(name_of(way)));
    return;
  }
  for (const Item& item : view.hero().pack)
    add_once(names, offer.voice.noun(view.label(item)).singular);
  for (const KnownThing* thing : things_at_hand(view))
    add_once(names, offer.voice.noun(view.label(*thing)).singular);
  for (const std::string& name : names) add(name, join({line, name}, " "));
}

}  // namespace earshot
