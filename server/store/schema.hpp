#pragma once

#include <span>

#include "server/store/database.hpp"

namespace earshot {

/// Runs the steps that a database has not had yet, all or none. Its `user_version` counts them.
void migrate(Database& database, std::span<const char* const> steps);

/// Throws std::runtime_error, with a whole sentence that names `file`, if a newer Earshot made it.
void refuse_if_newer(Database& database, const std::filesystem::path& file);

/// Brings a database, which may be empty, to today's format.
void make_current(Database& database);

}  // namespace earshot
