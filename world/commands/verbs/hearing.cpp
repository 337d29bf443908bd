// Commands that fit the telling to the player's ear.

#include "world/commands/nouns/nouns.hpp"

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

/// The place in the lessons of the sound or the group that some words name.
size_t find_lesson(const Request& request, const std::vector<const SoundKind*>& lessons,
                   const Strings& words) {
  Strings names;
  for (const SoundKind* sound : lessons) {
    add_once(names, sound->group);
    add_once(names, sound->name);
  }
  NounPhrase phrase(words);
  const Strings matches = best_matches(
      phrase, names, [](const std::string& name) { return std::vector{Noun::of(name)}; });
  if (matches.empty()) refuse_unknown(request, "none.sound", phrase, names);
  const std::string typed = join(words, " ");
  const std::string& name = contains(names, typed) ? typed : matches[request.choose(matches)];
  const auto found = std::ranges::find_if(
      lessons, [&](const SoundKind* sound) { return sound->name == name || sound->group == name; });
  return static_cast<size_t>(found - lessons.begin());
}

void teach_sound(Request& request) {
  request.refuse_if_soundless();
  if (request.sounding() == Sounding::off) request.refuse("sounds.off");
  Strings groups;
  std::vector<const SoundKind*> lessons;
  for (const SoundKind& sound : request.view.content().sounds.all()) {
    add_once(groups, sound.group);
    lessons.push_back(&sound);
  }
  std::ranges::stable_sort(
      lessons, {}, [&](const SoundKind* sound) { return std::ranges::find(groups, sound->group); });
  if (lessons.empty()) request.refuse("choice.none");
  Strings words = request.words;
  const auto way =
      words.empty() ? std::nullopt : parse_direction({words.back()}, request.view.facing());
  if (way) words.pop_back();
  Recent& recent = request.recent;
  // A direction alone moves the last sound there.
  size_t index = recent.lesson - (way && recent.lesson > 0 ? 1 : 0);
  if (!words.empty()) index = find_lesson(request, lessons, words);
  index %= lessons.size();
  const SoundKind& sound = *lessons[index];
  request.sounds.push_back({.direction = way, .steps = 1, .sound = sound.name});
  request.say("sounds.lesson", {{"name", sound.name}});
  request.out.extend(sound.description);
  if (recent.lesson == 0)
    request.say("sounds.how", {{"list", list_of({groups.begin(), groups.end()}, word::or_)}});
  if (index + 1 == lessons.size()) request.say("sounds.last");
  recent.lesson = index + 1;
  recent.is_in_lesson = true;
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
      newcomer({"sounds", Command::Cost::question, Takes::words, teach_sound}),
  };
}

}  // namespace earshot
