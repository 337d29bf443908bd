#include "server/store/files.hpp"

#include <fmt/core.h>

#include <random>

#include "server/platform/system.hpp"

namespace earshot {
namespace {

void refuse_if_there(const std::filesystem::path& file) {
  if (std::filesystem::exists(file))
    throw std::runtime_error(
        fmt::format("{} exists already, and has been left untouched.", file.string()));
}

}  // namespace

void write_whole(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write) {
  refuse_if_there(file);
  const std::string partial =
      fmt::format("{}.partial-{:08x}", file.string(), std::random_device()());
  const std::error_code unmade = create_private(partial);
  std::string cause;
  try {
    if (unmade) throw std::system_error(unmade);
    write(partial);
    flush_to_disk(partial);
    if (std::filesystem::exists(file))
      throw std::system_error(std::make_error_code(std::errc::file_exists));
    std::filesystem::rename(partial, file);
  } catch (const std::exception& error) {
    cause = error.what();
    std::error_code ignored;
    for (const char* ending : {"", "-journal"}) std::filesystem::remove(partial + ending, ignored);
  }
  if (!cause.empty())
    throw std::runtime_error(fmt::format("{} cannot be written: {}.", file.string(), cause));
}

}  // namespace earshot
