#pragma once

#include <filesystem>
#include <functional>

namespace earshot {

/// Makes a new private file, which has its name only once it is whole and on the disk. `write` is
/// given an empty file to fill. Throws std::runtime_error with a whole sentence.
void write_whole(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write);

}  // namespace earshot
