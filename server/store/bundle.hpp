#pragma once

#include "world/save/save.hpp"

// Several parts in one blob: each key and then its bytes, each after its length in two bytes.

namespace earshot {

/// With the rest of a player's row, this much fits in a page of SQLite's.
inline constexpr size_t largest_bundle = 3700;

struct Division {
  /// For the player's row.
  std::string bundle;
  /// What is left to do in the table of parts.
  SaveChanges others;
};
/// Bundles as many as fit of the parts that have changed, and then of those bundled before.
Division divide(std::string_view recent, const SaveChanges& changes);
/// Damage is left for the parts' own checksums to find.
SaveParts unbundle(std::string_view bundle);

}  // namespace earshot
