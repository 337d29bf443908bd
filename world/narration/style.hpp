#pragma once

#include "world/narration/settings.hpp"

namespace earshot {

/// All that the verbosity and the silenced subjects decide. Nothing else asks about them.
struct Style {
  /// Which form of each phrase is used.
  Verbosity verbosity = Verbosity::normal;
  /// A new danger opens a reply, before the story. In `look`, the place comes last.
  bool danger_first = false;
  /// A turn's nouns have no articles.
  bool clipped = false;
  /// A new room is told with its size, its doors and that it has no monsters.
  bool tells_layout = true;
  /// What is over and changed nothing more is told: a dead enemy's blows, a known item's name.
  bool tells_the_settled = true;
  /// Each leg of a walk, a known room as if it were new, and all that goes without saying.
  bool tells_all = false;
  Flags<Subject> silenced;
};

Style style_of(const Settings& settings);

}  // namespace earshot
