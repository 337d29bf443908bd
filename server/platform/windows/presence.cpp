#include "server/platform/presence.hpp"

#include <bit>

#include "server/platform/windows/win32.hpp"

namespace earshot {
namespace {

std::intptr_t open_lock_file(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  return std::bit_cast<std::intptr_t>(
      open_file(folder / "earshot.lock", GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS).release());
}

OVERLAPPED byte_of(std::string_view player) {
  const std::uint64_t place = std::hash<std::string_view>{}(player) >> 2U;
  OVERLAPPED byte{};
  byte.Offset = static_cast<DWORD>(place);
  byte.OffsetHigh = static_cast<DWORD>(place >> 32U);
  return byte;
}

bool lock_byte(std::intptr_t file, std::string_view player, DWORD kind) {
  OVERLAPPED byte = byte_of(player);
  return LockFileEx(std::bit_cast<HANDLE>(file), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &byte) != 0;
}

}  // namespace

Presence::Presence(const std::filesystem::path& folder) : file_(open_lock_file(folder)) {}

Presence::~Presence() { CloseHandle(std::bit_cast<HANDLE>(file_)); }

void Presence::arrive(std::string_view player) const { lock_byte(file_, player, 0); }

void Presence::depart(std::string_view player) const {
  OVERLAPPED byte = byte_of(player);
  UnlockFileEx(std::bit_cast<HANDLE>(file_), 0, 1, 0, &byte);
}

bool Presence::is_on(std::string_view player) const {
  if (!lock_byte(file_, player, LOCKFILE_EXCLUSIVE_LOCK))
    return GetLastError() == ERROR_LOCK_VIOLATION;
  depart(player);
  return false;
}

}  // namespace earshot
