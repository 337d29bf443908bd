#pragma once

#include <functional>

#include "server/store/database.hpp"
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
  /// The hash of the page's token, and the time when that stops working.
  std::string token;
  std::int64_t token_expiry = 0;
};

/// One turn's writing, which makes the name too if it is new.
struct Commit {
  /// With the revision and the ticket that were read. Once it is written, as it then stands.
  Account account;
  SaveChanges changes;
  bool is_done = false;
  /// A StoreConflict or a DatabaseError, if nothing was written.
  std::exception_ptr failure;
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

/// Every player's save, in earshot.db. It is for one thread at a time.
class Store {
 public:
  /// Creates or migrates the database. Throws std::runtime_error with a whole sentence.
  explicit Store(const std::filesystem::path& folder);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;

  /// Throws std::runtime_error, with a whole sentence, if no turn could be saved.
  void prove_writable();
  /// One transaction, and so one wait for the disk, which has them all when this returns.
  void commit(const std::vector<std::shared_ptr<Commit>>& group);

  // The rest throw DatabaseError. Names are in their folded form.

  /// Throws if the files have been deleted or replaced. What is written to them then is lost.
  void verify() const;
  /// Whether another Store has written since this was last asked.
  bool changed_elsewhere();

  Account account(std::string_view name) { return read_account(database_, name); }
  StoredGame load(std::string_view name) { return read_game(database_, name); }
  Strings names() { return read_names(database_); }
  bool has_passwords();
  /// Empty if there is no such part.
  std::string part(const Account& account, std::string_view key);

  // For the operator, who can wait out a busy server. Each puts off whoever is on under the name.

  /// Makes the name too, if it is new.
  void set_password(std::string_view name, std::string_view password_hash);
  void put_off(std::string_view name);
  /// If `keep` throws, nothing is removed.
  void remove(std::string_view name, const std::function<void(const StoredGame&)>& keep);
  /// False if the new name is taken.
  bool rename(std::string_view name, std::string_view new_name);
  bool add(const StoredGame& game);

 private:
  void write(const std::vector<std::shared_ptr<Commit>>& group);

  std::filesystem::path file_;
  Database database_;
  Database checkpoint_guard_;
  /// If the database is a link, its log lies beside the file that it leads to.
  std::filesystem::path log_;
  int pages_in_log_ = 0;
  std::optional<std::uint64_t> file_identity_;
  std::optional<std::uint64_t> log_identity_;
  std::int64_t data_version_ = 0;
};

}  // namespace earshot
