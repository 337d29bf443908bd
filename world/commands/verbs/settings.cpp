// Commands about the game itself: settings, aliases and leaving.

#include "world/commands/menus/menus.hpp"
#include "world/commands/nouns/nouns.hpp"
#include "world/commands/verbs/starting.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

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
  Strings matches = completions(respelled(request.words[0]), names);
  if (matches.size() > 1)
    std::erase_if(matches, [](const std::string& name) { return kind_of_setting(name).yields; });
  if (matches.empty())
    refuse_unknown(request, "none.setting", NounPhrase({request.words[0]}), names);
  const std::string& name = matches[request.choose(matches)];
  const SettingKind& kind = kind_of_setting(name);
  const Strings values(kind.values.begin(), kind.values.end());
  const std::string typed = request.words.size() > 1 ? respelled(request.words[1]) : "";
  if (request.words.size() > 2 && request.words[2] != word::percent)
    request.refuse_unused({request.words.begin() + 2, request.words.end()});
  const int number =
      typed == word::off ? 0 : parse_number(replace_all(typed, "%", "")).value_or(-1);
  const Strings fitting = typed.empty() ? Strings{} : completions(typed, values);
  if (values.empty() ? number < 0 || number > kind.most : fitting.empty()) {
    const Words choices = values.empty() ? request.voice.say("set.numbers", {{"most", kind.most}})
                                         : list_of({values.begin(), values.end()}, word::or_);
    request.refuse("set.choices",
                   {{"name", name}, {"value", settings.get(name)}, {"choices", choices}});
  }
  const std::string value =
      values.empty() ? std::to_string(number) : fitting[request.choose(fitting)];
  if (name == "sounds" && value == "replace") request.refuse_if_soundless();
  settings.chosen[name] = value;
  request.say("set.done", {{"name", name}, {"value", value}});
  if (request.client.is_page && contains(words_of("color", "prompt", "wrap", "msp"), name))
    request.out.extend(request.voice.say("set.not_on_page"));
  if (name == "volume" && request.sounding() != Sounding::off)
    request.sounds.push_back(cue_for(Signal::found));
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
    if (contains(reserved_words(request.view.content()), name) || parse_int(name) ||
        parse_words(name + " x").size() != 2)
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

void explain_undo(Request& request) {
  request.say(request.profile.settings.chose("mode", "gentle") ? "undo.gentle" : "undo.final");
}

void toggle_tutorial(Request& request) {
  if (!request.profile.in_tutorial && !request.view.content().tutorial)
    request.refuse("tutorial.none");
  request.handoff.kind =
      request.profile.in_tutorial ? Handoff::Kind::leave_tutorial : Handoff::Kind::tutorial;
}

void ask_for_password(Request& request) {
  if (!request.words.empty()) request.say("password.shown");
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
          newcomer({"actions", question, Takes::words, offer_menu}),
          {"again", question, Takes::nothing, [](Request& request) { request.say("again.none"); }},
          {"alias", free, Takes::text, define_alias},
          {"unalias", free, Takes::words, forget_alias},
          {"tutorial", free, Takes::nothing, toggle_tutorial},
          {"new", free, Takes::words, ask_new_game, true},
          newcomer({"restart", free, Takes::nothing, explain_restart}),
          newcomer({"undo", question, Takes::nothing, explain_undo}),
          {"save", question, Takes::nothing,
           [](Request& request) {
             request.say("save.needless");
             request.handoff.kind = Handoff::Kind::vouch_for_save;
           }},
          newcomer({"resume", free, Takes::nothing,
                    [](Request& request) { request.handoff.kind = Handoff::Kind::resume; }}),
          {"switch", question, Takes::nothing,
           [](Request& request) { request.handoff.kind = Handoff::Kind::switch_name; }, true},
          newcomer({"password", question, Takes::text, ask_for_password}),
          {"quit", question, Takes::nothing,
           [](Request& request) { request.handoff.kind = Handoff::Kind::quit; }, true},
          {"yes", question, Takes::nothing, no_question, true},
          {"no", question, Takes::nothing, no_question, true},
      }};
  for (const Command& command : hearing_commands()) group.commands.push_back(command);
  return group;
}

}  // namespace earshot
