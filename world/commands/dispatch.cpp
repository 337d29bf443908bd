#include "world/commands/dispatch.hpp"

#include "world/commands/nouns/people.hpp"
#include "world/commands/verbs/fixtures.hpp"
#include "world/commands/verbs/learning.hpp"

namespace earshot {
namespace {

Errand errand_of(const Command& command) {
  return {command.cost, command.cost >= Command::Cost::instant, [&command](Request& request) {
            if (command.takes == Command::Takes::nothing)
              request.refuse_unused(request.meaningful());
            if (command.cost == Command::Cost::turn) request.refuse_zero(request.nouns());
            command.run(request);
          }};
}

Errand errand_of(const ScriptedCommand& command) {
  return {command.takes_turn ? Command::Cost::turn : Command::Cost::free, true,
          [&command](Request& request) {
            const action::Object target = pick_target(request, command.target, request.nouns());
            request.act(action::RunCommand{&command, request.intent.text, target});
          }};
}

Errand errand_of(const Ability& ability) {
  return {Command::Cost::turn, true, [&ability](Request& request) {
            if (!use_ability_named(request, request.intent.sentence))
              request.refuse(ability.use ? "abilities.unlearned" : "abilities.unbidden",
                             {{"ability", ability.spoken()}});
          }};
}

Errand errand_of(Request& request, std::string_view id, const NounPhrase& nouns) {
  request.intent.verb = {Verb::Kind::built_in, std::string(id)};
  request.intent.whole = nouns;
  return errand_of(command_named(id));
}

Errand errand_of_no_command(Request& request) {
  const Intent& intent = request.intent;
  const NounPhrase word = intent.sentence.first(1);
  if (is_an_order(request, intent.sentence)) return errand_of(request, "tell", intent.sentence);
  for (const SettingKind& kind : setting_kinds()) {
    if (request.vocabulary().lists("option." + std::string(kind.name), word.text()))
      return errand_of(request, "set", intent.sentence);
  }
  if (!intent.completions.empty()) {
    request.intent = request.read(
        intent.completions[request.choose(messages_of(intent.completions))] + " " + intent.text);
    return errand_for(request);
  }
  if (intent.guess.empty()) refuse_if_fixed(request, intent.whole);
  if (request.view.content().has_verb(word.text()))
    request.refuse("verb.nothing", {{"verb", word.text()}});
  const bool hinted = intent.guess.empty() && std::exchange(request.recent.was_told_of_help, true);
  const std::string_view no_guess = hinted ? "unknown.command_again" : "unknown.command";
  request.refuse(intent.guess.empty() ? no_guess : "unknown.command_meant",
                 {{"word", word.echo()}, {"meant", intent.guess}});
}

}  // namespace

Errand errand_for(Request& request) {
  const Intent& intent = request.intent;
  const Content& content = request.view.content();
  if (intent.sentence.empty()) request.refuse("unknown.symbols");
  if (auto run = find_verb(request)) return {Command::Cost::turn, true, std::move(run)};
  switch (intent.verb.kind) {
    case Verb::Kind::built_in: return errand_of(command_named(intent.verb.id));
    case Verb::Kind::scripted: return errand_of(content.commands.named(intent.verb.id));
    case Verb::Kind::ability: return errand_of(content.abilities.named(intent.verb.id));
    case Verb::Kind::direction:
      return errand_of(request, request.view.in_danger() ? "step" : "go", intent.whole);
    default: return errand_of_no_command(request);
  }
}

Errand errand_to_answer(size_t option) {
  return {Command::Cost::free, true, [option](Request& request) {
            const std::string answer =
                request.view.question().value_or(OpenQuestion{}).options.at(option);
            request.act(action::Answer{option});
            if (request.controls.news().events.empty())
              request.say("ask.answered", {{"option", answer}});
          }};
}

}  // namespace earshot
