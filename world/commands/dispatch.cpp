#include "world/commands/dispatch.hpp"

#include "world/rules/actions.hpp"

namespace earshot {
namespace {

Intent intent_of(const Command& command) {
  return {command.cost, command.cost == Command::Cost::turn, command.run};
}

Intent intent_of(const ScriptedCommand& command) {
  return {command.takes_turn ? Command::Cost::turn : Command::Cost::free, true,
          [&command](Request& request) { act::run_command(request.scene, command, request.text); }};
}

/// The words that may be abbreviated or suggested.
Strings open_words(bool wizard, bool short_forms) {
  Strings words;
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      if (command.guarded || (command.wizard && !wizard)) continue;
      if (!short_forms) words.emplace_back(command.name);
      for (const std::string_view form : command.short_forms) {
        if (short_forms && form.size() > 3) words.emplace_back(form);
      }
    }
  }
  for (const Direction way : cardinals) words.emplace_back(name_of(way));
  return words;
}

}  // namespace

Intent read_intent(Request& request, const std::string& line) {
  Strings words = parse_words(line);
  if (words.empty()) request.refuse("unknown.symbols");
  join_phrasal_verb(words);
  std::string word = words.front();
  request.words.assign(words.begin() + 1, words.end());
  request.line = line;
  const std::string_view typed = trim(line);
  request.text = trim(typed.substr(std::min(typed.find(' '), typed.size())));
  const Catalog<ScriptedCommand>& scripted = request.view.content().commands;

  const auto as_direction = [&] {
    const auto way = parse_direction(words, request.view.facing());
    return way && on_compass(*way) && find_command(word, request.wizard) == nullptr;
  };
  if (find_command(word, request.wizard) == nullptr && scripted.find(word) == nullptr &&
      !as_direction()) {
    // Built-in commands come first, so that no pack changes what an abbreviation means.
    Strings matches = completions(word, open_words(request.wizard, false));
    if (matches.empty()) matches = completions(word, open_words(request.wizard, true));
    if (matches.empty()) matches = completions(word, scripted.names());
    if (matches.empty()) {
      Strings known = open_words(request.wizard, false);
      for (const Strings& more : {open_words(request.wizard, true), scripted.names()})
        known.insert(known.end(), more.begin(), more.end());
      for (const CommandGroup& group : command_groups()) {
        for (const Command& command : group.commands) {
          if (command.yields) known.emplace_back(command.name);
        }
      }
      const auto meant = closest(word, known);
      const bool hinted = !meant && std::exchange(request.recent.was_told_of_help, true);
      const std::string_view no_guess = hinted ? "unknown.command_again" : "unknown.command";
      request.refuse(meant ? "unknown.command_meant" : no_guess,
                     {{"word", echo({word})}, {"meant", meant.value_or("")}});
    }
    word = words.front() = matches[request.choose(matches)];
  }
  // A pack can have no built-in word but one that yields.
  if (const ScriptedCommand* command = scripted.find(word)) return intent_of(*command);
  if (const Command* command = find_command(word, request.wizard)) return intent_of(*command);
  request.words = words;
  return intent_of(*find_command(request.view.in_danger() ? "step" : "go", false));
}

}  // namespace earshot
