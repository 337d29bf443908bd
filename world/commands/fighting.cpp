#include "world/commands/melee.hpp"
#include "world/commands/travel.hpp"
#include "world/prose/looking.hpp"
#include "world/prose/threats.hpp"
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
    request.refuse("flee.on_stairs", {{"way", std::string(name_in(stairs_names, stairs))}});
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
  if (!phrase.all) phrase.words = parse_words(pick_monster(request, request.words).kind->name);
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
              {"attack",
               {"k", "kill", "hit"},
               "attack MONSTER",
               "Walks to the nearest monster of that name, and strikes once.",
               turn,
               attack_once},
              {"fight",
               {"f"},
               "fight",
               "Fights the nearest enemy until it is dead, something changes, or your health falls "
               "to the caution setting. In a corridor or doorway you hold your ground.",
               turn,
               fight_on},
              {"threats",
               {"t"},
               "threats",
               "Tells who can reach or shoot you, how soon, and how many blows you can stand, "
               "worst first.",
               Command::Cost::question,
               [](Request& request) { request.out.add(tell_threats(request.voice)); }},
              {"retreat",
               {},
               "retreat",
               "Goes to the nearest spot where only one enemy can reach you, out of the line of "
               "fire if it can be.",
               turn,
               retreat_to_cover},
              {"flee",
               {},
               "flee",
               "Runs for the safest way out, and does not stop for wounds.",
               turn,
               flee_away},
              {"ignore",
               {},
               "ignore MONSTER",
               "Lets you explore and rest with those monsters in view, until one attacks you.",
               Command::Cost::free,
               ignore_monsters},
              {"talk", {"greet"}, "talk MONSTER", "Speaks to someone in view.", turn, talk_with},
          }};
}

}  // namespace earshot
