#pragma once

// Windows has no iconv, and Debian has none for it. This is as much as world/text asks of one: a
// whole text, from one of the released encodings to UTF-8.

#include <cstddef>

using iconv_t = const char*;

inline iconv_t iconv_open(const char* /*to*/, const char* from) { return from; }
std::size_t iconv(iconv_t encoding, char** from, std::size_t* unread, char** to, std::size_t* room);
inline int iconv_close(iconv_t /*encoding*/) { return 0; }
