// One player, to and from a file.

#include <fmt/core.h>

#include "server/admin/admin.hpp"
#include "server/admin/copies.hpp"
#include "server/admin/lookup.hpp"

namespace earshot::admin {
namespace {

[[noreturn]] void refuse_file(const Path& file, const DatabaseError& error) {
  throw std::runtime_error(
      fmt::format("{} cannot be read as an export or a backup: {}.", file.string(), error.what()));
}

StoredGame read_player(const Path& file, const std::string& name) try {
  Database copy = read_copy(file);
  const Strings names = read_names(copy);
  if (name.empty() && names.size() != 1)
    throw std::runtime_error(
        fmt::format("{} holds {} players, so name one after it.", file.string(), names.size()));
  StoredGame game = read_game(copy, name.empty() ? names.front() : stored_name(name));
  if (!game.account.exists)
    throw std::runtime_error(
        fmt::format("{} holds no player called {}.", file.string(), game.account.name));
  if (!damaged_parts(game.parts).empty())
    throw std::runtime_error(fmt::format("The save of {} in {} is damaged.",
                                         stored_name(game.account.name), file.string()));
  return game;
} catch (const DatabaseError& error) {
  refuse_file(file, error);
}

}  // namespace

Strings players_in(const Path& file) try {
  Database copy = read_copy(file);
  return read_names(copy);
} catch (const DatabaseError& error) {
  refuse_file(file, error);
}

Strings export_player(const Path& folder, const std::string& name, const Path& file) {
  Store store(with_saves(folder));
  const StoredGame game = store.load(known_name(store, name));
  write_export(game, file);
  return {fmt::format("The player {} is copied to {}.", game.account.name, file.string())};
}

Strings import_player(const Path& folder, const Path& file, const std::string& name,
                      const std::string& new_name) {
  StoredGame game = read_player(file, name);
  std::string& player = game.account.name;
  player = new_name.empty() ? stored_name(player) : fresh_name(new_name);
  Store store(folder);
  const bool is_first = store.names().empty();
  if (!store.add(game))
    throw std::runtime_error(fmt::format(
        "The name {} is taken. Remove that player first, or give another name with --as.", player));
  return {fmt::format("The player {} is imported into {}{}.", player, folder.string(),
                      is_first ? first_player : "")};
}

}  // namespace earshot::admin
