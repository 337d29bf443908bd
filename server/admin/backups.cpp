// Every player, to and from a file. Neither way goes through a Store, so that a backup is of the
// format that it was taken in, and a ruined database can be replaced.

#include <fmt/core.h>

#include "server/admin/admin.hpp"
#include "server/admin/copies.hpp"
#include "server/admin/lookup.hpp"
#include "server/platform/presence.hpp"
#include "server/platform/system.hpp"
#include "server/store/files.hpp"
#include "server/store/schema.hpp"

namespace earshot::admin {
namespace {

namespace fs = std::filesystem;

struct Findings {
  size_t players = 0;
  Strings damage;
  /// Only some players' saves are damaged, if anything is.
  bool is_usable = false;
};

Findings examine(const Path& file) {
  Findings found;
  try {
    Database copy = read_copy(file);
    found.damage = damage_to_file(copy);
    found.is_usable = found.damage.empty();
    found.players = read_names(copy).size();
    append(found.damage, damage_to_players(copy));
  } catch (const DatabaseError& error) {
    found.damage.push_back(fmt::format("The file cannot be read as saves: {}.", error.what()));
    found.is_usable = false;
  }
  return found;
}

[[noreturn]] void refuse_for(Strings damage, std::string outcome) {
  damage.push_back(std::move(outcome));
  throw std::runtime_error(join(damage, "\n"));
}

std::string tell_count(size_t players) {
  return fmt::format("{} {}", players, players == 1 ? "player" : "players");
}

/// By any program, an older Earshot too.
bool is_open_elsewhere(const Path& file) {
  try {
    if (fs::exists(file)) Database(file).claim();
    return false;
  } catch (const DatabaseBusy&) {
    return true;
  } catch (const DatabaseError&) {
    // It is ruined, and the lock comes before any reading.
    return false;
  }
}

/// With SQLite's logs, which hold its last commits and would ruin any other file of its name.
std::optional<Path> move_away(const Path& file) {
  std::optional<Path> kept;
  for (const char* ending : {"", "-wal", "-journal"}) {
    if (!fs::exists(file.string() + ending)) continue;
    if (!kept) kept = place_to_keep(file.parent_path(), "replaced");
    rename_durably(file.string() + ending, kept->string() + ending);
  }
  fs::remove(file.string() + "-shm");
  return kept;
}

}  // namespace

Strings back_up(const Path& folder, const Path& file) {
  Database saves(database_file(with_saves(folder)));
  try {
    refuse_if_newer(saves, database_file(folder));
    saves.number("SELECT count(*) FROM sqlite_schema");
  } catch (const DatabaseError& error) {
    refuse_for({fmt::format("{} is damaged: {}.", database_file(folder).string(), error.what())},
               "No copy could be made.");
  }
  copy_database(saves, file);
  const Findings found = examine(file);
  if (!found.damage.empty())
    refuse_for(found.damage, fmt::format("The copy, {}, has the same damage. Keep your older ones.",
                                         file.string()));
  return {fmt::format("The saves are copied to {}, and checked: {}.", file.string(),
                      tell_count(found.players))};
}

Strings restore(const Path& folder, const Path& file, bool anyway) {
  Findings found = examine(file);
  if (!found.is_usable || (!found.damage.empty() && !anyway))
    refuse_for(found.damage,
               fmt::format("{} is not restored.{}", file.string(),
                           found.is_usable ? " To take it as it is, add --anyway." : ""));
  const Presence presence(folder);
  presence.arrive(role::restorer);
  const Path live = fs::is_symlink(database_file(folder))
                        ? fs::weakly_canonical(database_file(folder))
                        : database_file(folder);
  if (presence.is_on(role::host) || is_open_elsewhere(live))
    throw std::runtime_error(
        fmt::format("The saves in {} are in use, so nothing is restored. Stop the server first.",
                    folder.string()));
  // The new file is whole before the old one is touched.
  const Path incoming = place_to_keep(live.parent_path(), "incoming");
  {
    Database source(file, Database::Access::read);
    copy_database(source, incoming);
  }
  give_to_folders_owner(incoming);
  const auto kept = move_away(live);
  rename_durably(incoming, live);
  Strings lines = std::move(found.damage);
  lines.push_back(
      fmt::format("The saves in {} are restored: {}.", folder.string(), tell_count(found.players)));
  if (kept) lines.push_back(fmt::format("What was there is kept in {}.", kept->string()));
  return lines;
}

}  // namespace earshot::admin
