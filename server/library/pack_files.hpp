#pragma once

#include "world/content/packs/pack.hpp"

namespace earshot {

/// A folder, a zip or one Lua file, with its manifest read. What is wrong with it is in its faults.
Pack read_pack(const std::filesystem::path& path, Pack::Standing standing);
/// What a folder of packs holds, in order of their names.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder);

}  // namespace earshot
