#include "server/admin/copies.hpp"

#include <fmt/core.h>

#include "server/conversation/names.hpp"
#include "server/conversation/passwords.hpp"
#include "server/conversation/services.hpp"
#include "server/store/files.hpp"
#include "server/store/schema.hpp"

namespace earshot::admin {
namespace {

/// Empty if there is none. A game that only lacks its pack is not damaged.
std::string damage_in(StoredGame game, const Library& library) {
  const Account& account = game.account;
  if (!account.exists || fold_name(account.name) != account.name) return "its name is spoiled";
  if (!account.password.empty() && !is_password_hash(account.password))
    return "its password is spoiled";
  if (const Strings parts = damaged_parts(game.parts); !parts.empty())
    return "the checksum is wrong in " + printable(join(parts, ", "));
  if (game.parts.empty()) return account.revision > 0 ? "it has no parts" : "";
  for (const SaveError& trouble : troubles_in(library, std::move(game.parts))) {
    if (trouble.kind != SaveError::Kind::missing_content) return trouble.what();
  }
  return {};
}

}  // namespace

Database read_copy(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file))
    throw std::runtime_error(fmt::format("There is no file {}.", file.string()));
  Database source(file, Database::Access::read);
  refuse_if_newer(source, file);
  if (source.number("PRAGMA user_version") == 0) throw DatabaseError("it holds no saves");
  Database copy;
  copy.copy_from(source);
  make_current(copy);
  return copy;
}

void write_export(const StoredGame& game, const std::filesystem::path& file) {
  write_database(file, [&](Database& copy) {
    make_current(copy);
    write_game(copy, game);
  });
}

Strings damage_to_file(Database& copy) {
  Query check = copy.query("PRAGMA integrity_check(1)");
  // The last line follows a heading.
  const std::string finding = check.next() ? split(check.text(0), '\n').back() : "";
  if (finding != "ok") return {fmt::format("The file is damaged: {}.", printable(finding))};
  if (copy.query("PRAGMA foreign_key_check").next())
    return {"The file is damaged: it has parts of a player who is missing."};
  return {};
}

Strings damage_to_players(Database& copy) {
  const Library library = load_or_refuse({}).library.value();
  Strings damage;
  for (const std::string& name : read_names(copy)) {
    std::string cause;
    try {
      cause = damage_in(read_game(copy, name), library);
    } catch (const DatabaseError& error) {
      cause = error.what();
    }
    if (!cause.empty())
      damage.push_back(fmt::format("The save of {} is damaged: {}.", printable(name), cause));
  }
  return damage;
}

}  // namespace earshot::admin
