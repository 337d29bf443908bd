#include "server/store/store.hpp"

#include <fmt/core.h>

#include <ctime>
#include <utility>

#include "server/platform/system.hpp"
#include "server/store/schema.hpp"

namespace earshot {
namespace {

[[noreturn]] void refuse_folder(const std::filesystem::path& folder, const DatabaseError& failure) {
  throw std::runtime_error(fmt::format("Saves cannot be kept in the data folder {}: {}.",
                                       folder.string(), failure.what()));
}

Database open_database(const std::filesystem::path& folder) {
  const std::filesystem::path file = database_file(folder);
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw std::runtime_error(
        fmt::format("The data folder {} cannot be written: {}.", folder.string(), error.message()));
  // It holds password hashes, and SQLite gives its log the same rights. If it cannot be made,
  // opening it will say why.
  if (!create_private(file)) give_to_folders_owner(file);
  try {
    upgrade(file);
    Database database(file);
    // A log that has grown for a long reader is cut back when it starts over.
    database.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = "
        "5242880");
    return database;
  } catch (const DatabaseError& failure) {
    refuse_folder(folder, failure);
  }
}

/// Gives its ticket, or nothing if the name is taken.
std::optional<std::int64_t> insert_account(Database& database, const Account& account) {
  Query row = database.query(
      "INSERT INTO players (name, revision, password, played, ticket)"
      " VALUES (?, ?, nullif(?, ''), ?, random()) ON CONFLICT DO NOTHING RETURNING ticket",
      account.name, account.revision, account.password, account.played);
  return row.next() ? std::optional(row.number(0)) : std::nullopt;
}

void write_part(Database& database, std::string_view name, std::string_view key,
                std::string_view bytes) {
  database.run("INSERT INTO parts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET bytes = ?3", name,
               key, Blob{bytes});
}

/// Gives the account as it then stands. If that was out of date, nothing is written or given.
std::optional<Account> write_turn(Database& database, Account account, const SaveChanges& changes) {
  const auto ticket = account.exists ? account.ticket : insert_account(database, account);
  account.played = std::time(nullptr);
  if (!ticket || database.run("UPDATE players SET revision = revision + 1, played = ?,"
                              " password = nullif(?, ''), token = ?, token_expiry = ?"
                              " WHERE name = ? AND revision = ? AND ticket = ?",
                              account.played, account.password, account.token, account.token_expiry,
                              account.name, account.revision, *ticket) == 0)
    return std::nullopt;
  for (const auto& [key, bytes] : changes) {
    if (bytes) {
      write_part(database, account.name, key, *bytes);
    } else {
      database.run("DELETE FROM parts WHERE player = ? AND part = ?", account.name, key);
    }
  }
  account.exists = true;
  account.ticket = *ticket;
  ++account.revision;
  return account;
}

StoredGame read_in_transaction(Database& database, std::string_view name) {
  StoredGame game{read_account(database, name)};
  for (Query rows = database.query("SELECT part, bytes FROM parts WHERE player = ?", name);
       rows.next();)
    game.parts[rows.text(0)] = rows.text(1);
  return game;
}

}  // namespace

Account read_account(Database& database, std::string_view name) {
  Query row = database.query(
      "SELECT password, revision, ticket, played, token, token_expiry FROM players WHERE name = ?",
      name);
  if (!row.next()) return {std::string(name)};
  return {std::string(name), true,          row.text(0), row.number(1),
          row.number(2),     row.number(3), row.text(4), row.number(5)};
}

StoredGame read_game(Database& database, std::string_view name) {
  const Transaction snapshot(database, Transaction::Purpose::reading);
  return read_in_transaction(database, name);
}

Strings read_names(Database& database) {
  Strings names;
  for (Query rows = database.query("SELECT name FROM players ORDER BY name"); rows.next();)
    names.push_back(rows.text(0));
  return names;
}

bool write_game(Database& database, const StoredGame& game) {
  Transaction transaction(database, Transaction::Purpose::writing);
  if (!insert_account(database, game.account)) return false;
  for (const auto& [key, bytes] : game.parts) write_part(database, game.account.name, key, bytes);
  transaction.commit();
  return true;
}

std::filesystem::path database_file(const std::filesystem::path& folder) {
  return folder / "earshot.db";
}

Store::Store(const std::filesystem::path& folder)
    : file_(database_file(folder)),
      database_(open_database(folder)),
      checkpoint_guard_(file_),
      log_(std::filesystem::canonical(file_) += "-wal"),
      file_identity_(identity_of(file_)) {
  database_.watch_log(pages_in_log_);
  changed_elsewhere();
  log_identity_ = identity_of(log_);
}

void Store::prove_writable() {
  try {
    const Transaction undone(database_, Transaction::Purpose::writing);
    database_.run_script("PRAGMA user_version = 0");
  } catch (const DatabaseBusy&) {
    // Only a connection that may write gets as far as the lock.
    return;
  } catch (const DatabaseError& failure) {
    refuse_folder(file_.parent_path(), failure);
  }
}

void Store::verify() const {
  if (identity_of(file_) != file_identity_ || identity_of(log_) != log_identity_)
    throw DatabaseError("that the file of saves was deleted or moved");
}

bool Store::changed_elsewhere() {
  const std::int64_t version = database_.number("PRAGMA data_version");
  return std::exchange(data_version_, version) != version;
}

bool Store::has_passwords() { return database_.number("SELECT count(password) FROM players") > 0; }

std::string Store::part(const Account& account, std::string_view key) {
  Query row =
      database_.query("SELECT bytes FROM parts WHERE player = ? AND part = ?", account.name, key);
  return row.next() ? row.text(0) : "";
}

void Store::commit(const std::vector<std::shared_ptr<Commit>>& group) {
  // Of 4 KiB each.
  constexpr int full_log = 1000;
  try {
    verify();
    if (pages_in_log_ >= full_log) database_.checkpoint(checkpoint_guard_);
    try {
      write(group);
    } catch (const DatabaseBusy&) {
      throw;
    } catch (const DatabaseError&) {
      // Where the log has no room to grow, it may have room to start over.
      database_.checkpoint(checkpoint_guard_);
      write(group);
    }
  } catch (const std::exception&) {
    for (const auto& commit : group) commit->failure = std::current_exception();
  }
  for (const auto& commit : group) commit->is_done = true;
}

void Store::write(const std::vector<std::shared_ptr<Commit>>& group) {
  Transaction transaction(database_, Transaction::Purpose::writing);
  std::vector<std::optional<Account>> written;
  written.reserve(group.size());
  for (const auto& commit : group)
    written.push_back(write_turn(database_, commit->account, commit->changes));
  transaction.commit();
  for (size_t index = 0; index < group.size(); ++index) {
    if (auto& account = written[index]) {
      group[index]->account = std::move(*account);
    } else {
      group[index]->failure = std::make_exception_ptr(StoreConflict());
    }
  }
}

void Store::set_password(std::string_view name, std::string_view password_hash) {
  database_.be_patient();
  database_.run(
      "INSERT INTO players (name, revision, password, ticket) VALUES (?1, 0, ?2, random())"
      " ON CONFLICT DO UPDATE SET password = ?2, token = '', ticket = random()",
      name, password_hash);
}

void Store::put_off(std::string_view name) {
  database_.be_patient();
  database_.run("UPDATE players SET ticket = random() WHERE name = ?", name);
}

void Store::remove(std::string_view name, const std::function<void(const StoredGame&)>& keep) {
  database_.be_patient();
  Transaction transaction(database_, Transaction::Purpose::writing);
  keep(read_in_transaction(database_, name));
  database_.run("DELETE FROM parts WHERE player = ?", name);
  database_.run("DELETE FROM players WHERE name = ?", name);
  transaction.commit();
}

bool Store::add(const StoredGame& game) {
  database_.be_patient();
  return write_game(database_, game);
}

bool Store::rename(std::string_view name, std::string_view new_name) {
  database_.be_patient();
  Transaction transaction(database_, Transaction::Purpose::writing);
  if (account(new_name).exists) return false;
  database_.run("UPDATE players SET name = ?, ticket = random() WHERE name = ?", new_name, name);
  database_.run("UPDATE parts SET player = ? WHERE player = ?", new_name, name);
  transaction.commit();
  return true;
}

}  // namespace earshot
