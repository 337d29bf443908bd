#include <iconv.h>

#include <bit>

#include "server/platform/windows/win32.hpp"

std::size_t iconv(iconv_t encoding, char** from, std::size_t* unread, char** to,
                  std::size_t* room) {
  const std::string_view name = encoding;
  const std::string_view bytes(*from, *unread);
  std::wstring wide;
  if (name.starts_with("UTF-16")) {
    const size_t high = name == "UTF-16BE" ? 0 : 1;
    for (size_t at = 0; at + 1 < bytes.size(); at += 2)
      wide += static_cast<wchar_t>((std::bit_cast<BYTE>(bytes[at + high]) << 8U) |
                                   std::bit_cast<BYTE>(bytes[at + 1 - high]));
  } else {
    constexpr UINT western = 1252;
    wide.resize(bytes.size());
    MultiByteToWideChar(western, 0, bytes.data(), static_cast<int>(bytes.size()), wide.data(),
                        static_cast<int>(wide.size()));
  }
  const size_t written = earshot::narrowed(wide).copy(*to, *room);
  *from += bytes.size();
  *unread = 0;
  *to += written;
  *room -= written;
  return 0;
}
