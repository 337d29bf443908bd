// Listing players, and changing who they are.

#include <fmt/chrono.h>

#include <thread>

#include "server/admin/admin.hpp"
#include "server/admin/copies.hpp"
#include "server/admin/lookup.hpp"
#include "server/conversation/passwords.hpp"
#include "server/platform/presence.hpp"
#include "server/platform/system.hpp"
#include "server/store/files.hpp"

namespace earshot::admin {
namespace {

std::string tell_progress(const std::string& hero_part) {
  try {
    return hero_part.empty() ? "no game yet" : fmt::format("floor {}", saved_depth(hero_part));
  } catch (const SaveError& error) {
    return error.kind == SaveError::Kind::newer ? "a save from a newer Earshot" : "a damaged save";
  }
}

/// Makes a change that puts a name off, and waits for its connection to end.
Strings see_off(const Path& folder, const std::string& name,
                const std::function<std::string()>& change) {
  const Presence presence(folder);
  const bool was_on = presence.is_on(name);
  Strings lines{change()};
  if (!was_on) return lines;
  constexpr int most_looks = 100;
  for (int look = 0; look < most_looks && presence.is_on(name); ++look)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  lines.emplace_back(presence.is_on(name)
                         ? "Its connection will end at the next line that it types."
                         : "Its connection has ended.");
  return lines;
}

}  // namespace

Strings list_players(const Path& folder) {
  Store store(with_saves(folder));
  const Presence presence(folder);
  const bool some_have_passwords = store.has_passwords();
  Strings lines;
  int on = 0;
  for (const std::string& name : store.names()) {
    const Account account = store.account(name);
    std::string line = name + ", " + tell_progress(store.part(account, "game/hero"));
    if (const std::time_t played = account.played; played != 0)
      line += fmt::format(", last played {:%F %R}", fmt::localtime(played));
    if (some_have_passwords && account.password.empty()) line += ", no password";
    if (presence.is_on(name)) {
      line += ", on now";
      ++on;
    }
    lines.push_back(line + ".");
  }
  const size_t count = lines.size();
  lines.push_back(
      fmt::format("{} {}, {} connected.", count, count == 1 ? "player" : "players", on));
  return lines;
}

Strings set_password(const Path& folder, const std::string& name,
                     const std::function<std::string()>& read_password) {
  const std::string player = stored_name(name);
  Store store(folder);
  const bool is_first = store.names().empty();
  const bool is_new = !store.account(player).exists;
  if (is_new) fresh_name(player);
  const std::string password = read_password();
  if (!is_long_enough(password) || trim(password).empty())
    throw std::runtime_error(
        fmt::format("A password needs {} characters or more.", shortest_password));
  // A longer one could never be typed in.
  if (password.size() > limit::line_bytes)
    throw std::runtime_error(fmt::format("A password is {} bytes at most.", limit::line_bytes));
  const auto hash = hash_password(password);
  if (!hash) throw std::runtime_error("There is not enough memory to hash the password.");
  Strings lines = see_off(folder, player, [&] {
    store.set_password(player, *hash);
    return fmt::format("The password of {} is set.", player);
  });
  if (is_new)
    lines.insert(lines.begin(), fmt::format("The name {} is new in {}{}.", player, folder.string(),
                                            is_first ? first_player : ""));
  return lines;
}

Strings disconnect(const Path& folder, const std::string& name) {
  Store store(with_saves(folder));
  const std::string player = known_name(store, name);
  if (!Presence(folder).is_on(player)) return {fmt::format("The player {} is not on.", player)};
  return see_off(folder, player, [&] {
    store.put_off(player);
    return fmt::format("The player {} is logged out, and keeps its game.", player);
  });
}

Strings remove(const Path& folder, const std::string& name) {
  Store store(with_saves(folder));
  const std::string player = known_name(store, name);
  return see_off(folder, player, [&] {
    const Path kept = place_to_keep(folder, "removed-" + replace_all(player, " ", "-"));
    store.remove(player, [&](const StoredGame& game) { write_export(game, kept); });
    give_to_folders_owner(kept);
    return fmt::format("The player {} is removed. To undo that, import {}.", player, kept.string());
  });
}

Strings rename(const Path& folder, const std::string& name, const std::string& new_name) {
  Store store(with_saves(folder));
  const std::string player = known_name(store, name);
  const std::string renamed = fresh_name(new_name);
  return see_off(folder, player, [&] {
    if (!store.rename(player, renamed))
      throw std::runtime_error(fmt::format("The name {} is taken, so nothing changed.", renamed));
    return fmt::format("The player {} is now {}.", player, renamed);
  });
}

}  // namespace earshot::admin
