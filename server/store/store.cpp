#include "server/store/store.hpp"

#include <fmt/core.h>

#include <ctime>
#include <tuple>

#include "server/platform/system.hpp"
#include "server/store/bundle.hpp"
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
  std::ignore = create_private(file);
  try {
    Database database(file);
    refuse_if_newer(database, file);
    database.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;");
    make_current(database);
    return database;
  } catch (const DatabaseError& failure) {
    refuse_folder(folder, failure);
  }
}

struct Row {
  std::int64_t number;
  std::int64_t ticket;
};

/// Gives nothing if the name is taken.
std::optional<Row> insert_account(Database& database, const Account& account) {
  Query row = database.query(
      "INSERT INTO players (name, revision, password, played, ticket)"
      " VALUES (?, ?, nullif(?, ''), ?, random()) ON CONFLICT DO NOTHING RETURNING rowid, ticket",
      account.name, account.revision, account.password, account.played);
  return row.next() ? std::optional(Row{row.number(0), row.number(1)}) : std::nullopt;
}

void write_part(Database& database, std::string_view name, std::string_view key,
                std::string_view bytes) {
  database.run("INSERT INTO parts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET bytes = ?3", name,
               key, Blob{bytes});
}

}  // namespace

Account read_account(Database& database, std::string_view name) {
  Query row = database.query(
      "SELECT password, revision, ticket, played, recent, rowid FROM players WHERE name = ?", name);
  if (!row.next()) return {std::string(name)};
  return {std::string(name), true,          row.text(0), row.number(1),
          row.number(2),     row.number(3), row.text(4), row.number(5)};
}

StoredGame read_game(Database& database, std::string_view name) {
  const Transaction snapshot(database, Transaction::Purpose::reading);
  StoredGame game{read_account(database, name)};
  for (Query rows = database.query("SELECT part, bytes FROM parts WHERE player = ?", name);
       rows.next();)
    game.parts[rows.text(0)] = rows.text(1);
  for (auto& [key, bytes] : unbundle(game.account.recent)) game.parts[key] = std::move(bytes);
  return game;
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
      checkpointer_(file_, database_),
      log_(std::filesystem::canonical(file_) += "-wal"),
      watch_(log_.parent_path()),
      file_identity_(identity_of(file_)) {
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

void Store::verify() {
  is_in_place_ = identity_of(file_) == file_identity_ && identity_of(log_) == log_identity_;
  if (!is_in_place_) throw DatabaseError("that the file of saves was deleted or moved");
}

bool Store::changed_elsewhere() {
  const std::int64_t version = database_.number("PRAGMA data_version");
  return std::exchange(data_version_, version) != version;
}

bool Store::has_passwords() { return database_.number("SELECT count(password) FROM players") > 0; }

std::string Store::part(const Account& account, std::string_view key) {
  const SaveParts recent = unbundle(account.recent);
  if (const auto found = recent.find(key); found != recent.end()) return found->second;
  Query row =
      database_.query("SELECT bytes FROM parts WHERE player = ? AND part = ?", account.name, key);
  return row.next() ? row.text(0) : "";
}

void Store::commit(Account& account, const SaveChanges& changes) {
  if (watch_.may_have_changed() || !is_in_place_) verify();
  auto [recent, others] = divide(account.recent, changes);
  try {
    write(account, recent, others);
  } catch (const DatabaseBusy&) {
    throw;
  } catch (const DatabaseError&) {
    // Where the log has no room to grow, it may have room to start over.
    checkpointer_.catch_up();
    write(account, recent, others);
  }
  account.recent = std::move(recent);
  checkpointer_.note_commit();
}

void Store::write(Account& account, const std::string& recent, const SaveChanges& others) {
  // One statement is a transaction by itself.
  std::optional<Transaction> transaction;
  if (!account.exists || !others.empty())
    transaction.emplace(database_, Transaction::Purpose::writing);
  const std::optional<Row> row =
      account.exists ? Row{account.row, account.ticket} : insert_account(database_, account);
  const std::int64_t now = std::time(nullptr);
  // A row's number may pass to another name, once its own is removed.
  if (!row || database_.run_in_series(
                  "UPDATE players SET revision = revision + 1, played = ?, recent = ?"
                  " WHERE rowid = ? AND name = ? AND revision = ? AND ticket = ?",
                  now, Blob{recent}, row->number, account.name, account.revision, row->ticket) == 0)
    throw StoreConflict();
  for (const auto& [key, bytes] : others) {
    if (bytes) {
      write_part(database_, account.name, key, *bytes);
    } else {
      database_.run("DELETE FROM parts WHERE player = ? AND part = ?", account.name, key);
    }
  }
  if (transaction) transaction->commit();
  account.exists = true;
  account.row = row->number;
  account.ticket = row->ticket;
  account.played = now;
  ++account.revision;
}

void Store::set_password(std::string_view name, std::string_view password_hash) {
  database_.run(
      "INSERT INTO players (name, revision, password, ticket) VALUES (?1, 0, ?2, random())"
      " ON CONFLICT DO UPDATE SET password = ?2, ticket = random()",
      name, password_hash);
}

void Store::put_off(std::string_view name) {
  database_.run("UPDATE players SET ticket = random() WHERE name = ?", name);
}

void Store::remove(std::string_view name) {
  Transaction transaction(database_, Transaction::Purpose::writing);
  database_.run("DELETE FROM parts WHERE player = ?", name);
  database_.run("DELETE FROM players WHERE name = ?", name);
  transaction.commit();
}

bool Store::rename(std::string_view name, std::string_view new_name) {
  Transaction transaction(database_, Transaction::Purpose::writing);
  if (account(new_name).exists) return false;
  database_.run("UPDATE players SET name = ?, ticket = random() WHERE name = ?", new_name, name);
  database_.run("UPDATE parts SET player = ? WHERE player = ?", new_name, name);
  transaction.commit();
  return true;
}

}  // namespace earshot
