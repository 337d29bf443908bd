#include "world/commands/dispatch.hpp"

#include "world/commands/nouns/people.hpp"
#include "world/commands/verbs/fixtures.hpp"
#include "world/commands/verbs/learning.hpp"

namespace earshot {
namespace {

Intent intent_of(const Command& command) {
  return {command.cost, command.cost >= Command::Cost::instant, [&command](Request& request) {
            request.command = command.id;
            if (command.takes == Command::Takes::nothing)
              request.refuse_unused(request.meaningful_words());
            command.run(request);
          }};
}

Intent intent_of(const ScriptedCommand& command) {
  return {command.takes_turn ? Command::Cost::turn : Command::Cost::free, true,
          [&command](Request& request) {
            const action::Object target =
                pick_target(request, command.target, request.words, command.spoken());
            request.controls.act(action::RunCommand{&command, request.text, target});
          }};
}

Intent intent_of(const Ability& ability) {
  return {Command::Cost::turn, true, [&ability](Request& request) {
            if (!use_ability_named(request))
              request.refuse(ability.use ? "abilities.unlearned" : "abilities.unbidden",
                             {{"ability", ability.spoken()}});
          }};
}

Intent intent_to_answer(size_t option) {
  return {Command::Cost::free, true, [option](Request& request) {
            const std::string answer =
                request.view.question().value_or(OpenQuestion{}).options.at(option);
            request.controls.act(action::Answer{option});
            if (request.controls.news().events.empty())
              request.say("ask.answered", {{"option", echo(parse_words(answer))}});
          }};
}

/// A verb that something at hand has of its own comes before any command, if that thing is named.
std::optional<Intent> intent_of_verb(const Request& request, const Strings& words,
                                     bool is_command) {
  auto run =
      request.answers.scripted > 0 && is_command ? nullptr : find_verb(request, words, !is_command);
  return run ? std::optional(Intent{Command::Cost::turn, true, std::move(run)}) : std::nullopt;
}

/// The words that may be abbreviated or suggested.
Strings open_words(const Content& content, bool wizard, bool short_forms) {
  Strings words;
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      if (command.guarded || (command.wizard && !wizard)) continue;
      if (!short_forms) words.emplace_back(command.id);
      for (const std::string& form : content.command_words.short_forms(command.id)) {
        if (short_forms && form.size() > 3) words.emplace_back(form);
      }
    }
  }
  for (const Direction way : cardinals) words.emplace_back(name_of(way));
  return words;
}

Strings late_words(const Content& content) {
  Strings words;
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      if (!command.yields) continue;
      words.emplace_back(command.id);
      const Strings& forms = content.command_words.short_forms(command.id);
      words.insert(words.end(), forms.begin(), forms.end());
    }
  }
  return words;
}

/// A pack has the first claim on any word that was not the game's in the first release.
void normalize(const Content& content, Strings& words) {
  const bool is_packs =
      content.commands.find(words[0]) != nullptr ||
      (words[0].size() > 1 && !completions(words[0], content.commands.names()).empty());
  if (!is_packs) translate_habit(words);
  if (content.commands.find(words[0]) == nullptr) join_phrasal_verb(words);
}

Strings commands_for(const Content& content, const Strings& words, bool wizard) {
  const std::string& word = words.front();
  const Command* exact = find_command(content, word, wizard);
  if ((exact != nullptr && !exact->yields) || content.commands.find(word) != nullptr) return {word};
  if (const auto way = parse_direction(words, Direction::north); way && on_compass(*way))
    return {word};
  // Built-in commands come first, so that no pack changes what an abbreviation means.
  Strings matches = completions(word, open_words(content, wizard, false));
  if (matches.empty()) matches = completions(word, open_words(content, wizard, true));
  if (matches.empty()) matches = completions(word, content.commands.names());
  if (matches.empty() && exact != nullptr) return {word};
  // A map is minutes of symbols to a listener, so it is never drawn on a guess from one letter.
  if (word.size() == 1 && matches == Strings{word::map}) {
    for (const std::string& other : completions(word, late_words(content)))
      matches.push_back(other);
  }
  return matches;
}

[[noreturn]] void refuse_unknown_command(Request& request, const Strings& words) {
  const Content& content = request.view.content();
  const std::string& word = words.front();
  Strings known = open_words(content, request.is_wizard(), false);
  for (const Strings& more : {open_words(content, request.is_wizard(), true),
                              content.commands.names(), late_words(content)})
    known.insert(known.end(), more.begin(), more.end());
  append(known, {"quit", "switch"});
  // To give up is never suggested.
  std::erase(known, word::restart);
  const auto meant = closest(word, known);
  const bool is_a_verb = content.has_verb(word);
  if (is_a_verb || !meant) refuse_if_fixed(request, NounPhrase({words.begin() + 1, words.end()}));
  if (is_a_verb) request.refuse("verb.nothing", {{"verb", word}});
  const bool hinted = !meant && std::exchange(request.recent.was_told_of_help, true);
  const std::string_view no_guess = hinted ? "unknown.command_again" : "unknown.command";
  request.refuse(meant ? "unknown.command_meant" : no_guess,
                 {{"word", echo({word})}, {"meant", meant.value_or("")}});
}

}  // namespace

Strings commands_meant(const Content& content, Strings words, bool wizard) {
  if (words.empty()) return {};
  normalize(content, words);
  const Strings meant = commands_for(content, words, wizard);
  return meant.empty() && content.has_verb(words[0]) ? Strings{words[0]} : meant;
}

Intent read_intent(Request& request, const std::string& line) {
  const Content& content = request.view.content();
  if (const auto option = request.answers.option) return intent_to_answer(*option);
  const Strings as_typed = parse_words(line);
  if (as_typed.empty()) request.refuse("unknown.symbols");
  Strings words = as_typed;
  normalize(content, words);
  const Strings matches = commands_for(content, words, request.is_wizard());
  if (auto intent = intent_of_verb(request, as_typed, !matches.empty())) return *intent;
  if (auto intent =
          words != as_typed ? intent_of_verb(request, words, !matches.empty()) : std::nullopt)
    return *intent;
  if (const Ability* ability = matches.empty() ? content.abilities.find(words[0]) : nullptr) {
    request.words = words;
    return intent_of(*ability);
  }
  if (matches.empty() && is_an_order(request.view, words)) {
    request.words = words;
    return {Command::Cost::turn, true, give_order};
  }
  if (matches.empty() && std::ranges::count(setting_kinds(), words[0], &SettingKind::name) > 0)
    return read_intent(request, join({word::set, line}, " "));
  if (matches.empty()) refuse_unknown_command(request, words);
  words.front() = matches[request.choose(matches)];
  request.words.assign(words.begin() + 1, words.end());
  request.line = line;
  const std::string_view typed = trim(line);
  request.text = trim(typed.substr(std::min(typed.find(' '), typed.size())));
  // A pack can have no built-in word but one that yields.
  const Command* command = find_command(content, words[0], request.is_wizard());
  if (const ScriptedCommand* own = content.commands.find(words[0]);
      own != nullptr && (command == nullptr || request.answers.scripted == 0))
    return intent_of(*own);
  if (command == nullptr) {
    request.words = words;
    command = find_command(content, request.view.in_danger() ? "step" : "go", false);
  } else if (command->takes == Command::Takes::list && line.find(',') != std::string::npos) {
    words = parse_list_words(line);
    normalize(content, words);
    request.words.assign(words.begin() + 1, words.end());
  }
  return intent_of(*command);
}

}  // namespace earshot
