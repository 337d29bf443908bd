#include "world/commands/escaping.hpp"
#include "world/commands/melee.hpp"
#include "world/commands/nouns.hpp"
#include "world/language/threats.hpp"

namespace earshot {
namespace {

void ignore_monsters(Request& request) {
  NounPhrase phrase(request.words);
  if (!phrase.all) phrase.words = parse_words(pick_monster(request, request.words).kind->spoken());
  const auto matches = match_monsters(request, phrase, request.view.monsters());
  if (matches.empty()) request.refuse("none.enemy");
  Tally ignored;
  for (const Sighting* monster : matches) {
    request.controls.ignore(monster->id);
    ignored.add(Noun::of(*monster->kind));
  }
  request.say("ignore.done", {{"list", list_of(ignored.entries())}});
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
              newcomer({"dodge", turn, Takes::nothing, dodge_aside}),
              {"ignore", Command::Cost::free, Takes::words, ignore_monsters},
          }};
}

}  // namespace earshot
