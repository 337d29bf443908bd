#include "world/language/warnings.hpp"

#include "world/language/happenings.hpp"

namespace earshot {

std::string tell(const Voice& voice, const fact::Peril& peril) {
  const Creature& hero = voice.view.hero();
  Speech line;
  line.extend(peril.killers.empty()
                  ? voice.say("turn.danger")
                  : voice.say("turn.peril",
                              {{"who", name_cast(voice, peril.killers, 2, peril.unheard_of)}}));
  line.extend(voice.say("turn.health", {{"health", hero.health}, {"most", hero.max_health}}));
  return line.line();
}

std::string tell(const Voice& voice, const fact::Warning& warning) {
  Speech line;
  int count = 0;
  for (const auto& [first, alike, again] : warning.attacks) {
    count += alike;
    if (warning.counted) continue;
    const Actor& user = first->user;
    const std::string& power = first->power->name;
    line.extend(voice.say(
        again ? "power.readied_again" : "power.readied",
        {{"who", user.kind != nullptr && voice.style.clipped ? Noun::of(*user.kind).bare(alike)
                                                             : voice.actor(user, alike)},
         {"power", power.empty() ? voice.say("power.unnamed") : power}}));
  }
  if (warning.counted) line.extend(voice.say("power.readied_many", {{"count", count}}));
  line.extend(warning.escapes ? tell_escape(voice, *warning.escapes) : voice.say("power.clear"));
  return line.line();
}

std::string tell(const Voice& voice, const fact::Engulfed& engulfed) {
  return voice.say("cloud.escape", {{"what", Noun::of(*engulfed.cloud).counted()},
                                    {"ways", voice.any_of(engulfed.escapes)}});
}

std::string tell_escape(const Voice& voice, const std::vector<Direction>& steps) {
  return steps.empty() ? voice.say("power.no_escape")
                       : voice.say("power.escape", {{"ways", voice.any_of(steps)}});
}

Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key) {
  std::map<std::pair<size_t, Direction>, std::vector<Words>> by_source;
  const KnownRoom* room = voice.view.room();
  for (const Sound& sound : sounds) {
    const std::string unnamed = voice.say(sound.asleep ? "sound.asleep" : "sound.unnamed");
    // The hero may have walked on since, and then the door has no letter.
    const auto door = sound.door && room != nullptr ? room->door_at(*sound.door) : std::nullopt;
    const bool elsewhere = sound.door && *sound.door != voice.view.here();
    const Direction way = elsewhere ? arc(voice.view.here(), *sound.door) : sound.way;
    by_source[{door.value_or(SIZE_MAX), door ? Direction::north : way}]
        .emplace_back(sound.text.empty() ? unnamed : sound.text);
  }
  Speech speech;
  for (const auto& [source, heard] : by_source) {
    const Words where =
        source.first == SIZE_MAX
            ? voice.toward(source.second)
            : voice.say("sound.door",
                        {{"letter", voice.door_name(*room, source.first)}});
    speech.add(voice.say(key, {{"where", where}, {"list", list_of(heard)}}));
  }
  return speech;
}

}  // namespace earshot
