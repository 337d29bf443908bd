#include "server/store/schema.hpp"

#include <spdlog/spdlog.h>

#include <array>

#include "server/platform/system.hpp"
#include "server/store/files.hpp"

namespace earshot {
namespace {

void make_format_1(Database& database) {
  database.run_script(R"(CREATE TABLE players (
         name TEXT PRIMARY KEY,
         revision INTEGER NOT NULL,
         password TEXT
       ) STRICT, WITHOUT ROWID;
       CREATE TABLE parts (
         player TEXT NOT NULL REFERENCES players,
         part TEXT NOT NULL,
         bytes BLOB NOT NULL,
         UNIQUE (player, part)
       ) STRICT;)");
}

void make_format_2(Database& database) {
  database.run_script(R"(CREATE TABLE new_players (
         name TEXT PRIMARY KEY,
         revision INTEGER NOT NULL,
         password TEXT,
         played INTEGER NOT NULL DEFAULT 0,
         ticket INTEGER NOT NULL DEFAULT 0,
         recent BLOB NOT NULL DEFAULT x''
       ) STRICT;
       INSERT INTO new_players (name, revision, password) SELECT * FROM players;
       DROP TABLE players;
       ALTER TABLE new_players RENAME TO players;)");
}

/// Format 2 kept a player's newest parts in `recent`, where they outranked the table's: each key
/// and then its bytes, each after its length in two bytes. Damage is left for the checksums to
/// find.
void make_format_3(Database& database) {
  for (Query rows = database.query("SELECT name, recent FROM players"); rows.next();) {
    const std::string bundle = rows.text(1);
    std::string_view rest = bundle;
    const auto take = [&](size_t size) {
      const std::string_view piece = rest.substr(0, size);
      rest.remove_prefix(piece.size());
      return piece;
    };
    const auto take_piece = [&] {
      size_t size = 0;
      for (const char byte : take(2)) size = (size << 8U) | static_cast<unsigned char>(byte);
      return take(size);
    };
    while (!rest.empty()) {
      const std::string_view key = take_piece();
      database.run("REPLACE INTO parts VALUES (?, ?, ?)", rows.text(0), key, Blob{take_piece()});
    }
  }
  database.run_script(R"(ALTER TABLE players DROP COLUMN recent;
       ALTER TABLE players ADD COLUMN token TEXT NOT NULL DEFAULT '';
       ALTER TABLE players ADD COLUMN token_expiry INTEGER NOT NULL DEFAULT 0;)");
}

/// Add a step for each change. Never edit one that has been released.
constexpr std::array schema_steps{make_format_1, make_format_2, make_format_3};

size_t steps_done(Database& database) {
  return static_cast<size_t>(database.number("PRAGMA user_version"));
}

}  // namespace

void migrate(Database& database, std::span<const SchemaStep> steps) {
  if (steps_done(database) >= steps.size()) return;
  Transaction transaction(database, Transaction::Purpose::writing);
  // Another program may have got there first.
  const size_t done = steps_done(database);
  if (done >= steps.size()) return;
  for (const SchemaStep step : steps.subspan(done)) step(database);
  database.run_script(fmt::format("PRAGMA user_version = {}", steps.size()).c_str());
  transaction.commit();
}

void refuse_if_newer(Database& database, const std::filesystem::path& file) {
  if (steps_done(database) > schema_steps.size())
    throw std::runtime_error(
        fmt::format("{} is from a newer Earshot, and has been left untouched.", file.string()));
}

void make_current(Database& database) { migrate(database, schema_steps); }

void upgrade(const std::filesystem::path& file) {
  Database database(file);
  refuse_if_newer(database, file);
  const size_t format = steps_done(database);
  if (format == 0 || format == schema_steps.size()) return make_current(database);
  try {
    database.claim();
  } catch (const DatabaseBusy&) {
    throw std::runtime_error(fmt::format(
        "{} needs an upgrade, but an older Earshot has it open. Stop that first.", file.string()));
  }
  const auto kept = place_to_keep(file.parent_path(), fmt::format("format-{}", format));
  copy_database(database, kept);
  give_to_folders_owner(kept);
  try {
    make_current(database);
  } catch (const DatabaseError&) {
    // Nothing has changed, and a service that tries again and again would fill the disk.
    std::filesystem::remove(kept);
    throw;
  }
  spdlog::info("The saves are upgraded. The old ones are kept in {}", kept.string());
}

}  // namespace earshot
