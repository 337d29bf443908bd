// GCC 12's std::filesystem gives a path's text as UTF-8, but takes it through mbrtowc, which the C
// library of Windows cannot set to UTF-8. The linker sends those calls here instead.

#include <bit>
#include <cwchar>

#include "server/platform/windows/win32.hpp"

// NOLINTNEXTLINE(*-reserved-identifier, readability-identifier-naming): the linker's own name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* wide, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  // The last byte of a character of two units was left unread, to stand for the second.
  if (*state != 0) {
    *wide = static_cast<wchar_t>(*state);
    *state = 0;
    return 1;
  }
  const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)));
  const std::size_t taken = length >= 2 && length <= size ? length : 1;
  const std::wstring units = earshot::widened({bytes, taken});
  *wide = units.front();
  if (units.size() != 2) return taken;
  *state = units.back();
  return taken - 1;
}
