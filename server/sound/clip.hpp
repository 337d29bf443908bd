#pragma once

#include <string>
#include <vector>

#include "world/map/geometry.hpp"

namespace earshot {

/// Samples from -1 to 1. With two channels, left and right take turns.
struct Clip {
  int rate = 0;
  int channels = 1;
  std::vector<float> samples;
};

/// Any form that libsndfile reads, mixed to one channel. Throws std::runtime_error with a clause on
/// why not.
Clip read_clip(std::string_view bytes, int most_seconds);

/// Brings its loudest tenth of a second to the usual loudness times `volume`, as far as leaves room
/// for another sound on top.
void level(Clip& clip, double volume);

/// In stereo, after some silence. West is left and east is right. Two ears cannot tell ahead from
/// behind, so north is higher and south is lower.
Clip placed(const Clip& mono, std::optional<Direction> way, int milliseconds_late);

/// As a 16-bit WAV file, which every client plays.
std::string wav_of(const Clip& clip);

}  // namespace earshot
