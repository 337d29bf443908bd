#include "server/store/store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>

namespace earshot {
namespace {

/// Add a step for each change. Never edit one that has been released.
constexpr std::array<const char*, 1> schema_steps{
    R"(CREATE TABLE players (
         name TEXT PRIMARY KEY,
         revision INTEGER NOT NULL,
         password TEXT
       ) STRICT, WITHOUT ROWID;
       CREATE TABLE parts (
         player TEXT NOT NULL REFERENCES players,
         part TEXT NOT NULL,
         bytes BLOB NOT NULL,
         UNIQUE (player, part)
       ) STRICT;)",
};

std::int64_t schema_version(Database& database) {
  Query version = database.query("PRAGMA user_version");
  version.next();
  return version.number(0);
}

/// A database holds password hashes, so a new one is for its owner alone, and SQLite gives its
/// journal the same mode. If the file cannot be made, opening it will say why.
bool create_private(const std::filesystem::path& file) {
  const int made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  return made >= 0 && ::close(made) == 0;
}

Database open_database(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / "earshot.db";
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error)
    throw std::runtime_error(
        fmt::format("The data folder {} cannot be written: {}.", folder.string(), error.message()));
  create_private(file);
  try {
    Database database(file);
    // Checked before anything is written, so that a newer file is left untouched.
    if (schema_version(database) > std::ssize(schema_steps)) {
      throw std::runtime_error(
          fmt::format("{} is from a newer Earshot, and has been left untouched.", file.string()));
    }
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;");
    migrate(database, schema_steps);
    return database;
  } catch (const DatabaseError& failure) {
    throw std::runtime_error(fmt::format("Saves cannot be kept in the data folder {}: {}.",
                                         folder.string(), failure.what()));
  }
}

}  // namespace

void migrate(Database& database, std::span<const char* const> steps) {
  // Taking the write lock also proves that the file can be written.
  Transaction transaction(database, Transaction::Purpose::writing);
  const auto done = static_cast<size_t>(schema_version(database));
  if (done >= steps.size()) return;
  for (const char* step : steps.subspan(done)) database.run_script(step);
  database.run_script(fmt::format("PRAGMA user_version = {}", steps.size()).c_str());
  transaction.commit();
}

Store::Store(const std::filesystem::path& folder)
    : database_(open_database(folder)), checkpointer_(folder / "earshot.db", database_) {}

StoredGame Store::load(std::string_view player) {
  const Transaction snapshot(database_, Transaction::Purpose::reading);
  StoredGame game;
  if (Query row = database_.query("SELECT revision FROM players WHERE name = ?", player);
      row.next())
    game.revision = row.number(0);
  for (Query rows = database_.query("SELECT part, bytes FROM parts WHERE player = ?", player);
       rows.next();)
    game.parts[rows.text(0)] = rows.text(1);
  return game;
}

void Store::commit(std::string_view player, std::int64_t& revision, const SaveChanges& changes) {
  if (changes.empty()) return;
  Transaction transaction(database_, Transaction::Purpose::writing);
  const int claimed = database_.run(
      "INSERT INTO players (name, revision) VALUES (?1, ?2 + 1) ON CONFLICT DO UPDATE SET revision "
      "= ?2 + 1 WHERE revision = ?2",
      player, revision);
  if (claimed == 0) throw StoreConflict();
  for (const auto& [part, bytes] : changes) {
    if (bytes) {
      database_.run("INSERT INTO parts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET bytes = ?3",
                    player, part, Blob{*bytes});
    } else {
      database_.run("DELETE FROM parts WHERE player = ? AND part = ?", player, part);
    }
  }
  transaction.commit();
  ++revision;
  checkpointer_.note_commit(database_);
}

Account Store::account(std::string_view player) {
  Query row = database_.query("SELECT password FROM players WHERE name = ?", player);
  return row.next() ? Account{true, row.text(0)} : Account{};
}

bool Store::create_account(std::string_view player, std::string_view password_hash) {
  return database_.run("INSERT INTO players VALUES (?, 0, ?) ON CONFLICT DO NOTHING", player,
                       password_hash) == 1;
}

void Store::set_password(std::string_view player, std::string_view password_hash) {
  database_.run("INSERT INTO players VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET password = ?2",
                player, password_hash);
}

void Store::back_up(const std::filesystem::path& file) {
  const bool made = create_private(file);
  try {
    database_.run("VACUUM INTO ?", std::filesystem::absolute(file).string());
  } catch (const DatabaseError&) {
    // Half a copy must not pass for a backup.
    std::error_code ignored;
    if (made) std::filesystem::remove(file, ignored);
    throw;
  }
}

}  // namespace earshot
