#include "world/telling/warnings.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/telling/happenings.hpp"

namespace earshot {
namespace {

Message name_sound(const Voice& voice, const Sound& sound) {
  if (sound.maker == nullptr)
    return !sound.text.empty() ? sound.text
                               : voice.say(sound.asleep ? "sound.asleep" : "sound.unnamed");
  const Noun noun = Noun::of(*sound.maker);
  Message who = voice.some(noun, sound.count);
  if (sound.count == 0) who = noun.plural();
  const std::string_view awake =
      sound.coming ? "sound.coming"
                   : name_in(words_of("sound.awake", "sound.awake", "sound.watch", "sound.patrol"),
                             sound.duty);
  return voice.say(sound.asleep ? "sound.sleepers" : awake, {{"who", who}});
}

Message name_prize(const Voice& voice, const Label& prize) {
  const Noun noun =
      prize.known ? Noun::of(*prize.kind) : Noun::of(voice.view.content().class_of(*prize.kind));
  if (prize.count > 1) return noun.plural();
  return voice.some(noun);
}

/// Where the new danger comes first, it is not lost in "3 monsters".
Message name_killers(const Voice& voice, const fact::Peril& peril) {
  const auto is_newest = [&](const auto& killer) { return killer.second.kind == peril.newest; };
  const auto fresh = static_cast<int>(std::ranges::count_if(peril.killers, is_newest));
  const int others = count_of(peril.killers) - fresh;
  if (!voice.style.danger_first || peril.newest == nullptr || others == 0)
    return name_cast(voice, peril.killers, 2, peril.unheard_of);
  return list_of(
      {Noun::of(*peril.newest).bare(fresh), Message(voice.say("where.more", {{"count", others}}))});
}

}  // namespace

Message tell(const Voice& voice, const fact::Peril& peril) {
  const Creature& hero = voice.view.hero();
  Speech line;
  line.extend(peril.killers.empty()
                  ? voice.say("turn.danger")
                  : voice.say("turn.peril", {{"who", name_killers(voice, peril)}}));
  line.extend(voice.say("turn.health", {{"health", hero.health}, {"most", hero.max_health}}));
  return line.line();
}

Message tell(const Voice& voice, const fact::Warning& warning) {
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
  const auto any_is = [&](auto test) {
    return std::ranges::any_of(warning.attacks,
                               [&](const auto& attack) { return test(*attack.first->power); });
  };
  if (!warning.escapes) {
    const bool waits = any_is([](const Power& power) { return power.aiming == Aiming::leading; });
    line.extend(voice.say(waits ? "power.leading" : "power.clear"));
  } else if (warning.escapes->empty() &&
             any_is([](const Power& power) { return power.aiming == Aiming::tracking; })) {
    line.extend(voice.say(
        any_is([&](const Power& power) { return !can_brace_for(voice.view.traits(), power); })
            ? "power.inescapable"
            : "power.tracking"));
  } else {
    line.extend(tell_escape(voice, *warning.escapes));
  }
  return line.line();
}

Message tell(const Voice& voice, const fact::Engulfed& engulfed) {
  return voice.say("cloud.escape", {{"what", Noun::of(*engulfed.cloud).counted()},
                                    {"ways", voice.any_of(engulfed.escapes)}});
}

Message tell_risks(const Voice& voice, const std::vector<Risk>& alike) {
  const Risk& risk = alike.front();
  constexpr auto harmful = words_of(
      "ask.harmful_step", "ask.wait_in", "ask.harmful_change", "ask.friend_left", "ask.ray_returns",
      "ask.blast_reaches", "ask.harms_you", "ask.attack_friend", "ask.strikes_friend",
      "ask.burster", "ask.bursts_on_friend", "ask.loses", "ask.sells_gear");
  std::string_view key = name_in(harmful, risk.kind);
  Slots slots;
  if (risk.hazard != nullptr) {
    const bool is_left = risk.kind == Risk::Kind::left_in;
    slots.emplace_back(
        "what", is_left ? Noun::of(*risk.hazard).definite() : Noun::of(*risk.hazard).counted());
    if (risk.hazard->danger == Danger::deadly && (is_left || risk.kind == Risk::Kind::steps_into))
      key = is_left ? "ask.deadly_change" : "ask.deadly_step";
  }
  Messages who;
  Messages things;
  for (const Risk& one : alike) {
    if (one.who != nullptr) add_once(who, the(*one.who));
    if (one.thing.kind != nullptr)
      add_once(things, voice.noun(one.thing).definite(one.thing.count));
  }
  const Message thing = list_of(things);
  slots.insert(slots.end(), {{"who", list_of(who)}, {"thing", thing}});
  slots.emplace_back("power", risk.power.empty() ? thing : Noun::of(risk.power).definite());
  return voice.say(key, slots);
}

Message tell_escape(const Voice& voice, const std::vector<Direction>& steps) {
  return steps.empty() ? voice.say("power.no_escape")
                       : voice.say("power.escape", {{"ways", voice.any_of(steps)}});
}

Messages name_each(const Voice& voice, std::vector<Sound> sounds) {
  // "A rat and an orc asleep" would seem to say that both sleep.
  std::ranges::stable_sort(sounds, {}, [](const Sound& sound) {
    return std::tuple(sound.maker != nullptr, !sound.asleep && sound.maker != nullptr,
                      !sound.coming);
  });
  Messages names;
  names.reserve(sounds.size());
  for (const Sound& sound : sounds) names.push_back(name_sound(voice, sound));
  return names;
}

Message name_sounds(const Voice& voice, const std::vector<Sound>& sounds) {
  constexpr size_t most_named = 3;
  Messages names = name_each(voice, sounds);
  names.resize(std::min(names.size(), most_named));
  if (sounds.size() > most_named) names.emplace_back(voice.say("sound.more"));
  return names.empty() ? voice.say("sound.silence") : list_of(names);
}

Speech tell_fork(const Voice& voice, const Fork& fork) {
  const auto letter = [&](Point door) {
    const KnownRoom& room = *voice.view.room();
    return voice.door_name(room, room.door_at(door).value_or(0));
  };
  const bool is_next_door = fork.onward && !fork.ways.empty();
  const Message guardian = fork.guardian ? name_sound(voice, *fork.guardian) : Message{};
  Speech speech;
  if (fork.guardian && !is_next_door) speech.add(voice.say("fork.guardian", {{"who", guardian}}));
  for (const auto& [door, sound, prize, is_deadly] : fork.ways) {
    Message threat = sound ? name_sound(voice, *sound) : voice.say("sound.silence");
    if (is_deadly) threat = voice.say("fork.deadly", {{"threat", threat}});
    Slots slots{{"letter", letter(door)}, {"threat", threat}};
    if (prize.kind != nullptr) slots.emplace_back("prize", name_prize(voice, prize));
    speech.add(voice.say(prize.kind != nullptr ? "fork.way" : "fork.bare_way", slots));
  }
  if (is_next_door && fork.guardian) {
    speech.add(voice.say("fork.lair", {{"letter", letter(*fork.onward)}, {"who", guardian}}));
  } else if (is_next_door) {
    speech.add(voice.say("fork.side", {{"letter", letter(*fork.onward)}}));
  }
  return speech;
}

Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key) {
  std::map<std::pair<size_t, Direction>, std::vector<Sound>> by_source;
  const KnownRoom* room = voice.view.room();
  for (const Sound& sound : sounds) {
    // The hero may have walked on since, and then the door has no letter.
    const auto door = sound.door && room != nullptr ? room->door_at(*sound.door) : std::nullopt;
    const bool elsewhere = sound.door && *sound.door != voice.view.here();
    const Direction way = elsewhere ? arc(voice.view.here(), *sound.door) : sound.way;
    by_source[{door.value_or(SIZE_MAX), door ? Direction::north : way}].push_back(sound);
  }
  Speech speech;
  for (const auto& [source, heard] : by_source) {
    const Message where =
        source.first == SIZE_MAX ? voice.toward(source.second)
        : voice.view.is_story()
            ? voice.toward(room->way_of(source.first))
            : voice.say("sound.door", {{"letter", voice.door_name(*room, source.first)}});
    speech.add(voice.say(key, {{"where", where}, {"list", list_of(name_each(voice, heard))}}));
  }
  return speech;
}

}  // namespace earshot
