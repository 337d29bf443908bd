#include "world/commands/menus/choices.hpp"

#include "world/commands/dispatch.hpp"
#include "world/senses/getaways.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

using Group = ChoiceGroup;

/// Of things or of people, beyond which they are left to a menu.
constexpr size_t most_at_hand = 3;

/// Too large to search for each reply.
bool is_vast(const View& view) { return view.floor().bounds.area() > 100 * 100; }

bool is_explored(const View& view, const Journal& journal) {
  return (journal.last_stop == Stop::explored || journal.last_stop == Stop::barred) &&
         (is_vast(view) || !route_to_unexplored(view));
}

void offer_healing(Offer& offer) {
  const View& view = offer.view;
  if (view.hero().health * 2 > view.hero().max_health) return;
  for (const Item& item : view.hero().pack) {
    if (view.label(item).known && item.kind->consumed && item.kind->use &&
        std::ranges::count(item.kind->use->effects, EffectKind::heal, &Effect::kind) > 0)
      return offer.add_for(verb_for(view, *item.kind), offer.voice.noun_for(item));
  }
}

void offer_tactics(Offer& offer) {
  const View& view = offer.view;
  const auto enemies = view.enemies();
  offer.group = Group::danger;
  if (is_in_harms_way(view)) offer.add("dodge");
  if (is_threatened(view, view.here())) offer.add("brace");
  if (!enemies.empty()) offer.add("interrupt");
  if (!enemies.empty() || view.swallowed()) offer.add("fight");
  if (!enemies.empty() && !view.swallowed()) {
    const Noun nearest = Noun::of(*enemies.front()->kind);
    offer.add_for("shoot", nearest);
    if (seems_off_guard(view, *enemies.front())) {
      offer.add_for("stab", nearest);
      offer.add("lure");
      offer.add("sneak_past", "sneak", {offer.voice.term(Term::past)});
    }
    const auto is_pressed_by = [&](const Sighting* enemy) {
      return enemy->mood != Mood::asleep && is_pressing(view, *enemy);
    };
    if (std::ranges::any_of(enemies, is_pressed_by)) {
      offer.add("retreat");
      offer.add("flee");
    } else if (!std::ranges::all_of(enemies, &Sighting::ignored)) {
      offer.add("ignore", "ignore", {offer.voice.term(Term::all)});
    }
  }
  if (view.in_danger()) offer_healing(offer);
}

void offer_moves(Offer& offer) {
  const View& view = offer.view;
  offer.group = Group::move;
  if (view.swallowed() || !std::ranges::all_of(view.enemies(), &Sighting::ignored)) return;
  if (const KnownRoom* room = view.room(); room != nullptr && view.is_story()) {
    for (size_t door = 0; door < room->doors.size(); ++door) {
      const Message way = offer.voice.door_name(*room, door);
      offer.add("go_way", "go", {way}, {{"way", way}});
    }
    return offer_ways_off(offer, true);
  }
  const bool is_done = is_explored(view, offer.request.journal);
  if (!is_done) offer.add("explore");
  if (offer.request.journal.last_stop == Stop::sound) {
    for (const std::string_view approach : {"sneak", "peek", "lure"}) offer.add(approach);
  }
  const Fork fork = view.has_ways() ? offer.request.controls.listen_at_fork({}) : Fork{};
  for (const Fork::Branch& way : fork.ways) {
    const Message door = offer.voice.door(way.door);
    offer.add("go_through", "go", {door}, {{"door", door}});
  }
  if (view.hero().health < view.hero().max_health) offer.add("rest");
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
    const Message first = offer.voice.noun_for(*loose.front()).bare(loose.front()->count);
    offer.add(loose.size() > 1 ? "take_all" : "act", "take", {offer.voice.term(Term::all)},
              {{"verb", offer.voice.command("take")}, {"thing", first}});
  }
  notable.resize(std::min(notable.size(), most_at_hand));
  for (const Named* kind : notable) offer.add_menu(Noun::of(*kind));
}

void offer_menus(Offer& offer) {
  const View& view = offer.view;
  const auto add = [&](Term menu) {
    offer.add(name_in(term_names, menu), "actions", {offer.voice.term(menu)});
  };
  offer.group = Group::more;
  if (!view.hero().pack.empty()) add(Term::pack);
  if (std::ranges::any_of(view.hero().talents,
                          [](const Talent& own) { return own.kind->use.has_value(); }))
    add(Term::abilities);
  if (!view.monsters().empty() || !things_at_hand(view).empty()) add(Term::nearby);
  add(Term::places);
  add(Term::game);
  if (offer.voice.taps) offer.add("compose");
}

/// Its own words if they can be typed, since a number that comes late or twice would be a step.
Message line_for(const Voice& voice, const Messages& options, size_t index) {
  const std::string text = voice.lexicon.spelling(options[index]);
  const Gloss& opener = voice.lexicon.tongue().vocabulary.gloss(text.substr(0, text.find(' ')));
  const auto is_alike = [&](const Message& other) { return voice.lexicon.spelling(other) == text; };
  const bool is_safe = std::ranges::any_of(text, is_letter) && !is_digit(text[0]) &&
                       !opener.number && !opener.ordinal && text.find(';') == std::string::npos &&
                       std::ranges::count_if(options, is_alike) == 1;
  return is_safe ? options[index] : static_cast<int>(index) + 1;
}

}  // namespace

void Offer::add_line(std::string_view key, const Messages& words, Slots slots) {
  const std::string command = voice.lexicon.spelling(words.front());
  if (request.profile.aliases.contains(command) ||
      (!view.content().commands.all().empty() &&
       request.read(command).verb.kind == Verb::Kind::scripted))
    return;
  Entry choice{group, voice.say("choice.", key, std::move(slots)), list_of(words, Joint::spaces)};
  if (std::ranges::count(choices, choice.line, &Entry::line) > 0) return;
  const bool is_taken_on_trust = !view.has_dungeon() || (group == Group::move && is_vast(view));
  if (is_taken_on_trust || could_be_done(voice.lexicon.spelling(choice.line)))
    choices.push_back(std::move(choice));
}

bool Offer::could_be_done(const std::string& line) {
  Controls controls = request.controls.for_rehearsal();
  Recent recent;
  const Answers none;
  journal_.last_stop = request.journal.last_stop;
  Request trial{
      view, voice,          controls,        journal_, request.profile, recent,
      none, request.client, request.library, nullptr,  request.read,    request.read(line)};
  try {
    if (const Errand errand = errand_for(trial); errand.cost == Command::Cost::turn)
      errand.run(trial);
    return trial.trip.stop != Stop::out_of_reach;
  } catch (const Controls::WouldAct&) {
    return true;
  } catch (const Interruption& interruption) {
    return interruption.is_question();
  }
}

void Offer::add(std::string_view key, std::string_view command, Messages nouns, Slots slots) {
  nouns.insert(nouns.begin(), voice.command(command));
  add_line(key, nouns, std::move(slots));
}

void Offer::add_for(std::string_view command, const Noun& noun) {
  add("act", command, {noun.bare()}, {{"verb", voice.command(command)}, {"thing", noun.bare()}});
}

void Offer::add_menu(const Noun& noun, int count) {
  add("menu", "actions", {noun.bare()}, {{"thing", noun.mention(Definiteness::uncounted, count)}});
}

std::string verb_for(const View& view, const ItemKind& kind) {
  const std::string& verb = view.content().class_of(kind).verb;
  return verb.empty() ? "use" : verb;
}

void offer_ways_off(Offer& offer, bool only_likely) {
  const View& view = offer.view;
  for (const auto& [cell, floor] : ways_off(view, view.floor_id())) {
    const Stairs way = view.terrain(cell).stairs;
    const bool is_named = floor != no_floor && view.goes_by_name(floor);
    const bool is_here = view.room() != nullptr && view.room_at(cell) == view.room();
    if (only_likely && (is_named ? !is_here : way == Stairs::up)) continue;
    if (is_named) {
      offer.add("go", "go", {view.kind_of(floor).spoken()},
                {{"place", offer.voice.floor_name(floor)}});
    } else if (way != Stairs::through) {
      offer.add(way == Stairs::up ? "up" : "down");
    } else if (cell == view.here()) {
      offer.add("enter");
    } else {
      offer.add("go", "go", {view.terrain(cell).spoken()},
                {{"place", Noun::of(view.terrain(cell)).definite()}});
    }
  }
}

void offer_acts(Offer& offer) {
  if (!offer.view.has_dungeon() || offer.view.ending()) {
    if (offer.view.is_story()) offer.add("undo");
    offer.add("new_game", "new", {offer.voice.term(Term::game)});
    offer.group = Group::more;
    if (offer.view.has_dungeon()) offer.add("scores");
    if (!offer.view.has_dungeon() || offer.request.recent.has_game_waiting) offer.add("resume");
    for (const char* command : {"play", "transcript", "compose"}) {
      if (offer.voice.taps) offer.add(command);
    }
    return;
  }
  offer_tactics(offer);
  offer_moves(offer);
  offer_what_is_here(offer);
  offer_menus(offer);
}

void ask_to_choose(const Offer& offer) {
  if (offer.choices.empty()) offer.request.refuse("choice.none");
  Interruption menu;
  Messages spoken;
  for (const Offer::Entry& choice : offer.choices) {
    menu.options.push_back(choice.label);
    spoken.push_back(offer.request.voice.say("choice.spoken", {{"label", choice.label}}));
    menu.lines.push_back(choice.line);
  }
  menu.text = tell_options(offer.request.voice, spoken);
  if (menu.text.empty()) menu.text = offer.voice.say("choice.pick");
  throw Interruption{std::move(menu)};
}

void offer_answers(Offer& offer, const Question& question) {
  const View& view = offer.view;
  const Voice& voice = offer.voice;
  const Interruption& asked = question.asked;
  for (size_t index = 0; index < asked.options.size(); ++index)
    offer.choices.push_back(
        {Group::answer, asked.options[index],
         asked.lines.empty() ? line_for(voice, asked.options, index) : asked.lines[index]});
  if (asked.wants_yes) offer.add("yes");
  if (asked.prompt == Interruption::Prompt::none || !view.has_dungeon()) return;
  const auto add = [&](const Message& label, const Message& words) {
    if (std::ranges::count(offer.choices, label, &Offer::Entry::label) == 0)
      offer.choices.push_back(
          {Group::answer, label, list_of({verbatim(question.line), words}, Joint::spaces)});
  };
  const auto add_named = [&](const auto& thing) {
    add(voice.noun_for(thing).bare(), voice.noun_for(thing).bare());
  };
  if (asked.prompt == Interruption::Prompt::place) {
    for (const Direction way : compass) add(voice.way(way), voice.say("direction.", name_of(way)));
    return;
  }
  for (const Sighting* monster : view.monsters()) add_named(*monster);
  for (const Item& item : view.hero().pack) add_named(item);
  for (const KnownThing* thing : things_at_hand(view)) add_named(*thing);
}

}  // namespace earshot
