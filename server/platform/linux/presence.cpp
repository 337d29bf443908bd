#include "server/platform/presence.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <functional>

namespace earshot {
namespace {

/// By anyone, whatever the umask, so that a server can use a file that root has made.
constexpr mode_t readable = S_IRUSR | S_IRGRP | S_IROTH;

int open_lock_file(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  const int file = ::open((folder / "earshot.lock").c_str(),
                          O_RDONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, readable);
  ::fchmod(file, readable);
  return file;
}

/// Gives the type of lock that the system answers with. A failure answers that there is none.
int lock_byte(std::intptr_t file, std::string_view player, int command, short type) {
  struct flock byte{.l_type = type,
                    .l_whence = SEEK_SET,
                    .l_start = static_cast<off_t>(std::hash<std::string_view>{}(player) >> 2U),
                    .l_len = 1};
  return ::fcntl(static_cast<int>(file), command, &byte) == 0 ? byte.l_type : F_UNLCK;
}

}  // namespace

Presence::Presence(const std::filesystem::path& folder) : file_(open_lock_file(folder)) {}

Presence::~Presence() { ::close(static_cast<int>(file_)); }

void Presence::arrive(std::string_view player) const {
  lock_byte(file_, player, F_OFD_SETLK, F_RDLCK);
}

void Presence::depart(std::string_view player) const {
  lock_byte(file_, player, F_OFD_SETLK, F_UNLCK);
}

bool Presence::is_on(std::string_view player) const {
  return lock_byte(file_, player, F_OFD_GETLK, F_WRLCK) != F_UNLCK;
}

}  // namespace earshot
