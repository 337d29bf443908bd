#include "server/store/files.hpp"

#include <fmt/chrono.h>

#include <random>

#include "server/platform/system.hpp"

namespace earshot {

namespace fs = std::filesystem;

void write_database(const fs::path& file, const std::function<void(Database&)>& fill) {
  if (fs::exists(file))
    throw std::runtime_error(
        fmt::format("{} exists already, and has been left untouched.", file.string()));
  const std::string partial =
      fmt::format("{}.partial-{:08x}", file.string(), std::random_device()());
  try {
    if (const std::error_code unmade = create_private(partial)) throw std::system_error(unmade);
    {
      Database database(partial);
      fill(database);
      // It is then one file, which can be read where nothing can be written.
      database.run_script("PRAGMA journal_mode = DELETE");
    }
    if (fs::exists(file)) throw std::system_error(std::make_error_code(std::errc::file_exists));
    rename_durably(partial, file);
  } catch (const std::exception& error) {
    std::error_code ignored;
    for (const char* ending : {"", "-journal"}) fs::remove(partial + ending, ignored);
    throw std::runtime_error(fmt::format("{} cannot be written: {}.", file.string(), error.what()));
  }
}

void copy_database(Database& source, const fs::path& file) {
  write_database(file, [&](Database& copy) { copy.copy_from(source); });
}

fs::path place_to_keep(const fs::path& folder, std::string_view what, std::string_view ending) {
  const fs::path kept = folder / "kept";
  // If it cannot be made, writing to it will say so.
  if (std::error_code error; fs::create_directories(kept, error)) give_to_folders_owner(kept);
  const std::string stem = fmt::format("{}-{:%F-%H%M}", what, fmt::localtime(std::time(nullptr)));
  fs::path file = kept / (stem + std::string(ending));
  for (int copy = 2; fs::exists(file) || fs::exists(file.string() + "-wal"); ++copy)
    file = kept / fmt::format("{}-{}{}", stem, copy, ending);
  return file;
}

}  // namespace earshot
