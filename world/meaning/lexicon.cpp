#include "world/meaning/lexicon.hpp"

namespace earshot {

std::optional<size_t> pick_option(const Lexicon& lexicon, const NounPhrase& said,
                                  const Messages& options, Match::Grade least) {
  if (said.empty()) return std::nullopt;
  if (const auto number = said.number() ? said.number() : said.tokens[0].ordinal)
    return *number >= 1 && *number <= count_of(options) ? std::optional<size_t>(*number - 1)
                                                        : std::nullopt;
  // An option is a sentence, in which "it" and "all" are words like any other.
  Strings words;
  for (const Token& token : said.tokens) {
    // "The red one".
    if (token.number == 1 && &token == &said.tokens.back() && !is_digit(token.text[0])) break;
    if (!token.joins() || &token == &said.tokens.back()) append(words, split_words(token.text));
  }
  std::vector<Match::Grade> grades;
  for (const Message& option : options)
    grades.push_back(lexicon.match(words, {Noun::of(option)}).grade);
  const auto best = std::ranges::max_element(grades);
  if (best == grades.end() || *best < least || std::ranges::count(grades, *best) > 1)
    return std::nullopt;
  return best - grades.begin();
}

}  // namespace earshot
