#pragma once

#include "server/sound/clip.hpp"
#include "world/content/model/sounds.hpp"

namespace earshot {

/// Raise it with any change to how a sound comes out, since clients keep files by name for good.
inline constexpr int rendering_revision = 1;
inline constexpr int bed_milliseconds = 8'000;

/// The same recipe always gives the same samples. What a bed has past its end goes round to its
/// start, so that it loops with no seam.
Clip synthesize(const SoundKind& sound);

}  // namespace earshot
