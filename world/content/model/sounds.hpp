#pragma once

#include "world/content/model/definitions.hpp"

// Sounds, as recipes or as files. The server renders them.

namespace earshot {

enum class Wave : std::uint8_t { sine, soft, hollow, reed, pluck, bell, wood, noise };
inline constexpr auto wave_names =
    words_of("sine", "soft", "hollow", "reed", "pluck", "bell", "wood", "noise");

/// One note or breath of a sound. Times are in milliseconds, and pitches in hertz.
struct SoundPart {
  Wave wave = Wave::sine;
  int at = 0;
  int length = 0;
  int pitch = 0;
  /// The pitch that it has slid to by its end.
  int to = 0;
  int level = 0;
  int rise = 0;
  /// How fast it dies away. With 0 it holds, and only fades at its end.
  int damping = 0;
  /// Of noise: its band, in percent of its pitch.
  int width = 0;
  /// The pitch that a throat or a body would strengthen, if any.
  int formant = 0;
  /// How often in a second its loudness beats, and its pitch wobbles.
  int flutter = 0;
  int waver = 0;
  int times = 0;
  int every = 0;
  /// How far each repeat may stray in time, pitch and level, in percent.
  int scatter = 0;
};

struct SoundKind : Definition {
  /// The lesson of `sounds` that it is in.
  std::string group;
  std::vector<SoundPart> parts;
  /// As the author wrote it, from the folder of the Lua file.
  std::string file;
  /// It is a bed, which plays round and round.
  bool loops = false;
  /// In percent of the usual, to which every sound is first brought.
  int volume = 100;
};

}  // namespace earshot
