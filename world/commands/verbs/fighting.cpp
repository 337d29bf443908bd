#include "world/commands/nouns/nouns.hpp"
#include "world/commands/verbs/escaping.hpp"
#include "world/commands/verbs/melee.hpp"
#include "world/senses/tactics.hpp"
#include "world/telling/threats.hpp"

namespace earshot {
namespace {

void ignore_monsters(Request& request) {
  auto matches = match_monsters(request, request.nouns());
  if (!matches.all) {
    const MonsterKind* kind = pick_monster(request, request.nouns()).kind;
    matches = {request.view.monsters()};
    std::erase_if(matches, [&](const Sighting* monster) { return monster->kind != kind; });
  }
  std::erase_if(matches, [&](const Sighting* monster) { return matches.all && !monster->hostile; });
  if (matches.empty()) request.refuse("none.enemy");
  Tally ignored;
  for (const Sighting* monster : matches) {
    request.controls.ignore(monster->id);
    ignored.add(Noun::of(*monster->kind));
  }
  request.say("ignore.done", {{"list", list_of(ignored.entries())}});
}

void brace_up(Request& request) {
  if (!request.view.in_danger()) request.refuse("none.danger");
  request.act(action::Brace{});
}

void interrupt_attack(Request& request) {
  const View& view = request.view;
  const NounPhrase& phrase = request.nouns();
  auto winding = match_monsters(request, phrase);
  if (winding.empty() && !phrase.words.empty()) refuse_unknown(request, "none.seen", phrase);
  std::erase_if(winding, [](const Sighting* monster) { return monster->readied == nullptr; });
  if (winding.empty()) request.refuse("interrupt.nothing");
  const Sighting& target = *winding.front();
  const Slots slots{{"who", the(target)}};
  if (target.readied->stopped_by == Stopper::nothing) request.refuse("deed.unbroken", slots);
  if (!can_strike_from(view, view.here(), target))
    request.refuse(
        target.readied->stopped_by == Stopper::harm ? "interrupt.shoot" : "interrupt.far", slots);
  request.act(action::Jab{target.id});
}

}  // namespace

CommandGroup fighting_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  return {"fighting",
          {
              {"attack", turn, Takes::words, attack_once},
              {"fight", turn, Takes::words, fight_on},
              {"threats", Command::Cost::question, Takes::nothing,
               [](Request& request) { request.out.add(tell_threats(request.voice)); }},
              {"retreat", turn, Takes::nothing, retreat_to_cover},
              {"flee", turn, Takes::nothing, flee_away},
              {"dodge", turn, Takes::nothing, dodge_aside},
              {"brace", turn, Takes::nothing, brace_up},
              {"interrupt", turn, Takes::words, interrupt_attack},
              {"ignore", Command::Cost::free, Takes::words, ignore_monsters},
          }};
}

}  // namespace earshot
