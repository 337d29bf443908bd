// Help on commands, settings and subjects, and on what the hero has met.

#include "world/commands/dispatch.hpp"
#include "world/commands/nouns/nouns.hpp"

namespace earshot {
namespace {

/// Something that help has a word for.
struct Entry {
  Message name;
  Speech help;
};

Speech help_on(const Voice& voice, const Command& command) {
  Speech line{{voice.say("help.usage", {{"usage", voice.say("usage.", command.id)}})}};
  line.extend(voice.say("about.", command.id));
  Messages forms;
  for (const auto& form : voice.lexicon.tongue().vocabulary.list("also." + std::string(command.id)))
    forms.push_back(verbatim(form.word));
  constexpr size_t most_told = 5;
  forms.resize(std::min(forms.size(), most_told));
  if (!forms.empty())
    line.extend(voice.say("help.short_forms", {{"list", list_of(forms, Joint::commas)}}));
  return line;
}

Speech help_on(const Voice& voice, const Message& name, const Messages& sentences) {
  Speech line{{voice.say("help.usage", {{"usage", name}})}};
  for (const Message& sentence : sentences) line.extend(sentence);
  return line;
}

std::vector<Entry> group_entries(const Request& request) {
  std::vector<Entry> entries;
  const auto add = [&](std::string_view id, const Messages& names) {
    const Message name = request.voice.say("group.", id);
    entries.push_back(
        {name,
         {{request.voice.say("help.group",
                             {{"group", name}, {"list", list_of(names, Joint::commas)}})}}});
  };
  for (const CommandGroup& group : command_groups(request.is_wizard())) {
    Messages names;
    for (const Command& command : group.commands)
      names.push_back(request.voice.command(command.id));
    add(group.id, names);
  }
  Messages own;
  for (const ScriptedCommand& command : request.view.content().commands.all())
    own.push_back(verb_to_type(command.name));
  if (!own.empty()) add("extras", own);
  return entries;
}

Entry setting_entry(const Request& request, std::string_view id) {
  const Message name = request.voice.say("option.", id);
  Speech line{
      {request.voice.say("help.setting", {{"name", name}, {"value", request.voice.setting(id)}})}};
  line.extend(request.voice.say("setting.", id));
  return {name, line};
}

/// Subjects, groups, commands and settings. One word may have several.
std::vector<Entry> word_entries(const Request& request) {
  const Content& content = request.view.content();
  const Voice& voice = request.voice;
  std::vector<Entry> entries;
  for (const HelpTopic& topic : content.topics.all())
    entries.push_back({topic.name, {{topic.description}}});
  for (const Entry& group : group_entries(request))
    entries.insert(entries.end(), {group, {voice.term(Term::commands), group.help}});
  for (const ScriptedCommand& own : content.commands.all())
    entries.push_back(
        {verb_to_type(own.name),
         help_on(voice, verbatim(lowercase(voice.lexicon.word(own.usage))), {own.description})});
  for (const CommandForm& command : command_forms(request.is_wizard())) {
    if (content.commands.find(command.id) == nullptr)
      entries.push_back({voice.command(command.id), help_on(voice, command_named(command.id))});
  }
  for (const SettingKind& kind : setting_kinds())
    entries.push_back(setting_entry(request, kind.name));
  return entries;
}

/// Callings, abilities, statuses, the monsters that the hero has met and the things that the hero
/// knows.
bool help_on_definition(Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  const Content& content = view.content();
  using Known = std::pair<Noun, Messages>;
  std::vector<Known> known;
  for (const Calling& calling : content.callings.all())
    known.push_back({Noun::of(calling.spoken()), {calling.description}});
  for (const std::string& name : view.knowledge().met) {
    if (const MonsterKind* kind = content.monsters.find(name))
      known.push_back({Noun::of(*kind), {kind->trick, kind->description}});
  }
  for (const Item& item : view.hero().pack) {
    if (view.label(item).known) known.push_back({Noun::of(*item.kind), {item.kind->description}});
  }
  for (const Ability& ability : content.abilities.all()) {
    known.push_back({Noun::of(ability.spoken()), {ability.description}});
    if (ability.use && ability.use->cooldown > 1)
      known.back().second.push_back(
          request.voice.say("abilities.wait", {{"turns", ability.use->cooldown}}));
  }
  for (const StatusKind& status : content.statuses.all())
    known.push_back({Noun::of(status.spoken()), {status.description}});
  known = best_matches(request, phrase, known, std::mem_fn(&Known::first));
  if (known.empty() || phrase.words.empty()) return false;
  const auto [noun, sentences] =
      narrow(request, phrase, known, [](const Known& one) { return one.first.bare(); });
  request.out.add(help_on(request.voice, noun.bare(), sentences));
  return true;
}

/// By a whole word, or the start of one.
bool help_on_word(Request& request, const std::vector<Entry>& entries, const std::string& typed,
                  bool exactly) {
  const Lexicon& lexicon = request.voice.lexicon;
  Strings words;
  Messages names;
  for (const Entry& entry : entries) {
    const std::string word = lexicon.spelling(entry.name);
    if (contains(words, word) || !(exactly ? word == typed : word.starts_with(typed))) continue;
    words.push_back(word);
    names.push_back(entry.name);
  }
  const std::string word = words.empty() ? "" : words[request.choose(names)];
  for (const Entry& entry : entries) {
    if (lexicon.spelling(entry.name) == word) request.out.add(entry.help);
  }
  return !words.empty();
}

/// By a short form, another name for a subject, or another spelling of a setting.
bool help_on_other_name(Request& request, const NounPhrase& phrase) {
  const bool is_setting = phrase.size() > 1 && phrase.tokens[0].command == "set";
  for (const SettingKind& kind : setting_kinds()) {
    if (request.vocabulary().lists(
            "option." + std::string(kind.name),
            phrase.after(is_setting ? 1 : 0).first(is_setting ? 1 : 2).text()))
      request.out.add(setting_entry(request, kind.name).help);
  }
  const auto forms = command_forms(request.is_wizard());
  if (const std::string& id = phrase.tokens[0].command;
      phrase.size() == 1 && std::ranges::count(forms, id, &CommandForm::id) > 0)
    request.out.add(help_on(request.voice, command_named(id)));
  for (const HelpTopic& topic : request.view.content().topics.all()) {
    const Translation* translated =
        request.voice.lexicon.tongue().translation_of(topic.name, Use::text);
    const auto is_meant = [&](const std::string& alias) {
      Strings words = split_words(folded(alias));
      std::erase_if(words, [&](const std::string& word) {
        return request.vocabulary().gloss(word).terms.has(Term::filler);
      });
      return join(words, " ") == phrase.text();
    };
    if (request.out.lines.empty() &&
        std::ranges::any_of(translated != nullptr ? translated->aliases : topic.aliases, is_meant))
      request.out.add(topic.description);
  }
  return !request.out.lines.empty();
}

}  // namespace

void give_help(Request& request) {
  const Content& content = request.view.content();
  const NounPhrase phrase = request.nouns().without({Term::me, Term::on, Term::with, Term::about});
  if (phrase.empty()) {
    Messages subjects;
    if (request.view.has_dungeon() && request.view.is_story()) {
      for (const char* group : {"looking", "moving", "people", "things", "stories", "game"})
        subjects.push_back(request.voice.say("group.", group));
      return request.say("help.intro", {{"subjects", list_of(subjects, Joint::commas)}});
    }
    for (const Entry& group : group_entries(request)) subjects.push_back(group.name);
    for (const HelpTopic& topic : content.topics.all()) {
      const auto is_it = [&](const Message& name) {
        return request.voice.lexicon.spelling(name) == request.voice.lexicon.spelling(topic.name);
      };
      if (topic.listed && std::ranges::none_of(subjects, is_it)) subjects.emplace_back(topic.name);
    }
    subjects.push_back(request.voice.term(Term::subjects));
    return request.say("help.intro", {{"subjects", list_of(subjects, Joint::commas)}});
  }
  const std::vector<Entry> entries = word_entries(request);
  const std::string typed = phrase.text();
  if (help_on_word(request, entries, typed, true) || help_on_other_name(request, phrase)) return;
  if (phrase.is(Term::subjects))
    return request.say("help.subjects",
                       {{"subjects", list_of(messages_of(content.topics.names()), Joint::commas)}});
  const Verb verb = request.read(typed).verb;
  if (verb.kind == Verb::Kind::direction)
    return request.out.add(help_on(request.voice, command_named("step")));
  if ((phrase.size() == 1 && help_on_word(request, entries, typed, false)) ||
      help_on_definition(request, phrase))
    return;
  if (verb.kind == Verb::Kind::built_in)
    return request.out.add(help_on(request.voice, command_named(verb.id)));
  if (const std::string own = verb_of(content, phrase.tokens[0]);
      !own.empty() && phrase.size() == 1)
    return request.say("help.verb", {{"verb", verb_to_type(own)}});
  std::vector<Noun> names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.push_back(Noun::of(entry.name));
  refuse_unknown(request, "none.help", phrase, names);
}

}  // namespace earshot
