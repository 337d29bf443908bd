#include "world/commands/request.hpp"

#include "world/telling/people.hpp"
#include "world/telling/warnings.hpp"

namespace earshot {

void Recent::note(const Sighting& named) {
  monster = by_pronoun.at(static_cast<size_t>(named.kind->pronoun)) = named.id;
  item_was_last = false;
}

void Recent::note(std::vector<const ItemKind*> named) {
  items = std::move(named);
  item_was_last = true;
}

bool Recent::allows(const NounPhrase& phrase, const ItemKind* kind) const {
  if (phrase.pronoun == Term::it) return !items.empty() && items.back() == kind;
  return !phrase.pronoun || (phrase.pronoun == Term::them && contains(items, kind));
}

size_t Request::choose(const Messages& options, std::string_view question) const {
  if (options.size() == 1) return 0;
  const auto picked = std::ranges::find_first_of(options, answers.picked);
  if (picked != options.end()) return static_cast<size_t>(picked - options.begin());
  throw Interruption{voice.say(question, {{"options", tell_options(voice, options)}}), options};
}

std::string Request::choose_id(const std::string& word, const std::string& prefix,
                               const Strings& ids) const {
  const Strings meant = vocabulary().ids_for(word, prefix, ids);
  Messages names;
  for (const std::string& id : meant) names.push_back(voice.say(prefix, id));
  return meant.empty() ? "" : meant[choose(names)];
}

void Request::confirm(const Message& question) const {
  if (!contains(answers.confirmed, question)) throw Interruption{question, {}, true};
}

void Request::weigh(std::span<const Action> actions) const {
  std::map<Risk::Kind, std::vector<Risk>> by_kind;
  for (Risk& risk : foresee(view, actions).risks) by_kind[risk.kind].push_back(std::move(risk));
  // A story's people are fought only where its author has them angered.
  for (const Risk::Kind kind : {Risk::Kind::attacks_friend, Risk::Kind::strikes_friend}) {
    if (view.is_story() && by_kind.contains(kind))
      refuse("sense.hands_off", {{"thing", the(*by_kind.at(kind).front().who)}});
  }
  // One who would be left in the lava is not asked about the things too.
  if (by_kind.contains(Risk::Kind::left_in)) by_kind.erase(Risk::Kind::loses);
  for (const auto& [kind, alike] : by_kind) confirm(tell_risks(voice, alike));
}

void Request::act(const Action& action) {
  weigh(action);
  controls.act(action);
}

Direction Request::compass_direction() const {
  const auto way = direction();
  if (!way || !on_compass(*way))
    prompt(nouns().empty() ? Interruption::Prompt::place : Interruption::Prompt::none,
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

NounPhrase Request::meaningful() const {
  std::vector<Token> kept = nouns().tokens;
  std::erase_if(kept, [&](const Token& token) {
    return token.is(Term::idle) || vocabulary().lists("idle." + intent.verb.id, token.text);
  });
  return NounPhrase(std::move(kept));
}

Message Request::verb() const {
  return intent.verb.kind == Verb::Kind::built_in ? voice.command(intent.verb.id)
                                                  : verb_to_type(intent.verb.id);
}

void Request::refuse_unused(const NounPhrase& unused) const {
  if (!unused.empty()) refuse("unused.words", {{"command", verb()}, {"what", unused.echo()}});
}

void Request::refuse_zero(const NounPhrase& phrase) const {
  for (const Token& token : phrase.tokens) {
    if (token.number == 0 || token.ordinal == 0 || parse_int(token.text).value_or(0) < 0)
      refuse("none.zero");
  }
}

std::optional<int> Request::lone_number() const {
  const NounPhrase rest = meaningful();
  const auto number = rest.first(1).number();
  refuse_unused(rest.after(number ? 1 : 0));
  return number;
}

bool Request::wants_all() const {
  refuse_unused(meaningful().without({Term::all}));
  return nouns().all;
}

std::span<const CommandGroup> command_groups(bool wizard) {
  static const std::vector groups{looking_commands(),  finding_commands(), moving_commands(),
                                  fighting_commands(), stealth_commands(), learning_commands(),
                                  people_commands(),   item_commands(),    aiming_commands(),
                                  story_commands(),    knowing_commands(), game_commands(),
                                  wizard_commands()};
  return {groups.data(), groups.size() - (wizard ? 0 : 1)};
}

std::span<const CommandForm> command_forms(bool wizard) {
  static const auto forms = [] {
    std::vector<CommandForm> all;
    for (const CommandGroup& group : command_groups(true))
      all.insert(all.end(), group.commands.begin(), group.commands.end());
    return all;
  }();
  return {forms.data(), forms.size() - (wizard ? 0 : command_groups(true).back().commands.size())};
}

const Command& command_named(std::string_view id) {
  for (const CommandGroup& group : command_groups(true)) {
    const auto found = std::ranges::find(group.commands, id, &Command::id);
    if (found != group.commands.end()) return *found;
  }
  throw std::logic_error("there is no command " + std::string(id));
}

}  // namespace earshot
