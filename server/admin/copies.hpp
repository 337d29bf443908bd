#pragma once

#include "server/store/store.hpp"

// Backups and exports, which are databases of the same form as earshot.db.

namespace earshot::admin {

/// In memory and of today's format, so that the file is never changed. Throws DatabaseError if it
/// is damaged or holds no saves, and std::runtime_error if it is missing or too new.
Database read_copy(const std::filesystem::path& file);
/// Throws std::runtime_error with a whole sentence.
void write_export(const StoredGame& game, const std::filesystem::path& file);

/// A sentence on what is wrong with the file itself, as SQLite finds it. Throws DatabaseError.
Strings damage_to_file(Database& copy);
/// A sentence for each player whose save is damaged.
Strings damage_to_players(Database& copy);

}  // namespace earshot::admin
