// Questions about the hero, and about what has happened.

#include "world/commands/request.hpp"
#include "world/telling/appraisal.hpp"
#include "world/telling/endings.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

void tell_history(Request& request) {
  request.refuse_zero(request.nouns());
  const auto& history = request.journal.history;
  const int wanted = request.lone_number().value_or(request.nouns().all ? limit::history : 5);
  request.out.lines.assign(history.end() - std::clamp(wanted, 0, count_of(history)), history.end());
  if (request.out.lines.empty()) request.say("history.none");
}

void tell_level(Request& request) {
  request.say("status.level", {{"level", request.view.level()}});
  request.out.extend(tell_next_level(request.voice));
}

void tell_goal(Request& request) {
  request.out.add(request.view.goal());
  if (request.out.lines.empty()) request.say("goal.none");
}

/// What runs out: all that is shot or thrown, and wands.
void tell_ammunition(Request& request) {
  const View& view = request.view;
  std::vector<const Item*> items;
  for (const Item& item : view.hero().pack) {
    const bool is_shot =
        std::ranges::count(view.content().items.all(), item.kind->name, &ItemKind::ammo) > 0;
    const bool is_thrown = item.kind->thrown.most() > 0 && item.kind->slot == Slot::none;
    if (view.label(item).known && (is_shot || is_thrown || item.kind->charged()))
      items.push_back(&item);
  }
  if (items.empty()) return request.say("ammo.none");
  request.out.add(request.voice.say_list("pack.carry", {}, name_items(request.voice, items)));
}

void tell_discoveries(Request& request) {
  const View& view = request.view;
  for (const ItemKind& kind : view.content().items.all()) {
    const Lore* lore = view.lore(kind);
    if (lore == nullptr || !lore->known || lore->look.empty()) continue;
    request.say("discovery.line",
                {{"look", Noun::of(lore->look).definite()}, {"thing", Noun::of(kind).counted()}});
  }
  if (request.out.lines.empty()) request.say("discovery.none");
}

}  // namespace

Speech tell_recap(const Voice& voice, const Journal& journal) {
  const View& view = voice.view;
  Speech speech;
  if (const auto& ending = view.ending()) return tell_ending(voice, *ending);
  if (const auto enemies = view.enemies(); !enemies.empty()) {
    Tally tally;
    for (const Sighting* enemy : enemies) tally.add(Noun::of(*enemy->kind));
    speech.add(
        voice.say(enemies.size() == 1 ? "recap.enemy" : "recap.enemies",
                  {{"list", list_of(tally.entries())}, {"where", voice.where(*enemies.front())}}));
  } else if (view.in_danger()) {
    const auto remembered = remembered_monsters(view);
    const auto lately = std::ranges::find_if(remembered, [&](const Sighting* monster) {
      return view.turn() - monster->menaced < danger_turns;
    });
    speech.add(lately != remembered.end() ? tell_last_seen(voice, **lately)
                                          : voice.say("recap.danger"));
  }
  const bool is_whole =
      view.hero().health == view.hero().max_health && view.hero().conditions.empty();
  if (!view.is_story() || !is_whole) speech.add(tell_status(voice));
  speech.add(
      voice.say("recap.floor", {{"floor", voice.floor(view.floor_id())}, {"turn", view.turn()}}));
  speech.extend(tell_place(voice));
  speech.add(view.goal());
  if (!journal.notes.empty())
    speech.add(voice.say("recap.note", {{"text", verbatim(journal.notes.back().text)}}));
  if (!view.is_story()) speech.add(tell_unexplored(voice, view.floor_id()));
  speech.add(journal.question ? Speech{{journal.question->asked.text}} : tell_question(voice));
  if (journal.offer && journal.offer->asked.lines.empty()) speech.add(journal.offer->asked.text);
  return speech;
}

CommandGroup knowing_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {
      "yourself",
      {
          {"health", question, Takes::nothing,
           [](Request& request) { request.out.add(tell_health(request.voice)); }},
          {"status", question, Takes::nothing,
           [](Request& request) { request.out.add(tell_status(request.voice)); }},
          {"recap", question, Takes::nothing,
           [](Request& request) { request.out.add(tell_recap(request.voice, request.journal)); }},
          {"level", question, Takes::nothing, tell_level},
          {"goal", question, Takes::nothing, tell_goal},
          {"ammo", question, Takes::nothing, tell_ammunition},
          {"discoveries", question, Takes::nothing, tell_discoveries},
          {"repeat", question, Takes::nothing,
           [](Request& request) {
             request.out.lines = messages_of(request.recent.reply);
             request.sounds = request.recent.sounds;
             if (request.out.lines.empty()) request.say("history.none");
           }},
          {"history", question, Takes::words, tell_history},
          {"why", question, Takes::nothing,
           [](Request& request) {
             if (const auto& ending = request.view.ending())
               return request.out.add(tell_ending(request.voice, *ending));
             request.out.add(
                 request.voice.say("why.", name_in(stop_names, request.journal.last_stop)));
           }},
          {"turn", question, Takes::nothing,
           [](Request& request) { request.say("turn.number", {{"turn", request.view.turn()}}); }},
          {"seed", question, Takes::nothing,
           [](Request& request) {
             request.say("seed", {{"seed", verbatim(std::to_string(request.view.seed()))}});
           }},
      }};
}

}  // namespace earshot
