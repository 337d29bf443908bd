#include "server/store/schema.hpp"

#include <fmt/core.h>

#include <array>

namespace earshot {
namespace {

/// Add a step for each change. Never edit one that has been released.
constexpr std::array<const char*, 2> schema_steps{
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
    // Account explains the new columns. With a rowid, a row of up to 4 KB stays within one page.
    R"(CREATE TABLE new_players (
         name TEXT PRIMARY KEY,
         revision INTEGER NOT NULL,
         password TEXT,
         played INTEGER NOT NULL DEFAULT 0,
         ticket INTEGER NOT NULL DEFAULT 0,
         recent BLOB NOT NULL DEFAULT x''
       ) STRICT;
       INSERT INTO new_players (name, revision, password) SELECT * FROM players;
       DROP TABLE players;
       ALTER TABLE new_players RENAME TO players;)",
};

size_t steps_done(Database& database) {
  return static_cast<size_t>(database.number("PRAGMA user_version"));
}

}  // namespace

void migrate(Database& database, std::span<const char* const> steps) {
  if (steps_done(database) >= steps.size()) return;
  Transaction transaction(database, Transaction::Purpose::writing);
  // Another program may have got there first.
  const size_t done = steps_done(database);
  if (done >= steps.size()) return;
  for (const char* step : steps.subspan(done)) database.run_script(step);
  database.run_script(fmt::format("PRAGMA user_version = {}", steps.size()).c_str());
  transaction.commit();
}

void refuse_if_newer(Database& database, const std::filesystem::path& file) {
  if (steps_done(database) > schema_steps.size())
    throw std::runtime_error(
        fmt::format("{} is from a newer Earshot, and has been left untouched.", file.string()));
}

void make_current(Database& database) { migrate(database, schema_steps); }

}  // namespace earshot
