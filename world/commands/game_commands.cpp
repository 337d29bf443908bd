// Commands about the game itself: help, settings, aliases, starting and leaving.

#include <charconv>

#include "world/commands/nouns.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

bool help_on_command(Request& request, const std::string& word) {
  const ScriptedCommand* scripted = request.view.content().commands.find(word);
  const Command* command = scripted == nullptr ? find_command(word, request.wizard) : nullptr;
  if (command == nullptr && scripted == nullptr) return false;
  const Voice& voice = request.voice;
  request.say("help.usage", {{"usage", command != nullptr ? voice.say("usage.", command->id)
                                                          : lowercase(scripted->usage)}});
  request.out.extend(command != nullptr ? voice.say("about.", command->id) : scripted->description);
  if (command == nullptr || command->short_forms.empty()) return true;
  request.out.extend(request.voice.say(
      "help.short_forms",
      {{"list", join({command->short_forms.begin(), command->short_forms.end()}, ", ")}}));
  return true;
}

/// The words that `help` takes for a group, each with its commands.
std::vector<std::pair<std::string, Strings>> help_groups(const Request& request) {
  std::vector<std::pair<std::string, Strings>> groups;
  for (const CommandGroup& group : command_groups()) {
    Strings names;
    for (const Command& command : group.commands) {
      if (request.wizard || !command.wizard) names.emplace_back(command.name);
    }
    if (!names.empty()) groups.emplace_back(request.voice.say("group.", group.id), names);
  }
  if (const Strings added = request.view.content().commands.names(); !added.empty())
    groups.emplace_back(request.voice.say("group.extras"), added);
  return groups;
}

void give_help(Request& request) {
  const Content& content = request.view.content();
  const auto groups = help_groups(request);
  Strings subjects;
  for (const auto& group : groups) subjects.push_back(group.first);
  for (const std::string& topic : content.topics.names()) add_once(subjects, topic);
  if (request.words.empty()) return request.say("help.intro", {{"subjects", join(subjects, ", ")}});
  std::string word = content.topics.find(join(request.words, " ")) != nullptr
                         ? join(request.words, " ")
                         : request.words[0];
  if (parse_direction({word}, Direction::north) && find_command(word, request.wizard) == nullptr)
    word = word::step;
  if (content.topics.find(word) == nullptr && help_on_command(request, word)) return;
  subjects.emplace_back(word::commands);
  for (const auto& group : groups)
    subjects.insert(subjects.end(), group.second.begin(), group.second.end());
  const Strings matches = completions(word, subjects);
  if (matches.empty()) refuse_unknown(request, "none.help", NounPhrase(request.words), subjects);
  word = matches[request.choose(matches)];
  if (const HelpTopic* topic = content.topics.find(word)) request.out.add(topic->description);
  for (const auto& [name, commands] : groups) {
    if (word == name || word == word::commands)
      request.say("help.group", {{"group", name}, {"list", join(commands, ", ")}});
  }
  help_on_command(request, word);
}

void change_setting(Request& request) {
  Settings& settings = request.profile.settings;
  Strings names;
  for (const SettingKind& kind : setting_kinds()) names.emplace_back(kind.name);
  if (request.words.empty()) {
    for (const std::string& name : names)
      request.out.extend(
          request.voice.say("set.brief", {{"name", name}, {"value", settings.get(name)}}));
    return;
  }
  const Strings matches = completions(respelled(request.words[0]), names);
  if (matches.empty())
    refuse_unknown(request, "none.setting", NounPhrase({request.words[0]}), names);
  const std::string& name = matches[request.choose(matches)];
  const SettingKind& kind = *std::ranges::find(setting_kinds(), name, &SettingKind::name);
  const Strings values(kind.values.begin(), kind.values.end());
  const std::string typed = request.words.size() > 1 ? respelled(request.words[1]) : "";
  const int number =
      typed == word::off ? 0 : parse_number(replace_all(typed, "%", "")).value_or(-1);
  const Strings fitting = typed.empty() ? Strings{} : completions(typed, values);
  if (values.empty() ? number < 0 || number > kind.most : fitting.empty()) {
    const Words choices = values.empty() ? request.voice.say("set.numbers", {{"most", kind.most}})
                                         : list_of({values.begin(), values.end()}, word::or_);
    request.refuse("set.choices",
                   {{"name", name}, {"value", settings.get(name)}, {"choices", choices}});
  }
  settings.chosen[name] =
      values.empty() ? std::to_string(number) : fitting[request.choose(fitting)];
  request.say("set.done", {{"name", name}, {"value", settings.get(name)}});
}

void define_alias(Request& request) {
  auto& aliases = request.profile.aliases;
  const Strings typed = split_words(request.text);
  if (typed.empty() && aliases.empty()) request.say("alias.none");
  const std::string name = typed.empty() ? "" : lowercase(typed[0]);
  if (typed.size() > 1) {
    if (!std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c); }) ||
        name.size() > limit::name_length)
      request.refuse("alias.bad_name", {{"most", static_cast<int>(limit::name_length)}});
    if (contains(reserved_words(), name) || parse_int(name) || parse_words(name + " x").size() != 2)
      request.refuse("alias.reserved", {{"name", name}});
    if (!aliases.contains(name) && count_of(aliases) >= limit::aliases)
      request.refuse("limit.aliases", {{"most", limit::aliases}});
    aliases[name] = join({typed.begin() + 1, typed.end()}, " ");
  } else if (!name.empty() && !aliases.contains(name)) {
    request.refuse("alias.unknown", {{"name", echo({name})}});
  }
  for (const auto& [alias, text] : aliases) {
    if (name.empty() || alias == name)
      request.say("alias.line", {{"name", alias}, {"text", as_sentence(text)}});
  }
}

void forget_alias(Request& request) {
  if (request.profile.aliases.erase(join(request.words, " ")) == 0)
    request.refuse("alias.unknown", {{"name", echo(request.words)}});
  request.say("alias.gone", {{"name", echo(request.words)}});
}

void ask_new_game(Request& request) {
  if (request.words.empty() || request.words[0] != word::game)
    request.refuse("unknown.command", {{"word", word::new_}});
  const Content& content = request.view.content();
  const Strings& callings = content.campaign.game->callings;
  Errand errand{Errand::Kind::new_game};
  for (const std::string& word : Strings(request.words.begin() + 1, request.words.end())) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), seed);
    if (error == std::errc{} && end == word.data() + word.size()) errand.seed = seed;
    if (errand.seed == seed || contains(words_of(word::seed, word::as, word::a, word::with), word))
      continue;
    NounPhrase phrase({word});
    const Strings matches = best_matches(
        phrase, callings, [](const std::string& name) { return std::vector{Noun::of(name)}; });
    if (matches.empty()) refuse_unknown(request, "none.calling", phrase, callings);
    errand.calling = &content.callings.named(matches[request.choose(matches)]);
  }
  if (request.profile.in_tutorial) request.refuse("tutorial.no_new_game");
  if (request.run.is_open() && !request.view.ending()) request.confirm("ask.new_game");
  request.errand = errand;
}

void toggle_tutorial(Request& request) {
  if (!request.profile.in_tutorial && !request.view.content().tutorial)
    request.refuse("tutorial.none");
  request.errand.kind =
      request.profile.in_tutorial ? Errand::Kind::leave_tutorial : Errand::Kind::tutorial;
}

}  // namespace

CommandGroup game_commands() {
  constexpr auto free = Command::Cost::free;
  constexpr auto question = Command::Cost::question;
  const auto no_question = [](Request& request) { request.say("ask.none"); };
  CommandGroup group{
      "game",
      {
          {"help", question, give_help},
          {"set", free, change_setting},
          {"again", question, [](Request& request) { request.say("again.none"); }},
          {"alias", free, define_alias},
          {"unalias", free, forget_alias},
          {"tutorial", free, toggle_tutorial},
          {"new", free, ask_new_game, true},
          {"save", question,
           [](Request& request) {
             request.say("save.needless");
             request.errand.kind = Errand::Kind::vouch_for_save;
           }},
          newcomer({"resume", free,
                    [](Request& request) { request.errand.kind = Errand::Kind::resume; }}),
          {"switch", question,
           [](Request& request) { request.errand.kind = Errand::Kind::switch_name; }},
          {"quit", question, [](Request& request) { request.errand.kind = Errand::Kind::quit; }},
          {"yes", question, no_question, true},
          {"no", question, no_question, true},
      }};
  for (const Command& command : hearing_commands()) group.commands.push_back(command);
  return group;
}

}  // namespace earshot
