#include "server/admin/lookup.hpp"

#include <fmt/core.h>

#include "server/conversation/names.hpp"
#include "server/library/library.hpp"

namespace earshot::admin {

std::filesystem::path with_saves(const std::filesystem::path& folder) {
  std::error_code error;
  if (std::filesystem::exists(database_file(folder), error)) return folder;
  throw std::runtime_error(error ? fmt::format("The data folder {} cannot be read: {}.",
                                               folder.string(), error.message())
                                 : fmt::format("There are no saves in {}.", folder.string()));
}

std::string stored_name(const std::string& name) {
  const auto plain = fold_name(name);
  if (!plain)
    throw std::runtime_error(
        fmt::format("A name is up to {} letters, digits and spaces.", limit::name_length));
  return *plain;
}

std::string known_name(Store& store, const std::string& name) {
  const Account account = store.account(stored_name(name));
  if (!account.exists)
    throw std::runtime_error(
        fmt::format("There is no player called {}; see earshot players.", account.name));
  return account.name;
}

std::string fresh_name(const std::string& name) {
  std::string plain = stored_name(name);
  const Stock stock = load_or_refuse({});
  const Content& content = stock.library->start().content();
  if (reads_as_command(content, content.base_tongue().vocabulary, plain))
    throw std::runtime_error(fmt::format("The name {} is a command in the game.", plain));
  if (content.tongue_called(folded(plain)) != nullptr)
    throw std::runtime_error(fmt::format("The name {} chooses a language in the game.", plain));
  return plain;
}

}  // namespace earshot::admin
