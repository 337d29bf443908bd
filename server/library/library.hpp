#pragma once

#include "world/content/readers/loader.hpp"

namespace earshot {

/// The folder of the content that comes with the program, installed or not.
std::filesystem::path bundled_content();
/// The web page, installed beside that content or in the same source tree.
std::filesystem::path bundled_page();

/// The packs that always load, and then `extra`.
ContentPaths with_base_packs(const ContentPaths& extra);

/// Reads and loads the base packs and `extra`.
Loaded load_with_base(const ContentPaths& extra);

}  // namespace earshot
