#pragma once

#include "world/senses/view.hpp"

namespace earshot {

/// The sounds that the engine itself asks content for, by name.
enum class Signal : std::uint8_t {
  steps,
  creep,
  wade,
  stairs,
  way_on,
  way_down,
  explored,
  door_open,
  door_shut,
  unlock,
  crash,
  hit,
  stab,
  shot,
  spell,
  miss,
  badly_hurt,
  nearly_dead,
  kill,
  scuffle,
  hurt,
  wound,
  ailing,
  evade,
  brace,
  warning,
  peril,
  heartbeat,
  noticed,
  trap,
  toll,
  calm,
  death,
  win,
  found,
  take,
  gear,
  drink,
  reading,
  trade,
  heal,
  rest,
  level,
  creature,
  person,
  snore,
  noise
};
inline constexpr auto signal_names = words_of(
    "steps", "creep", "wade", "stairs", "way on", "way down", "explored", "door open", "door shut",
    "unlock", "crash", "hit", "stab", "shot", "spell", "miss", "badly hurt", "nearly dead", "kill",
    "scuffle", "hurt", "wound", "ailing", "evade", "brace", "warning", "peril", "heartbeat",
    "noticed", "trap", "toll", "calm", "death", "win", "found", "take", "gear", "drink", "reading",
    "trade", "heal", "rest", "level", "creature", "person", "snore", "noise");

/// Something to be heard: what, which way and how far. It holds only what the hero knows.
struct Cue {
  /// What GMCP and the page call it. It is empty for one that is only a sound.
  std::string_view kind;
  std::string name;
  std::optional<Direction> direction;
  /// Absent for a noise, which is heard from a direction only.
  std::optional<int> steps;
  /// The name of its sound, if it has one.
  std::string sound;
  /// It is the last to be left out of a turn with too many.
  bool grave = false;
};

/// Content's `own` sound is played in place of the signal, if it names one.
Cue cue_for(Signal signal, std::string_view kind = {}, std::string_view own = {});
/// The same, at a creature if the hero perceived it.
Cue cue_at(const View& view, const Actor& actor, Cue cue);
/// A monster's voice, as it appears.
Cue cue_of(const View& view, const Sighting& monster);
Cue cue_of(const Sound& sound);
std::optional<Cue> cue_of(const View& view, const Event& event);

}  // namespace earshot
