#pragma once

#include "world/narration/cues.hpp"

namespace earshot {

/// `danger` is an enemy that is awake and new, or a wound. `peril` may kill in the next round.
enum class Alarm : std::uint8_t { none, danger, peril };

/// What comes with a reply besides its words.
struct Signs {
  /// Those that have a kind, for clients with sounds of their own.
  std::vector<Cue> cues;
  /// To be played one after another.
  std::vector<Cue> sounds;
  /// An enemy appeared, or a big attack was announced.
  bool new_danger = false;
  Alarm alarm = Alarm::none;

  void add(const Signs& more) {
    cues.insert(cues.end(), more.cues.begin(), more.cues.end());
    sounds.insert(sounds.end(), more.sounds.begin(), more.sounds.end());
    new_danger = new_danger || more.new_danger;
    alarm = std::max(alarm, more.alarm);
  }
};

}  // namespace earshot
