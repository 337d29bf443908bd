#pragma once

#include <span>

#include "server/store/database.hpp"

namespace earshot {

using SchemaStep = void (*)(Database&);

/// Runs the steps that a database has not had yet, all or none. Its `user_version` counts them.
void migrate(Database& database, std::span<const SchemaStep> steps);

/// Throws std::runtime_error, with a whole sentence that names `file`, if a newer Earshot made it.
void refuse_if_newer(Database& database, const std::filesystem::path& file);

/// Brings a database, which may be empty, to today's format.
void make_current(Database& database);

/// The same for a data folder's own file, of which it first keeps a copy. Throws DatabaseError, or
/// std::runtime_error with a whole sentence.
void upgrade(const std::filesystem::path& file);

}  // namespace earshot
