// Commands for authors.

#include "world/commands/nouns/nouns.hpp"

namespace earshot {
namespace {

void spawn_by_name(Request& request) {
  const Content& content = request.view.content();
  Strings names = content.monsters.names();
  for (const Strings& more : {content.items.names(), content.terrains.names()})
    names.insert(names.end(), more.begin(), more.end());
  const NounPhrase& phrase = request.nouns();
  if (phrase.words.empty()) request.prompt_for_thing();
  const Strings matches =
      best_matches(request, phrase, names, [](const std::string& name) { return Noun::of(name); });
  if (matches.empty()) refuse_unknown(request, "none.defined", phrase, names_of(names));
  const std::string& name = matches[request.choose(messages_of(matches))];
  if (!request.wizardry->spawn(name, std::min(phrase.count.value_or(1), 200),
                               request.view.facing()))
    request.refuse("wizard.no_room");
  request.say("wizard.spawned", {{"name", name}});
}

void reveal_floor(Request& request) { request.wizardry->reveal(); }

void jump_to_floor(Request& request) {
  const NounPhrase words = request.meaningful();
  for (const FloorKind& floor : request.view.content().floors.all()) {
    if (fit(request, words, {Noun::of(floor.spoken())}) == Match::Grade::exact)
      return request.wizardry->jump(floor);
  }
  if (!request.wizardry->jump(request.lone_number().value_or(0)))
    request.refuse("wizard.floors", {{"floors", request.wizardry->deepest_floor()}});
}

}  // namespace

CommandGroup wizard_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  constexpr auto turn = Command::Cost::turn;
  return {"wizard",
          {
              {"reload", question, Takes::nothing,
               [](Request& request) { request.handoff.kind = Handoff::Kind::reload; }},
              {"check", question, Takes::nothing,
               [](Request& request) { request.handoff.kind = Handoff::Kind::check; }},
              {"record", question, Takes::words,
               [](Request& request) {
                 request.handoff = {.kind = Handoff::Kind::record,
                                    .text = request.nouns().quoted()};
               }},
              {"spawn", turn, Takes::words, spawn_by_name},
              {"reveal", turn, Takes::nothing, reveal_floor},
              {"jump", turn, Takes::words, jump_to_floor},
          }};
}

}  // namespace earshot
