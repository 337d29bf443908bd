// Backups and exports. Both are databases of the same form as earshot.db.

#include <fmt/core.h>

#include "server/admin/admin.hpp"
#include "server/admin/lookup.hpp"
#include "server/store/files.hpp"
#include "server/store/schema.hpp"

namespace earshot::admin {
namespace {

/// An older format is migrated in memory, so the file is never changed.
Database read_copy(const Path& file) {
  if (!std::filesystem::is_regular_file(file))
    throw std::runtime_error(fmt::format("There is no file {}.", file.string()));
  try {
    Database source(file, Database::Access::read);
    refuse_if_newer(source, file);
    if (source.number("PRAGMA user_version") == 0) throw DatabaseError("it holds no saves");
    Database copy;
    copy.copy_from(source);
    make_current(copy);
    return copy;
  } catch (const DatabaseError& error) {
    throw std::runtime_error(fmt::format("{} cannot be read as an export or a backup: {}.",
                                         file.string(), error.what()));
  }
}

StoredGame read_player(const Path& file, const std::string& name) {
  Database copy = read_copy(file);
  const Strings names = read_names(copy);
  if (name.empty() && names.size() != 1)
    throw std::runtime_error(
        fmt::format("{} holds {} players, so name one after it.", file.string(), names.size()));
  StoredGame game = read_game(copy, name.empty() ? names.front() : folded(name));
  if (!game.account.exists)
    throw std::runtime_error(
        fmt::format("{} holds no player called {}.", file.string(), game.account.name));
  if (!std::ranges::all_of(game.parts, is_sealed, &SaveParts::value_type::second))
    throw std::runtime_error(
        fmt::format("The save of {} in {} is damaged.", folded(game.account.name), file.string()));
  return game;
}

}  // namespace

Strings back_up(const Path& folder, const Path& file) {
  // Not through a Store, so that a backup taken before an upgrade is of the old format.
  Database saves(database_file(with_saves(folder)));
  write_whole(file, [&](const Path& partial) {
    saves.run("VACUUM INTO ?", std::filesystem::absolute(partial).string());
  });
  return {fmt::format("The saves are copied to {}.", file.string())};
}

Strings export_player(const Path& folder, const std::string& name, const Path& file) {
  Store store(with_saves(folder));
  const StoredGame game = store.load(known_name(store, name));
  write_whole(file, [&](const Path& partial) {
    Database copy(partial);
    make_current(copy);
    write_game(copy, game);
  });
  return {fmt::format("The player {} is copied to {}.", game.account.name, file.string())};
}

Strings import_player(const Path& folder, const Path& file, const std::string& name,
                      const std::string& new_name) {
  StoredGame game = read_player(file, name);
  std::string& player = game.account.name;
  player = new_name.empty() ? folded(player) : fresh_name(new_name);
  Store store(folder);
  const bool is_first = store.names().empty();
  if (!store.add(game))
    throw std::runtime_error(fmt::format(
        "The name {} is taken. Remove that player first, or give another name with --as.", player));
  return {fmt::format("The player {} is imported into {}{}.", player, folder.string(),
                      is_first ? first_player : "")};
}

}  // namespace earshot::admin
