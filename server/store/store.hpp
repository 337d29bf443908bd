#pragma once

#include <span>

#include "server/store/checkpointer.hpp"
#include "world/save/save.hpp"

namespace earshot {

/// The game was committed by someone else since it was loaded.
struct StoreConflict : std::exception {};

struct StoredGame {
  SaveParts parts;
  /// 0 for a name that has never played.
  std::int64_t revision = 0;
};

struct Account {
  bool exists = false;
  /// A hash. Empty for a name that was made while passwords were off.
  std::string password;
};

/// Every player's save, in earshot.db.
class Store {
 public:
  /// Creates or migrates the database. Throws std::runtime_error with a whole sentence.
  explicit Store(const std::filesystem::path& folder);

  /// `player` is a name in its folded form. These throw DatabaseError.
  StoredGame load(std::string_view player);
  /// One transaction. Throws StoreConflict if the stored revision is no longer `revision`.
  void commit(std::string_view player, std::int64_t& revision, const SaveChanges& changes);
  Account account(std::string_view player);
  /// False if the name is taken.
  bool create_account(std::string_view player, std::string_view password_hash);
  /// Makes the name too, if it is new.
  void set_password(std::string_view player, std::string_view password_hash);
  /// A whole copy, safe to take while a server runs.
  void back_up(const std::filesystem::path& file);

 private:
  Database database_;
  Checkpointer checkpointer_;
};

/// Runs the steps that a database has not had yet, all or none. Its `user_version` counts them.
void migrate(Database& database, std::span<const char* const> steps);

}  // namespace earshot
