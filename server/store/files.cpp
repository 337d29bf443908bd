#include "server/store/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace earshot {
namespace {

void refuse_if_there(const std::filesystem::path& file) {
  if (std::filesystem::exists(file))
    throw std::runtime_error(
        fmt::format("{} exists already, and has been left untouched.", file.string()));
}

}  // namespace

void create_private(const std::filesystem::path& file) {
  const int made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (made >= 0) ::close(made);
}

std::optional<std::uint64_t> identity_of(const std::filesystem::path& file) {
  struct stat status{};
  return ::stat(file.c_str(), &status) == 0 ? std::optional(status.st_ino) : std::nullopt;
}

void write_whole(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write) {
  refuse_if_there(file);
  std::string partial = file.string() + ".partial-XXXXXX";
  const int descriptor = ::mkstemp(partial.data());
  std::string cause;
  try {
    if (descriptor < 0) throw std::system_error(errno, std::generic_category());
    write(partial);
    if (::fsync(descriptor) != 0) throw std::system_error(errno, std::generic_category());
    if (std::filesystem::exists(file))
      throw std::system_error(std::make_error_code(std::errc::file_exists));
    std::filesystem::rename(partial, file);
  } catch (const std::exception& error) {
    cause = error.what();
    std::error_code ignored;
    for (const char* ending : {"", "-journal"}) std::filesystem::remove(partial + ending, ignored);
  }
  if (descriptor >= 0) ::close(descriptor);
  if (!cause.empty())
    throw std::runtime_error(fmt::format("{} cannot be written: {}.", file.string(), cause));
}

}  // namespace earshot
