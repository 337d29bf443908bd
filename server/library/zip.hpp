#pragma once

#include "world/content/model/source.hpp"

namespace earshot {

/// All of a zip's files, in memory. Nothing is ever written out. Throws std::runtime_error with a
/// sentence on why not.
Archive read_zip(const std::filesystem::path& file);

}  // namespace earshot
