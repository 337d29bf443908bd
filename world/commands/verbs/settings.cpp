// Commands about the game itself: settings, aliases and leaving.

#include "world/commands/menus/composing.hpp"
#include "world/commands/menus/menus.hpp"
#include "world/commands/nouns/nouns.hpp"
#include "world/commands/verbs/starting.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

/// By its code, or any of its names.
void change_language(Request& request, const NounPhrase& said) {
  const Content& content = request.view.content();
  const Tongue* tongue = content.tongue_called(said.text());
  Slots slots{
      {"name", request.voice.say("option.language")},
      {"value", tongue != nullptr ? verbatim(tongue->name()) : request.voice.setting("language")}};
  if (tongue == nullptr) {
    slots.emplace_back("choices", list_of(request.voice.languages(), Joint::any));
    request.refuse("set.choices", slots);
  }
  request.profile.settings.chosen["language"] = tongue->code;
  request.say("set.done", slots);
}

void change_setting(Request& request) {
  Settings& settings = request.profile.settings;
  const Voice& voice = request.voice;
  const NounPhrase said = request.nouns();
  const auto slots_for = [&](std::string_view id) {
    return Slots{{"name", voice.say("option.", id)}, {"value", voice.setting(id)}};
  };
  Strings ids;
  std::vector<Noun> names;
  for (const SettingKind& kind : setting_kinds()) {
    ids.emplace_back(kind.name);
    names.push_back(Noun::of(voice.say("option.", kind.name)));
    if (said.empty()) request.out.extend(voice.say("set.brief", slots_for(kind.name)));
  }
  if (said.empty()) return;
  const std::string name = request.choose_id(said.tokens[0].text, "option.", ids);
  if (name.empty()) refuse_unknown(request, "none.setting", said.first(1), names);
  if (name == "language") return change_language(request, said.after(1));
  request.refuse_unused(said.after(2).without({Term::percent}));
  const SettingKind& kind = kind_of_setting(name);
  const Token typed = said.size() > 1 ? said.tokens[1] : Token{};
  std::string value =
      typed.text.empty()
          ? ""
          : request.choose_id(typed.text, "value.", {kind.values.begin(), kind.values.end()});
  const int number = typed.is(Term::off)
                         ? 0
                         : (typed.is(Term::percent) ? typed.figure : typed.number).value_or(-1);
  if (kind.values.empty() && number >= 0 && number <= kind.most) value = std::to_string(number);
  if (value.empty()) {
    Messages choices;
    for (const std::string_view id : kind.values) choices.push_back(voice.say("value.", id));
    Slots slots = slots_for(name);
    slots.emplace_back("choices", choices.empty() ? voice.say("set.numbers", {{"most", kind.most}})
                                                  : list_of(choices, Joint::any));
    request.refuse("set.choices", slots);
  }
  if (name == "sounds" && value == "replace") request.refuse_if_soundless();
  settings.chosen[name] = value;
  request.say("set.done", slots_for(name));
  if (request.client.is_page &&
      contains(words_of("color", "prompt", "wrap", "msp", "charset"), name))
    request.out.extend(request.voice.say("set.not_on_page"));
  if (name == "volume" && request.sounding() != Sounding::off)
    request.sounds.push_back(cue_for(Signal::found));
}

void define_alias(Request& request) {
  auto& aliases = request.profile.aliases;
  const Strings typed = split_words(request.intent.text);
  if (typed.empty() && aliases.empty()) request.say("alias.none");
  const std::string name = typed.empty() ? "" : folded(typed[0]);
  if (typed.size() > 1) {
    if (!std::ranges::all_of(
            name, [](char c) { return is_letter(c) || is_digit(c) || !is_ascii({&c, 1}); }) ||
        name.size() > limit::name_length)
      request.refuse("alias.bad_name", {{"most", static_cast<int>(limit::name_length)}});
    if (request.vocabulary().is_fixed(name) || parse_int(name) ||
        request.vocabulary().gloss(name).terms.has(Term::filler))
      request.refuse("alias.reserved", {{"name", verbatim(name)}});
    if (!aliases.contains(name) && count_of(aliases) >= limit::aliases)
      request.refuse("limit.aliases", {{"most", limit::aliases}});
    aliases[name] = join({typed.begin() + 1, typed.end()}, " ");
  } else if (!name.empty() && !aliases.contains(name)) {
    request.refuse("alias.unknown", {{"name", request.nouns().echo()}});
  }
  for (const auto& [alias, text] : aliases) {
    if (name.empty() || alias == name)
      request.say("alias.line", {{"name", verbatim(alias)}, {"text", verbatim(as_sentence(text))}});
  }
}

void forget_alias(Request& request) {
  if (request.profile.aliases.erase(request.nouns().text()) == 0)
    request.refuse("alias.unknown", {{"name", request.nouns().echo()}});
  request.say("alias.gone", {{"name", request.nouns().echo()}});
}

void ask_to_undo(Request& request) {
  if (request.view.is_story()) {
    request.handoff.kind = Handoff::Kind::undo;
    return;
  }
  request.say(request.profile.settings.chose("mode", "gentle") ? "undo.gentle" : "undo.final");
}

void toggle_tutorial(Request& request) {
  if (!request.profile.in_tutorial && request.library.find(tutorial_name) == nullptr)
    request.refuse("tutorial.none");
  request.handoff.kind =
      request.profile.in_tutorial ? Handoff::Kind::leave_tutorial : Handoff::Kind::tutorial;
}

void ask_for_password(Request& request) {
  if (!request.intent.text.empty()) request.say("password.shown");
  request.handoff.kind = Handoff::Kind::change_password;
}

}  // namespace

CommandGroup game_commands() {
  using Takes = Command::Takes;
  constexpr auto free = Command::Cost::free;
  constexpr auto question = Command::Cost::question;
  const auto no_question = [](Request& request) { request.say("ask.none"); };
  CommandGroup group{
      "game",
      {
          {"help", question, Takes::words, give_help},
          {"set", free, Takes::words, change_setting},
          {"actions", question, Takes::words, offer_menu},
          minor_command("compose", question, Takes::text, compose_command),
          minor_command("transcript", question, Takes::nothing,
                        [](Request& request) { request.handoff.kind = Handoff::Kind::transcript; }),
          {"again", question, Takes::nothing, [](Request& request) { request.say("again.none"); }},
          {"alias", free, Takes::text, define_alias},
          {"unalias", free, Takes::words, forget_alias},
          {"tutorial", free, Takes::nothing, toggle_tutorial},
          {"new", free, Takes::words, ask_new_game},
          minor_command("games", question, Takes::nothing, list_games),
          minor_command("play", free, Takes::words, play_game),
          {"restart", free, Takes::nothing, explain_restart},
          {"undo", question, Takes::nothing, ask_to_undo},
          {"save", question, Takes::nothing,
           [](Request& request) {
             request.say("save.needless");
             request.handoff.kind = Handoff::Kind::vouch_for_save;
           }},
          {"resume", free, Takes::nothing,
           [](Request& request) { request.handoff.kind = Handoff::Kind::resume; }},
          {"switch", question, Takes::nothing,
           [](Request& request) { request.handoff.kind = Handoff::Kind::switch_name; }},
          {"password", question, Takes::text, ask_for_password},
          {"quit", question, Takes::nothing,
           [](Request& request) { request.handoff.kind = Handoff::Kind::quit; }},
          {"yes", question, Takes::nothing, no_question},
          {"no", question, Takes::nothing, no_question},
      }};
  append(group.commands, run_commands());
  append(group.commands, hearing_commands());
  return group;
}

}  // namespace earshot
