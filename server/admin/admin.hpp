#pragma once

#include <filesystem>
#include <functional>

#include "server/library/library.hpp"
#include "world/content/model/source.hpp"
#include "world/text/strings.hpp"

// The operator's commands. All but `restore` work beside a running server. Each takes names as
// they were typed, gives the lines to print, and throws std::runtime_error with a whole sentence.

namespace earshot::admin {

using Path = std::filesystem::path;

// In players.cpp.
Strings list_players(const Path& folder);
Strings set_password(const Path& folder, const std::string& name,
                     const std::function<std::string()>& read_password);
Strings disconnect(const Path& folder, const std::string& name);
Strings remove(const Path& folder, const std::string& name);
Strings rename(const Path& folder, const std::string& name, const std::string& new_name);

// In packs.cpp.
Strings list_packs(const Path& folder);
Strings add_pack(const Path& folder, const Path& file);
Strings remove_pack(const Path& folder, const std::string& name);

// In shut_out.cpp.
/// The saves that could not be played with this content.
Faults saves_shut_out(const Path& folder, const ContentPaths& paths);

// In backups.cpp.
/// If the saves are damaged it throws, and keeps the copy if one could be made.
Strings back_up(const Path& folder, const Path& file);
/// With `anyway`, a sound file is taken though some players' saves in it are damaged.
Strings restore(const Path& folder, const Path& file, bool anyway);

// In exports.cpp.

/// Of an export or a backup.
Strings players_in(const Path& file);
Strings export_player(const Path& folder, const std::string& name, const Path& file);
/// From an export or a backup. `name` may be empty if the file holds one player, and `new_name`
/// to keep the name.
Strings import_player(const Path& folder, const Path& file, const std::string& name,
                      const std::string& new_name);

}  // namespace earshot::admin
