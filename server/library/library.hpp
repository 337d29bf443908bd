#pragma once

#include "world/content/packs/assembly.hpp"

namespace earshot {

/// The folder of the content that comes with the program, installed or not.
std::filesystem::path bundled_content();
/// The web page, installed beside that content or in the same source tree.
std::filesystem::path bundled_page();

/// Where content comes from, beyond the program's own.
struct ContentPaths {
  /// Those that the command line names.
  std::vector<std::filesystem::path> packs;
  std::filesystem::path map;
  /// The folder of installed packs.
  std::filesystem::path installed;
};

/// The program's own packs, and then those of `paths`.
std::vector<Pack> read_packs(const ContentPaths& paths);
Assembly assemble(std::vector<Pack> packs);

struct Stock {
  /// Absent if there is an error in the base, the map or a pack that was named. An installed pack
  /// with one is only set aside.
  std::optional<Library> library;
  std::vector<Pack> packs;

  Faults faults() const;
};

Strings errors_in(const Faults& faults);

Stock load_library(const ContentPaths& paths);
/// The same, but with no library it throws std::runtime_error, with a line for each error.
Stock load_or_refuse(const ContentPaths& paths);

}  // namespace earshot
