#pragma once

#include "world/language/grammar/grammar.hpp"

// From what was typed to words, and from words to what they name.

namespace earshot {

/// Small letters, without accents, closing punctuation or filler. "2.orc" becomes "2nd orc".
Strings parse_words(std::string_view text);

/// The words before and after the first of `separators`. With none, all are before.
std::pair<Strings, Strings> split_at(const Strings& words,
                                     std::initializer_list<std::string_view> separators);

/// A direction in any of its forms: "northeast", "north east", "ne", "9", "left", "above".
std::optional<Direction> parse_direction(const Strings& words, Direction facing);

std::optional<int> parse_ordinal(std::string_view word);

/// The candidates that `word` is, or else those that it starts.
Strings completions(std::string_view word, const Strings& candidates);

/// Typed text that is safe to speak back.
std::string echo(const Strings& words);

/// "second orc", "all gems", "3 darts", "it".
struct NounPhrase {
  explicit NounPhrase(const Strings& typed);

  Strings words;
  /// The same with its "of", to be said back.
  Strings spoken;
  bool all = false;
  bool it = false;
  std::optional<int> ordinal;
  std::optional<int> count;
};

struct Match {
  enum class Grade : std::uint8_t { none, partial, whole_words, exact };
  Grade grade = Grade::none;
  /// It was named in the plural, and so means every one.
  bool plural = false;
};

/// Each typed word must start a word of one of the names. The first name is the thing's own.
Match match_words(const Strings& typed, const std::vector<Noun>& names);

}  // namespace earshot
