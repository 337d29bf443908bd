#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace earshot {

enum class Charset : std::uint8_t { utf8, latin1, ascii };

/// A byte that is not valid UTF-8 is read as Windows 1252, which is where such bytes come from.
std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);

/// A file's text as UTF-8 with plain line feeds, whichever way an editor saved it.
std::string decode_file(std::string_view bytes);

bool is_ascii(std::string_view text);
/// Drops accents and straightens quotes. What has no likeness in ASCII becomes a question mark.
std::string to_ascii(std::string_view text);

/// The same, but that it keeps what Latin 1 has, and is in that encoding.
std::string to_latin1(std::string_view text);

/// As words are compared: in small letters of any script, and the Latin ones without accents.
std::string folded(std::string_view text);
/// Valid UTF-8 on one line, with no control characters.
std::string printable(std::string_view text);

std::string capitalized(std::string text);

/// How wide it is on a terminal.
size_t columns_of(std::string_view text);

}  // namespace earshot
