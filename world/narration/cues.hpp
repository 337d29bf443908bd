#pragma once

#include "world/senses/view.hpp"

namespace earshot {

/// An event for a sound pack: what kind, which way and how far. It holds only what the hero knows.
struct Cue {
  std::string_view kind;
  std::string name;
  std::optional<Direction> direction;
  /// Absent for a sound, which is heard from a direction only.
  std::optional<int> steps;
};

/// Of one kind, at a creature if the hero perceived it.
Cue cue_at(const View& view, std::string_view kind, const Actor& actor);
std::optional<Cue> cue_of(const View& view, const Event& event);

}  // namespace earshot
