#pragma once

#include <algorithm>
#include <charconv>
#include <functional>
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
/// It is empty if the text is blank.
std::string_view first_word(std::string_view text);
/// Printable, with one space between its words.
std::string on_one_line(std::string_view text);

/// Of a text that is nothing else.
template <class Number = int>
std::optional<Number> parse_int(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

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

template <class Value>
void append(std::vector<Value>& values, std::type_identity_t<std::vector<Value>> more) {
  if (values.empty()) return values.swap(more);
  std::ranges::move(more, std::back_inserter(values));
}

/// Keeps only those that pass, if any does, and says whether any did.
template <class Value, class Test>
bool prefer(std::vector<Value>& values, Test passes) {
  const bool any = std::ranges::any_of(values, passes);
  if (any) std::erase_if(values, std::not_fn(passes));
  return any;
}

/// A container's size as the `int` that the game counts in.
template <class Range>
int count_of(const Range& range) {
  return static_cast<int>(std::size(range));
}

}  // namespace earshot
