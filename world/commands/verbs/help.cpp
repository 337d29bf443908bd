// Help on commands, settings and subjects, and on what the hero has met.

#include "world/commands/dispatch.hpp"
#include "world/commands/nouns/nouns.hpp"

namespace earshot {
namespace {

bool help_on_command(Request& request, const std::string& word) {
  const Content& content = request.view.content();
  const ScriptedCommand* scripted = content.commands.find(word);
  const Command* command =
      scripted == nullptr ? find_command(content, word, request.is_wizard()) : nullptr;
  if (command == nullptr && scripted == nullptr) return false;
  const Voice& voice = request.voice;
  request.say("help.usage", {{"usage", command != nullptr ? voice.say("usage.", command->id)
                                                          : lowercase(scripted->usage)}});
  request.out.extend(command != nullptr ? voice.say("about.", command->id) : scripted->description);
  if (command == nullptr) return true;
  if (const Strings& forms = content.command_words.short_forms(command->id); !forms.empty())
    request.out.extend(voice.say("help.short_forms", {{"list", join(forms, ", ")}}));
  return true;
}

/// The words that `help` takes for a group, each with its commands.
std::vector<std::pair<std::string, Strings>> help_groups(const Request& request) {
  std::vector<std::pair<std::string, Strings>> groups;
  for (const CommandGroup& group : command_groups()) {
    Strings names;
    for (const Command& command : group.commands) {
      if (request.is_wizard() || !command.wizard) names.emplace_back(command.id);
    }
    if (!names.empty()) groups.emplace_back(request.voice.say("group.", group.id), names);
  }
  if (const Strings added = request.view.content().commands.names(); !added.empty())
    groups.emplace_back(request.voice.say("group.extras"), added);
  return groups;
}

const HelpTopic* find_topic(const Content& content, const std::string& words) {
  if (const HelpTopic* topic = content.topics.find(words)) return topic;
  for (const HelpTopic& topic : content.topics.all()) {
    if (contains(topic.aliases, words)) return &topic;
  }
  return nullptr;
}

bool help_on_setting(Request& request, const std::string& name) {
  const auto kind = std::ranges::find(setting_kinds(), respelled(name), &SettingKind::name);
  if (kind == setting_kinds().end()) return false;
  request.say("help.setting", {{"name", std::string(kind->name)},
                               {"value", request.profile.settings.get(kind->name)}});
  request.out.extend(request.voice.say("setting.", kind->name));
  return true;
}

/// Callings, abilities, statuses, the monsters that the hero has met and the things that the hero
/// knows.
bool help_on_definition(Request& request, const Strings& words) {
  const View& view = request.view;
  const Content& content = view.content();
  struct Entry {
    Noun name;
    Strings sentences;
  };
  std::vector<Entry> entries;
  for (const std::string& name : content.callings.names())
    entries.push_back({Noun::of(name), {content.callings.named(name).description}});
  for (const std::string& name : view.knowledge().met) {
    if (const MonsterKind* kind = content.monsters.find(name))
      entries.push_back({Noun::of(*kind), {kind->trick, kind->description}});
  }
  for (const Item& item : view.hero().pack) {
    if (view.label(item).known) entries.push_back({Noun::of(*item.kind), {item.kind->description}});
  }
  for (const Ability& ability : content.abilities.all()) {
    entries.push_back({Noun::of(ability.spoken()), {ability.description}});
    if (ability.use && ability.use->cooldown > 1)
      entries.back().sentences.push_back(
          request.voice.say("abilities.wait", {{"turns", ability.use->cooldown}}));
  }
  for (const StatusKind& status : content.statuses.all())
    entries.push_back({Noun::of(status.spoken()), {status.description}});
  NounPhrase phrase(words);
  entries =
      best_matches(phrase, entries, [](const Entry& entry) { return std::vector{entry.name}; });
  if (entries.empty() || phrase.words.empty()) return false;
  narrow(request, phrase, entries, [](const Entry& entry) { return entry.name.singular; });
  request.say("help.usage", {{"usage", entries.front().name.singular}});
  for (const std::string& sentence : entries.front().sentences) request.out.extend(sentence);
  return true;
}

/// By a whole word, or the start of one: a group of commands, a subject, a command or a setting.
bool help_on_word(Request& request, const std::string& typed, bool exactly) {
  const Content& content = request.view.content();
  const auto groups = help_groups(request);
  Strings known = content.topics.names();
  for (const auto& [name, commands] : groups) {
    add_once(known, name);
    for (const std::string& command : commands) add_once(known, command);
  }
  for (const SettingKind& kind : setting_kinds()) add_once(known, std::string(kind.name));
  known.emplace_back(word::commands);
  const Strings matches = exactly ? Strings{typed} : completions(typed, known);
  if (matches.empty()) return false;
  const std::string& word = matches[request.choose(matches)];
  const HelpTopic* topic = content.topics.find(word);
  if (topic != nullptr) request.out.add(topic->description);
  for (const auto& [name, commands] : groups) {
    if (word == name || word == word::commands)
      request.say("help.group", {{"group", name}, {"list", join(commands, ", ")}});
  }
  help_on_command(request, word);
  help_on_setting(request, word);
  if (topic == nullptr && request.out.lines.empty()) topic = find_topic(content, word);
  if (topic != nullptr && request.out.lines.empty()) request.out.add(topic->description);
  return !request.out.lines.empty();
}

}  // namespace

void give_help(Request& request) {
  const Content& content = request.view.content();
  Strings words = request.words;
  std::erase_if(words, [&](const std::string& typed) {
    return contains(words_of(word::me, word::on, word::with, word::about), typed);
  });
  Strings subjects;
  for (const auto& group : help_groups(request)) subjects.push_back(group.first);
  for (const HelpTopic& topic : content.topics.all()) {
    if (topic.listed) add_once(subjects, topic.name);
  }
  if (words.empty()) {
    subjects.emplace_back(word::subjects);
    return request.say("help.intro", {{"subjects", join(subjects, ", ")}});
  }
  if (words == Strings{word::subjects} && content.topics.find(word::subjects) == nullptr)
    return request.say("help.subjects", {{"subjects", join(content.topics.names(), ", ")}});
  if (words.size() > 1 && words[0] == word::set && help_on_setting(request, words[1])) return;
  if (help_on_word(request, join(words, " "), true)) return;
  const Strings meant = commands_meant(content, words, request.is_wizard());
  const bool is_whole =
      meant.size() == 1 && (meant[0] == words[0] || !meant[0].starts_with(words[0]));
  if (is_whole && words.size() == 1 && parse_direction(words, Direction::north) &&
      help_on_command(request, word::step))
    return;
  if ((words.size() > 1 && help_on_definition(request, words)) ||
      (is_whole && help_on_command(request, meant[0])) ||
      (words.size() == 1 &&
       (help_on_word(request, words[0], false) || help_on_definition(request, words))))
    return;
  if (words.size() == 1 && content.has_verb(words[0]))
    return request.say("help.verb", {{"verb", words[0]}});
  for (const std::string& name : content.topics.names()) add_once(subjects, name);
  for (const auto& group : help_groups(request))
    subjects.insert(subjects.end(), group.second.begin(), group.second.end());
  refuse_unknown(request, "none.help", NounPhrase(words), subjects);
}

}  // namespace earshot
