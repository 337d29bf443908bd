#pragma once

#include "server/platform/folder_watch.hpp"
#include "server/store/checkpointer.hpp"
#include "world/save/save.hpp"

namespace earshot {

/// The name was changed by someone else since it was loaded.
struct StoreConflict : std::exception {};

/// A name, as it stood when it was read.
struct Account {
  /// In its folded form.
  std::string name;
  bool exists = false;
  /// A hash. Empty for a name that was made while passwords were off.
  std::string password;
  /// Counts the commits.
  std::int64_t revision = 0;
  /// A random number. The operator changes it to put off whoever logged in under the old one.
  std::int64_t ticket = 0;
  /// The time of the last commit, or 0 if that is not known.
  std::int64_t played = 0;
  /// A bundle of the parts that were written last, which outrank those in the table of parts. It is
  /// in the player's own row, so that most turns write one page, not four or five.
  std::string recent;
  /// SQLite's number for that row, which spares each turn a search of the names.
  std::int64_t row = 0;
};

struct StoredGame {
  Account account;
  SaveParts parts;
};

// These read any database of today's format, and throw DatabaseError.
Account read_account(Database& database, std::string_view name);
StoredGame read_game(Database& database, std::string_view name);
Strings read_names(Database& database);
/// Adds a player, whole. False if the name is taken.
bool write_game(Database& database, const StoredGame& game);

std::filesystem::path database_file(const std::filesystem::path& folder);

/// Every player's save, in earshot.db.
class Store {
 public:
  /// Creates or migrates the database. Throws std::runtime_error with a whole sentence.
  explicit Store(const std::filesystem::path& folder);

  /// Throws std::runtime_error, with a whole sentence, if no turn could be saved.
  void prove_writable();
  /// From now on, another program's lock throws DatabaseBusy at once. `changed_elsewhere` must then
  /// be asked often, since a commit leaves a read open, which other programs' checkpoints wait for.
  void never_wait() { database_.never_wait(); }

  // The rest throw DatabaseError. Names are in their folded form.

  /// Throws if the files have been deleted or replaced. What is written to them then is lost.
  void verify();
  /// Whether another program has written since this was last asked.
  bool changed_elsewhere();

  Account account(std::string_view name) { return read_account(database_, name); }
  StoredGame load(std::string_view name) { return read_game(database_, name); }
  Strings names() { return read_names(database_); }
  bool has_passwords();
  /// Empty if there is no such part.
  std::string part(const Account& account, std::string_view key);
  /// One transaction, which makes the name too if it is new. Throws StoreConflict if `account` is
  /// out of date.
  void commit(Account& account, const SaveChanges& changes);

  // For the operator. Each puts off whoever is on under the name.

  /// Makes the name too, if it is new.
  void set_password(std::string_view name, std::string_view password_hash);
  void put_off(std::string_view name);
  void remove(std::string_view name);
  /// False if the new name is taken.
  bool rename(std::string_view name, std::string_view new_name);
  bool add(const StoredGame& game) { return write_game(database_, game); }

 private:
  void write(Account& account, const std::string& recent, const SaveChanges& others);

  std::filesystem::path file_;
  Database database_;
  Checkpointer checkpointer_;
  /// If the database is a link, its log lies beside the file that it leads to.
  std::filesystem::path log_;
  FolderWatch watch_;
  /// As `verify` last found.
  bool is_in_place_ = false;
  std::optional<std::uint64_t> file_identity_;
  std::optional<std::uint64_t> log_identity_;
  std::int64_t data_version_ = 0;
};

}  // namespace earshot
