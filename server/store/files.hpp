#pragma once

#include <filesystem>
#include <functional>

#include "server/store/database.hpp"

// Copies of the saves. Each of these throws std::runtime_error with a whole sentence.

namespace earshot {

/// Makes a new private database, which has its name only once it is whole and on the disk.
void write_database(const std::filesystem::path& file, const std::function<void(Database&)>& fill);
/// The same, with all that `source` holds, page for page.
void copy_database(Database& source, const std::filesystem::path& file);

/// A free name among the copies that a data folder keeps unasked, with `what` and the time in it.
std::filesystem::path place_to_keep(const std::filesystem::path& folder, std::string_view what,
                                    std::string_view ending = ".db");

}  // namespace earshot
