#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

namespace earshot {

/// A database holds password hashes, so a new one is for its owner alone, and SQLite gives its log
/// the same mode. If the file cannot be made, opening it will say why.
void create_private(const std::filesystem::path& file);

/// Tells one file from another that has taken its name. Nothing, if no file has the name.
std::optional<std::uint64_t> identity_of(const std::filesystem::path& file);

/// Makes a new private file, which has its name only once it is whole and on the disk. `write` is
/// given an empty file to fill. Throws std::runtime_error with a whole sentence.
void write_whole(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write);

}  // namespace earshot
