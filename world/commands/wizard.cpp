// Commands for authors. They alone reach into the true world.

#include "world/commands/nouns.hpp"
#include "world/rules/furnishing.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/queries.hpp"

namespace earshot {
namespace {

void spawn_by_name(Request& request) {
  World& world = request.run.world;
  Strings names = world.content->monsters.names();
  for (const Strings& more : {world.content->items.names(), world.content->terrains.names()})
    names.insert(names.end(), more.begin(), more.end());
  NounPhrase phrase(request.words);
  if (phrase.words.empty()) request.refuse("need.thing", {{"verb", word::spawn}});
  const Strings matches = best_matches(
      phrase, names, [](const std::string& name) { return std::vector{Noun::of(name)}; });
  if (matches.empty()) refuse_unknown(request, "none.defined", phrase, names);
  const std::string& name = matches[request.choose(matches)];
  const TerrainKind* terrain = world.content->what_is(name) == Placed::terrain
                                   ? world.content->terrains.find(name)
                                   : nullptr;
  const Point ahead = world.hero.at + request.view.facing();
  if (terrain != nullptr &&
      (terrain->cloud || terrain_at(world, ahead).solid || !creatures_at(world, ahead).empty()))
    request.refuse("wizard.no_room");
  Furnisher(world, world.random, false)
      .place({.name = name, .count = Dice::fixed(std::min(phrase.count.value_or(1), 200))},
             terrain != nullptr ? ahead : world.hero.at);
  request.senses.look_around();
  request.say("wizard.spawned", {{"name", name}});
}

void reveal_floor(Request& request) {
  request.scene.emit(Revealed{false});
  request.scene.emit(Revealed{true});
}

void jump_to_floor(Request& request) {
  const int floors = count_of(request.run.world.plan);
  const int depth = request.words.empty() ? 0 : parse_number(request.words.back()).value_or(0);
  if (depth < 1 || depth > floors) request.refuse("wizard.floors", {{"floors", floors}});
  change_floor(request.scene, depth, Stairs::none);
}

Command wizardly(Command command) {
  command.wizard = true;
  return command;
}

}  // namespace

CommandGroup wizard_commands() {
  constexpr auto question = Command::Cost::question;
  constexpr auto turn = Command::Cost::turn;
  return {"wizard",
          {
              wizardly({"reload", question,
                        [](Request& request) { request.errand.kind = Errand::Kind::reload; }}),
              wizardly({"check", question,
                        [](Request& request) { request.errand.kind = Errand::Kind::check; }}),
              wizardly({"record", question,
                        [](Request& request) {
                          request.errand = {
                              .kind = Errand::Kind::record,
                              .text = request.words.empty() ? "" : echo(request.words)};
                        }}),
              wizardly({"spawn", turn, spawn_by_name}),
              wizardly({"reveal", turn, reveal_floor}),
              wizardly({"jump", turn, jump_to_floor}),
          }};
}

}  // namespace earshot
