// Commands that fit the telling to the player's ear.

#include "world/commands/nouns/nouns.hpp"

namespace earshot {
namespace {

void set_verbosity(Request& request, Verbosity verbosity) {
  const std::string value(name_in(verbosity_names, verbosity));
  request.profile.settings.chosen["verbosity"] = value;
  request.say("set.done", {{"name", request.voice.say("option.verbosity")},
                           {"value", request.voice.say("value.", value)}});
}

void change_silence(Request& request) {
  const bool silent = request.intent.is("silence");
  Strings& silenced = request.profile.settings.silenced;
  const Strings ids(subject_names.begin(), subject_names.end());
  const auto names_for = [&](const Strings& some) {
    Messages names;
    for (const std::string& id : ids) {
      if (contains(some, id)) names.push_back(request.voice.say("subject.", id));
    }
    return names;
  };
  Strings chosen = request.nouns().all || (!silent && request.nouns().empty()) ? ids : Strings{};
  for (const Token& word : request.nouns().without({Term::all, Term::and_}).tokens) {
    chosen.push_back(request.choose_id(word.text, "subject.", ids));
    if (chosen.back().empty())
      request.refuse("silence.choices", {{"list", list_of(names_for(ids), Joint::any)}});
  }
  for (const std::string& id : chosen)
    silent ? add_once(silenced, id) : void(std::erase(silenced, id));
  const Messages told = names_for(silenced);
  request.say(told.empty() ? "silence.none" : "silence.some", {{"list", list_of(told)}});
}

/// The place in the lessons of the sound or the group that some words name.
size_t find_lesson(const Request& request, const std::vector<const SoundKind*>& lessons,
                   const NounPhrase& phrase) {
  Strings names;
  for (const SoundKind* sound : lessons) {
    add_once(names, sound->group);
    add_once(names, sound->name);
  }
  const std::string name = pick_name(request, phrase, names, "none.sound");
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
  NounPhrase words = request.nouns();
  const auto way = words.after(words.size() - 1).direction(request.view.facing());
  if (way) words = words.first(words.size() - 1);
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
    request.say("sounds.how", {{"list", list_of(messages_of(groups), Joint::any)}});
  if (index + 1 == lessons.size()) request.say("sounds.last");
  recent.lesson = index + 1;
  recent.is_in_lesson = true;
}

}  // namespace

std::vector<Command> hearing_commands() {
  using Takes = Command::Takes;
  constexpr auto free = Command::Cost::free;
  return {
      {"brief", free, Takes::nothing,
       [](Request& request) { set_verbosity(request, Verbosity::brief); }},
      {"verbose", free, Takes::nothing,
       [](Request& request) {
         const bool was_brief = request.voice.style.verbosity == Verbosity::brief;
         set_verbosity(request, was_brief ? Verbosity::normal : Verbosity::full);
       }},
      {"silence", free, Takes::words, change_silence},
      {"unsilence", free, Takes::words, change_silence},
      {"sounds", Command::Cost::question, Takes::words, teach_sound},
  };
}

}  // namespace earshot
