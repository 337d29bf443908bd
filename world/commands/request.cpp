#include "world/commands/request.hpp"

#include <unordered_map>

namespace earshot {

size_t Request::choose(const Strings& options) const {
  if (options.size() == 1) return 0;
  Strings numbered;
  for (const std::string& option : options) {
    if (contains(answers.picked, option)) return numbered.size();
    numbered.push_back(
        voice.say("ask.option", {{"number", count_of(numbered) + 1}, {"option", option}}));
  }
  throw Interruption{voice.say("ask.which", {{"options", join(numbered, " ")}}), options};
}

void Request::confirm(std::string_view key, const Slots& slots) const {
  if (!answers.confirmed) throw Interruption{voice.say(key, slots), {}, true};
}

Direction Request::compass_direction() const {
  const auto way = direction();
  if (!way || !on_compass(*way))
    prompt(words.empty() ? Interruption::Prompt::place : Interruption::Prompt::none,
           "need.direction");
  return *way;
}

void Request::refuse_if_soundless() const {
  if (!can_sound_arrive(profile.settings, client)) {
    const std::string_view elsewhere = client.is_telnet ? "sounds.no_client" : "sounds.no_device";
    refuse(client.is_page ? "sounds.no_page" : elsewhere);
  }
  if (profile.settings.number("volume") == 0) refuse("sounds.no_volume");
}

Strings Request::meaningful_words() const {
  Strings kept = words;
  std::erase_if(kept, [&](const std::string& word) {
    return word == word::now || word == word::here ||
           view.content().command_words.is_idle(command, word);
  });
  return kept;
}

void Request::refuse_unused(const Strings& unused) const {
  if (!unused.empty())
    refuse("unused.words", {{"command", std::string(command)}, {"what", echo(unused)}});
}

std::optional<int> Request::lone_number() const {
  Strings rest = meaningful_words();
  const auto number = rest.empty() ? std::nullopt : parse_number(rest.front());
  if (number) rest.erase(rest.begin());
  refuse_unused(rest);
  return number;
}

const std::vector<CommandGroup>& command_groups() {
  static const std::vector groups{looking_commands(),  finding_commands(), moving_commands(),
                                  fighting_commands(), stealth_commands(), learning_commands(),
                                  people_commands(),   item_commands(),    aiming_commands(),
                                  knowing_commands(),  game_commands(),    wizard_commands()};
  return groups;
}

const Command* find_command(const Content& content, std::string_view word, bool wizard) {
  static const auto by_id = [] {
    std::unordered_map<std::string_view, const Command*> commands;
    for (const CommandGroup& group : command_groups()) {
      for (const Command& command : group.commands) commands.emplace(command.id, &command);
    }
    return commands;
  }();
  auto found = by_id.find(word);
  if (found == by_id.end()) found = by_id.find(content.command_words.id_for(word));
  return found != by_id.end() && (wizard || !found->second->wizard) ? found->second : nullptr;
}

Strings reserved_names() {
  Strings names;
  for (const std::string_view way : direction_words()) names.emplace_back(way);
  for (const CommandGroup& group : command_groups()) {
    for (const Command& command : group.commands) {
      if (!command.yields) names.emplace_back(command.id);
    }
  }
  return names;
}

Strings reserved_words(const Content& content) {
  Strings words;
  for (const std::string& name : reserved_names()) {
    const Strings& forms = content.command_words.short_forms(name);
    words.push_back(name);
    words.insert(words.end(), forms.begin(), forms.end());
  }
  return words;
}

}  // namespace earshot
