#pragma once

#include "world/save/save.hpp"

// Several parts in one blob: each key and then its bytes, each after its length in two bytes.

namespace earshot {

/// With the rest of a player's row, this much fits in a page of SQLite's.
inline constexpr size_t largest_bundle = 3700;

size_t bundled_size(std::string_view key, std::string_view bytes);
std::string bundle_up(const SaveParts& parts);
/// Damage is left for the parts' own checksums to find.
SaveParts unbundle(std::string_view bundle);

}  // namespace earshot
