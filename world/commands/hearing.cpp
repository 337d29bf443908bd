// Commands that fit the telling to the player's ear.

#include "world/commands/nouns.hpp"

namespace earshot {
namespace {

void set_verbosity(Request& request, Verbosity verbosity) {
  const std::string value(name_in(verbosity_names, verbosity));
  request.profile.settings.chosen["verbosity"] = value;
  request.say("set.done", {{"name", "verbosity"}, {"value", value}});
}

void change_silence(Request& request, bool silent) {
  Strings& silenced = request.profile.settings.silenced;
  Strings names;
  for (const std::string_view id : subject_names)
    names.push_back(request.voice.say("subject.", id));
  const bool every = request.words == Strings{word::all} || (!silent && request.words.empty());
  Strings chosen;
  for (const std::string& typed : every ? names : request.words) {
    const Strings matches = completions(typed, names);
    if (typed == word::and_) continue;
    if (matches.empty())
      request.refuse("silence.choices",
                     {{"list", list_of({names.begin(), names.end()}, word::or_)}});
    chosen.push_back(matches[request.choose(matches)]);
  }
  std::vector<Words> told;
  for (size_t index = 0; index < names.size(); ++index) {
    const std::string id(subject_names.at(index));
    if (contains(chosen, names[index])) std::erase(silenced, id);
    if (contains(chosen, names[index]) && silent) silenced.push_back(id);
    if (contains(silenced, id)) told.emplace_back(names[index]);
  }
  request.say(told.empty() ? "silence.none" : "silence.some", {{"list", list_of(told)}});
}

}  // namespace

std::vector<Command> hearing_commands() {
  using Takes = Command::Takes;
  constexpr auto free = Command::Cost::free;
  return {
      newcomer({"brief", free, Takes::nothing,
                [](Request& request) { set_verbosity(request, Verbosity::brief); }}),
      newcomer({"verbose", free, Takes::nothing,
                [](Request& request) {
                  const bool was_brief = request.voice.style.verbosity == Verbosity::brief;
                  set_verbosity(request, was_brief ? Verbosity::normal : Verbosity::full);
                }}),
      newcomer(
          {"silence", free, Takes::words, [](Request& request) { change_silence(request, true); }}),
      newcomer({"unsilence", free, Takes::words,
                [](Request& request) { change_silence(request, false); }}),
  };
}

}  // namespace earshot
