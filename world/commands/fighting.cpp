#include "world/commands/melee.hpp"
#include "world/commands/travel.hpp"
#include "world/language/looking.hpp"
#include "world/language/threats.hpp"
#include "world/rules/actions.hpp"
#include "world/senses/tactics.hpp"

namespace earshot {
namespace {

void retreat_to_cover(Request& request) {
  if (!request.view.in_danger()) request.refuse("none.danger");
  const auto path = find_retreat(request.view);
  if (!path) request.refuse("retreat.nowhere");
  if (path->empty()) request.say("retreat.already");
  Traveler traveler(request, Trip::Manner::run, {.of_reach = false, .of_pursuers = false});
  const Stop stop = traveler.follow(*path);
  traveler.finish(stop);
  if (path->empty() || request.view.here() == path->back())
    return request.out.add(tell_cover(request.voice));
  request.say("retreat.short");
}

void flee_away(Request& request) {
  const View& view = request.view;
  if (!view.in_danger()) request.refuse("none.danger");
  const Stairs stairs = view.terrain(view.here()).stairs;
  if (stairs == Stairs::down || (stairs == Stairs::up && view.depth() > 1))
    request.refuse("flee.on_stairs", {{"way", stairs == Stairs::up ? word::up : word::down}});
  const auto path = find_escape(view);
  if (!path) request.refuse("flee.nowhere");
  Traveler traveler(request, Trip::Manner::run, {false, false, false});
  traveler.finish(traveler.follow(*path));
  if (view.ending()) return;
  request.out.add(tell_place(request.voice));
  if (view.terrain(view.here()).stairs != Stairs::none)
    request.out.extend(request.voice.say(
        "go.reached", {{"what", Noun::of(view.terrain(view.here())).definite()}}));
}

void ignore_monsters(Request& request) {
  NounPhrase phrase(request.words);
  if (!phrase.all) phrase.words = parse_words(pick_monster(request, request.words).kind->spoken());
  const auto matches = match_monsters(request, phrase, request.view.monsters());
  if (matches.empty()) request.refuse("none.enemy");
  Tally ignored;
  for (Sighting& monster : request.run.knowledge.floors.at(request.view.depth()).monsters) {
    if (!contains(matches, &monster)) continue;
    monster.ignored = true;
    ignored.add(Noun::of(*monster.kind));
  }
  request.say("ignore.done", {{"list", list_of(ignored.entries())}});
}

void talk_with(Request& request) {
  const auto monsters = request.view.monsters();
  const auto friendly = std::ranges::find(monsters, false, &Sighting::hostile);
  if (request.words.empty() && friendly == monsters.end()) request.refuse("talk.nobody");
  act::talk(request.scene,
            request.words.empty() ? (*friendly)->id : pick_monster(request, request.words).id);
}

}  // namespace

CommandGroup fighting_commands() {
  constexpr auto turn = Command::Cost::turn;
  return {"fighting",
          {
              {"attack", turn, attack_once},
              {"fight", turn, fight_on},
              {"threats", Command::Cost::question,
               [](Request& request) { request.out.add(tell_threats(request.voice)); }},
              {"retreat", turn, retreat_to_cover},
              {"flee", turn, flee_away},
              {"ignore", Command::Cost::free, ignore_monsters},
              {"talk", turn, talk_with},
          }};
}

}  // namespace earshot
