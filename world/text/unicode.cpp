#include "world/text/unicode.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "world/text/strings.hpp"

namespace earshot {
namespace {

/// UTF-8, as far as the bytes are of that encoding.
std::string convert(std::string bytes, const char* encoding) {
  std::string text(3 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  size_t unread = bytes.size();
  size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8//IGNORE", encoding);
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return text;
}

/// Punctuation and letters that Unicode does not take apart.
std::string_view spelled_out(utf8proc_int32_t code) {
  static constexpr std::array<std::pair<char32_t, std::string_view>, 22> spellings{
      {{U'‚', "'"},  {U'“', "\""}, {U'”', "\""}, {U'„', "\""}, {U'«', "\""}, {U'»', "\""},
       {U'—', ", "}, {U'ß', "ss"}, {U'æ', "ae"}, {U'Æ', "Ae"}, {U'œ', "oe"}, {U'Œ', "Oe"},
       {U'ø', "o"},  {U'Ø', "O"},  {U'ł', "l"},  {U'Ł', "L"},  {U'đ', "d"},  {U'Đ', "D"},
       {U'ð', "d"},  {U'þ', "t"},  {U'Þ', "T"},  {U'ı', "i"}}};
  const auto found = std::ranges::find(spellings, static_cast<char32_t>(code),
                                       [](const auto& spelling) { return spelling.first; });
  return found != spellings.end() ? found->second : "";
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::u32string decode_utf8(std::string_view bytes) {
  std::u32string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                         std::ssize(bytes), &code);
    if (length > 0) {
      text += static_cast<char32_t>(code);
    } else {
      text += (decode_utf8(convert({bytes[0]}, "WINDOWS-1252")) + U'?').front();
    }
    bytes.remove_prefix(static_cast<size_t>(std::max<utf8proc_ssize_t>(length, 1)));
  }
  return text;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  bytes.reserve(text.size());
  for (const char32_t code : text) {
    std::array<utf8proc_uint8_t, 4> encoded{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), encoded.data());
    bytes.append(encoded.begin(), encoded.begin() + length);
  }
  return bytes;
}

std::string decode_file(std::string_view bytes) {
  const bool little =
      bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
  const bool big =
      bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
  const std::u32string text = decode_utf8(
      little || big ? convert(std::string(bytes), big ? "UTF-16BE" : "UTF-16LE") : bytes);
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
  constexpr auto plainly = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange): flags
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK | UTF8PROC_LUMP | UTF8PROC_IGNORE);
  std::string plain;
  for (const char32_t whole : decode_utf8(text)) {
    // The marks that open a Spanish question or cry.
    if (whole == U'\u00BF' || whole == U'\u00A1') continue;
    const auto code = static_cast<utf8proc_int32_t>(whole);
    std::array<utf8proc_int32_t, 20> parts{};
    const std::string_view spelling = spelled_out(code);
    const auto count = spelling.empty() ? utf8proc_decompose_char(code, parts.data(), parts.size(),
                                                                  plainly, nullptr)
                                        : 0;
    plain += spelling;
    for (size_t part = 0; std::cmp_less(part, count) && part < parts.size(); ++part)
      plain += parts.at(part) < 0x80 ? static_cast<char>(parts.at(part)) : '?';
  }
  return plain;
}

std::string to_latin1(std::string_view text) {
  std::string bytes;
  for (const char32_t code : decode_utf8(text))
    bytes +=
        code <= 0xFF ? std::string(1, static_cast<char>(code)) : to_ascii(encode_utf8({&code, 1}));
  return bytes;
}

std::string folded(std::string_view text) {
  if (is_ascii(text)) return lowercase(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(printable(text).c_str())), std::free);
  std::string plain;
  for (const char32_t whole : decode_utf8(reinterpret_cast<const char*>(composed.get()))) {
    const auto code = static_cast<utf8proc_int32_t>(whole);
    const std::string ascii = to_ascii(encode_utf8({&whole, 1}));
    const char group = utf8proc_category_string(code)[0];
    // In many scripts the marks are the vowels.
    if (group != 'M' && (group == 'P' || ascii.find('?') == std::string::npos)) {
      plain += lowercase(ascii);
    } else {
      plain += encode_utf8(std::u32string(1, static_cast<char32_t>(utf8proc_tolower(code))));
    }
  }
  return plain;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  std::u32string codes = decode_utf8(text);
  std::ranges::replace_if(
      codes, [](char32_t code) { return code < 0x80 && is_space(static_cast<char>(code)); }, U' ');
  std::erase_if(codes, [](char32_t code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == UTF8PROC_CATEGORY_CC;
  });
  return encode_utf8(codes);
}

std::string capitalized(std::string text) {
  if (text.empty()) return text;
  if (is_ascii(text.substr(0, 1))) {
    text[0] = static_cast<char>(utf8proc_toupper(text[0]));
    return text;
  }
  std::u32string codes = decode_utf8(text);
  codes[0] = static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(codes[0])));
  return encode_utf8(codes);
}

size_t columns_of(std::string_view text) {
  size_t columns = 0;
  for (const char32_t code : decode_utf8(text))
    columns += static_cast<size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
  return columns;
}

}  // namespace earshot
