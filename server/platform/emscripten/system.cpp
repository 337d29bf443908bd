// In a browser, the files are in memory and have one user. Only what a conversation needs is here.

#include "server/platform/system.hpp"

#include <fstream>

namespace earshot {

namespace fs = std::filesystem;

// The content is beside it.
fs::path program_file() { return "/earshot"; }

std::error_code create_private(const fs::path& file) {
  if (fs::exists(file)) return std::make_error_code(std::errc::file_exists);
  return std::ofstream(file) ? std::error_code{} : std::error_code(errno, std::generic_category());
}

void give_to_folders_owner(const fs::path& /*file*/) {}

void rename_durably(const fs::path& file, const fs::path& new_name) { fs::rename(file, new_name); }

// Nothing else can put another file in its place.
std::optional<std::uint64_t> identity_of(const fs::path& file) {
  return fs::exists(file) ? std::optional<std::uint64_t>(1) : std::nullopt;
}

}  // namespace earshot
