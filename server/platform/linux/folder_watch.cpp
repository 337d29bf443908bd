#include "server/platform/folder_watch.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace earshot {

FolderWatch::FolderWatch(const std::filesystem::path& folder)
    : changes_(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (::inotify_add_watch(static_cast<int>(changes_), folder.c_str(),
                          IN_DELETE | IN_MOVE | IN_MOVE_SELF) < 0)
    ::close(static_cast<int>(std::exchange(changes_, -1)));
}

FolderWatch::~FolderWatch() { ::close(static_cast<int>(changes_)); }

bool FolderWatch::may_have_changed() const {
  std::array<char, 512> events{};
  return ::read(static_cast<int>(changes_), events.data(), events.size()) >= 0 || errno != EAGAIN;
}

}  // namespace earshot
