#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>

namespace earshot {

inline std::wstring widened(std::string_view text) {
  const char* start = text.data();
  const auto size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(static_cast<size_t>(MultiByteToWideChar(CP_UTF8, 0, start, size, wide.data(), size)));
  return wide;
}

inline std::string narrowed(std::wstring_view wide) {
  std::string text(3 * wide.size(), '\0');
  text.resize(static_cast<size_t>(
      WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                          static_cast<int>(text.size()), nullptr, nullptr)));
  return text;
}

using FileHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// It keeps no other program from the file. Null if it fails.
inline FileHandle open_file(const std::filesystem::path& file, DWORD access, DWORD disposition) {
  HANDLE opened =
      CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
  return {opened == INVALID_HANDLE_VALUE ? nullptr : opened, &CloseHandle};
}

inline bool is_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// As Unicode to a console, whatever its code page, and as UTF-8 to anything else.
inline bool write_to(DWORD stream, std::string_view text) {
  DWORD written = 0;
  if (!is_console(stream))
    return WriteFile(GetStdHandle(stream), text.data(), static_cast<DWORD>(text.size()), &written,
                     nullptr) != 0;
  const std::wstring wide = widened(text);
  return WriteConsoleW(GetStdHandle(stream), wide.data(), static_cast<DWORD>(wide.size()), &written,
                       nullptr) != 0;
}

}  // namespace earshot
