#include <fmt/core.h>

#include "server/admin/admin.hpp"
#include "server/admin/lookup.hpp"
#include "server/library/library.hpp"
#include "world/session/game.hpp"

namespace earshot::admin {

Faults saves_shut_out(const Path& folder, const ContentPaths& paths) {
  Store store(with_saves(folder));
  const auto library = load_library(paths).library;
  Faults faults;
  for (const std::string& name : library ? store.names() : Strings{}) {
    SaveParts parts = store.load(name).parts;
    if (parts.empty()) continue;
    for (const SaveError& trouble : troubles_in(library.value(), std::move(parts))) {
      const bool lacks = trouble.kind == SaveError::Kind::missing_content;
      faults.push_back(
          {database_file(folder).string(), 1,
           fmt::format(fmt::runtime(lacks ? "The save of {} would be shut out. It needs {}."
                                          : "The save of {} cannot be read, since {}."),
                       name, trouble.what())});
    }
  }
  return faults;
}

}  // namespace earshot::admin
