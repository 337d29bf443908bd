#include "server/platform/folder_watch.hpp"

#include <bit>

#include "server/platform/windows/win32.hpp"

namespace earshot {

FolderWatch::FolderWatch(const std::filesystem::path& folder)
    : changes_(std::bit_cast<std::intptr_t>(
          FindFirstChangeNotificationW(folder.c_str(), FALSE, FILE_NOTIFY_CHANGE_FILE_NAME))) {}

FolderWatch::~FolderWatch() { FindCloseChangeNotification(std::bit_cast<HANDLE>(changes_)); }

bool FolderWatch::may_have_changed() const {
  if (WaitForSingleObject(std::bit_cast<HANDLE>(changes_), 0) == WAIT_TIMEOUT) return false;
  FindNextChangeNotification(std::bit_cast<HANDLE>(changes_));
  return true;
}

}  // namespace earshot
