#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/text/unicode.hpp"

namespace earshot {

using Strings = std::vector<std::string>;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::string lowercase(std::string_view text);
std::string_view trim(std::string_view text);
/// Keeps empty pieces, so that line numbers hold.
Strings split(std::string_view text, char separator);
Strings split_words(std::string_view text);
std::string join(const Strings& pieces, std::string_view separator);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::optional<int> parse_int(std::string_view text);

/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string> closest(std::string_view word, const Strings& candidates);

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class Value>
void add_once(std::vector<Value>& values, const Value& value) {
  if (!contains(values, value)) values.push_back(value);
}

inline void append(Strings& strings, Strings more) {
  if (strings.empty()) return strings.swap(more);
  std::ranges::move(more, std::back_inserter(strings));
}

/// A container's size as the `int` that the game counts in.
template <class Range>
int count_of(const Range& range) {
  return static_cast<int>(std::size(range));
}

}  // namespace earshot
