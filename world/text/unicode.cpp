#include "world/text/unicode.hpp"

#include <algorithm>

#include "world/text/strings.hpp"

namespace earshot {
namespace {

constexpr std::u32string_view windows_1252 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
static_assert(windows_1252.size() == 32);

/// The plain letter for each of U+00C0 to U+017F.
constexpr std::string_view unaccented =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo?ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
static_assert(unaccented.size() == 0x180 - 0xC0);

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

/// The length of the valid sequence that opens `bytes`, or 0.
size_t read_sequence(std::string_view bytes, char32_t& code) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const size_t length = 2 + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  if (bytes.size() < length) return 0;
  code = lead & (0xFFU >> (length + 1));
  for (size_t i = 1; i < length; ++i) {
    const auto next = static_cast<unsigned char>(bytes[i]);
    if ((next & 0xC0U) != 0x80) return 0;
    code = (code << 6U) | (next & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

std::u32string decode_utf16(std::string_view bytes, bool big_endian) {
  std::u32string text;
  for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const char32_t high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
    const char32_t unit = (high << 8U) | static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    const bool completes_pair = unit >> 10U == 0x37 && !text.empty() && text.back() >> 10U == 0x36;
    if (completes_pair) {
      text.back() = 0x10000 + ((text.back() & 0x3FFU) << 10U) + (unit & 0x3FFU);
    } else {
      text += unit;
    }
  }
  return text;
}

std::string_view ascii_for(char32_t code) {
  switch (code) {
    case U'‘':
    case U'’':
    case U'‚': return "'";
    case U'“':
    case U'”':
    case U'„':
    case U'«':
    case U'»': return "\"";
    case U'–':
    case U'\u2011': return "-";
    case U'—': return ", ";
    case U'…': return "...";
    case U'\u00A0':
    case U'\u202F': return " ";
    case U'ß': return "ss";
    case U'æ': return "ae";
    case U'Æ': return "Ae";
    case U'œ': return "oe";
    case U'Œ': return "Oe";
    default: break;
  }
  if (code >= 0xC0 && code < 0x180) return unaccented.substr(code - 0xC0, 1);
  const bool unseen = (code >= 0x300 && code < 0x370) || code == 0x200B || code == 0xFEFF;
  return unseen ? "" : "?";
}

}  // namespace

std::u32string decode_utf8(std::string_view bytes) {
  std::u32string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    char32_t code = 0;
    size_t length = read_sequence(bytes, code);
    if (length == 0) {
      code = static_cast<unsigned char>(bytes[0]);
      if (code >= 0x80 && code < 0xA0) code = windows_1252[code - 0x80];
      length = 1;
    }
    text += code;
    bytes.remove_prefix(length);
  }
  return text;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  bytes.reserve(text.size());
  for (const char32_t code : text) {
    if (code < 0x80) {
      bytes += static_cast<char>(code);
      continue;
    }
    unsigned trailing = 1 + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    bytes += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    while (trailing-- > 0) bytes += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
  }
  return bytes;
}

std::string decode_file(std::string_view bytes) {
  const bool little =
      bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
  const bool big =
      bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
  const std::u32string text = little || big ? decode_utf16(bytes, big) : decode_utf8(bytes);
  std::u32string plain;
  plain.reserve(text.size());
  char32_t previous = 0;
  for (const char32_t code : text) {
    const bool ends_crlf = code == U'\n' && previous == U'\r';
    previous = code;
    // A byte order mark and the end-of-file mark of DOS are not text.
    if (ends_crlf || code == 0xFEFF || code == 0x1A) continue;
    if (code == U'\r') {
      plain += U'\n';
    } else {
      plain += code == U'\u00A0' ? U' ' : code;
    }
  }
  return encode_utf8(plain);
}

std::string to_ascii(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string plain;
  for (const char32_t code : decode_utf8(text)) {
    if (code < 0x80) {
      plain += static_cast<char>(code);
    } else {
      plain += ascii_for(code);
    }
  }
  return plain;
}

std::string printable(std::string_view text) {
  std::u32string codes = decode_utf8(text);
  std::ranges::replace_if(
      codes, [](char32_t code) { return code < 0x80 && is_space(static_cast<char>(code)); }, U' ');
  std::erase_if(codes, [](char32_t code) { return code < 0x20 || (code >= 0x7F && code < 0xA0); });
  return encode_utf8(codes);
}

}  // namespace earshot
