// Commands for authors.

#include "world/commands/nouns/nouns.hpp"

namespace earshot {
namespace {

void spawn_by_name(Request& request) {
  const Content& content = request.view.content();
  Strings names = content.monsters.names();
  for (const Strings& more : {content.items.names(), content.terrains.names()})
    names.insert(names.end(), more.begin(), more.end());
  NounPhrase phrase(request.words);
  if (phrase.words.empty()) request.prompt_for_thing(word::spawn);
  const Strings matches = best_matches(
      phrase, names, [](const std::string& name) { return std::vector{Noun::of(name)}; });
  if (matches.empty()) refuse_unknown(request, "none.defined", phrase, names);
  const std::string& name = matches[request.choose(matches)];
  if (!request.wizardry->spawn(name, std::min(phrase.count.value_or(1), 200),
                               request.view.facing()))
    request.refuse("wizard.no_room");
  request.say("wizard.spawned", {{"name", name}});
}

void reveal_floor(Request& request) { request.wizardry->reveal(); }

void jump_to_floor(Request& request) {
  const Strings words = request.meaningful_words();
  for (const FloorKind& floor : request.view.content().floors.all()) {
    if (parse_words(floor.spoken()) == words) return request.wizardry->jump(floor);
  }
  if (!request.wizardry->jump(request.lone_number().value_or(0)))
    request.refuse("wizard.floors", {{"floors", request.wizardry->deepest_floor()}});
}

Command wizardly(Command command) {
  command.wizard = true;
  return command;
}

}  // namespace

CommandGroup wizard_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  constexpr auto turn = Command::Cost::turn;
  return {"wizard",
          {
              wizardly({"reload", question, Takes::nothing,
                        [](Request& request) { request.handoff.kind = Handoff::Kind::reload; }}),
              wizardly({"check", question, Takes::nothing,
                        [](Request& request) { request.handoff.kind = Handoff::Kind::check; }}),
              wizardly({"record", question, Takes::words,
                        [](Request& request) {
                          request.handoff = {
                              .kind = Handoff::Kind::record,
                              .text = request.words.empty() ? "" : echo(request.words)};
                        }}),
              wizardly({"spawn", turn, Takes::words, spawn_by_name}),
              wizardly({"reveal", turn, Takes::nothing, reveal_floor}),
              wizardly({"jump", turn, Takes::words, jump_to_floor}),
          }};
}

}  // namespace earshot
