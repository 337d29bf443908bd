#include "world/commands/dispatch.hpp"

#include "world/commands/nouns/handy.hpp"
#include "world/commands/nouns/people.hpp"
#include "world/commands/reacting.hpp"
#include "world/commands/verbs/fixtures.hpp"
#include "world/commands/verbs/learning.hpp"

namespace earshot {
namespace {

Errand errand_of(const Command& command) {
  return {command.cost, command.cost >= Command::Cost::instant, [&command](Request& request) {
            if (command.takes == Command::Takes::nothing)
              request.refuse_unused(request.meaningful());
            // A code may have a zero in it.
            if (command.cost == Command::Cost::turn && command.id != "open" && command.id != "dial")
              request.refuse_zero(request.nouns());
            command.run(request);
          }};
}

Errand errand_of(const ScriptedCommand& command) {
  return {command.takes_turn ? Command::Cost::turn : Command::Cost::free, true,
          [&command](Request& request) {
            const action::Object target = pick_target(request, command.target, request.nouns());
            request.act(action::RunCommand{
                &command, request.voice.lexicon.original_of(request.intent.text), target});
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

/// "Odile, hello" and "Odile, the conch", as the command that they come to. Empty for any other
/// line.
std::string line_for_speech(const Request& request) {
  const NounPhrase& said = request.intent.sentence;
  const auto comma = std::ranges::find_if(
      said.tokens, [](const Token& word) { return word.lead_terms.has(Term::and_); });
  if (comma == said.tokens.end() || !request.view.has_dungeon()) return "";
  const auto length = static_cast<size_t>(comma - said.tokens.begin());
  const NounPhrase name = said.first(length);
  if (name.words.empty() || match_monsters(request, name).empty()) {
    refuse_if_known(request, name);
    return "";
  }
  const auto word = [&](const Message& message) {
    return request.voice.lexicon.spelling(message) + " ";
  };
  const Intent speech = request.read(said.after(length).text());
  if (speech.is("talk")) return word(request.voice.command("talk")) + name.text();
  const bool is_an_errand = speech.verb.kind == Verb::Kind::direction ||
                            (speech.verb.kind == Verb::Kind::built_in && !speech.whole.empty() &&
                             !speech.whole.has(Term::me) && !speech.is("ask"));
  if (is_an_errand)
    request.refuse("order.ignored", {{"who", the(*match_monsters(request, name).front())}});
  const NounPhrase subject = speech.verb.kind == Verb::Kind::built_in && !speech.whole.empty()
                                 ? (speech.target().empty() ? speech.whole : speech.target())
                                       .without({Term::me, Term::about})
                                 : speech.sentence;
  return word(request.voice.command("ask")) + name.text() + " " +
         word(request.voice.term(speech.is("give") ? Term::for_ : Term::about)) + subject.text();
}

Errand errand_of_no_command(Request& request) {
  const Intent& intent = request.intent;
  const NounPhrase word = intent.sentence.first(1);
  if (is_an_order(request, intent.sentence)) return errand_of(request, "tell", intent.sentence);
  if (const std::string line = line_for_speech(request); !line.empty()) {
    request.intent = request.read(line);
    return errand_for(request);
  }
  for (const SettingKind& kind : setting_kinds()) {
    if (request.vocabulary().lists("option." + std::string(kind.name), word.text()))
      return errand_of(request, "set", intent.sentence);
  }
  if (!intent.completions.empty()) {
    request.intent = request.read(intent.completions[request.choose(verbatim(intent.completions))] +
                                  " " + intent.text);
    return errand_for(request);
  }
  const bool is_a_verb = !verb_of(request.view.content(), word.tokens[0]).empty();
  if (is_a_verb && request.view.has_dungeon() && intent.object.names_something()) {
    const Handy named = pick_anything(request, intent.object);
    if (intent.target().names_something()) pick_anything(request, intent.target());
    request.refuse("none.fixed", {{"thing", named.the()}});
  }
  if (is_a_verb)
    request.refuse("verb.nothing",
                   {{"verb", verb_to_type(verb_of(request.view.content(), word.tokens[0]))}});
  const bool is_idle = request.vocabulary().lists("rule.idle_verbs", word.text());
  if (is_idle || intent.guess.empty()) refuse_if_fixed(request, intent.object);
  if (is_idle) request.refuse("verb.idle");
  const bool hinted = intent.guess.empty() && std::exchange(request.recent.was_told_of_help, true);
  const std::string_view no_guess = hinted ? "unknown.command_again" : "unknown.command";
  request.refuse(intent.guess.empty() ? no_guess : "unknown.command_meant",
                 {{"word", word.echo()}, {"meant", verbatim(intent.guess)}});
}

Errand usual_errand(Request& request) {
  const Intent& intent = request.intent;
  const Content& content = request.view.content();
  if (auto run = find_verb(request)) return {Command::Cost::turn, true, std::move(run)};
  switch (intent.verb.kind) {
    case Verb::Kind::built_in: return errand_of(command_named(intent.verb.id));
    case Verb::Kind::scripted: return errand_of(content.commands.named(intent.verb.id));
    case Verb::Kind::ability: return errand_of(content.abilities.named(intent.verb.id));
    case Verb::Kind::direction:
      return errand_of(request,
                       request.view.in_danger() && !request.view.is_story() ? "step" : "go",
                       intent.whole);
    default: return errand_of_no_command(request);
  }
}

}  // namespace

Errand errand_for(Request& request) {
  if (request.intent.sentence.empty()) request.refuse("unknown.symbols");
  return errand_amid_reactions(request, usual_errand);
}

Errand errand_to_follow(const action::Attempt& attempt) {
  return {Command::Cost::instant, true,
          [attempt](Request& request) { request.act(action::React{attempt, Phase::after}); }};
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
