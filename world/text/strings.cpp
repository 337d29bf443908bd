#include "world/text/strings.hpp"

#include <numeric>

namespace earshot {
namespace {

/// Insertions, deletions, changes and swaps of neighbors each count as one slip.
size_t slips_between(std::string_view a, std::string_view b) {
  std::vector<size_t> older(b.size() + 1);
  std::vector<size_t> old(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(old.begin(), old.end(), size_t{0});
  for (size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
    older.swap(old);
    old.swap(row);
  }
  return old.back();
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

Strings split(std::string_view text, char separator) {
  Strings pieces;
  while (true) {
    const size_t end = text.find(separator);
    pieces.emplace_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

Strings split_words(std::string_view text) {
  constexpr size_t usual_words = 4;
  Strings words;
  words.reserve(usual_words);
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const auto length = static_cast<size_t>(std::ranges::find_if(text, is_space) - text.begin());
    words.emplace_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return words;
}

std::string join(const Strings& pieces, std::string_view separator) {
  std::string whole;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) whole += separator;
    whole += piece;
  }
  return whole;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string_view first_word(std::string_view text) {
  text = trim(text);
  return text.substr(0, text.find(' '));
}

std::string on_one_line(std::string_view text) { return join(split_words(printable(text)), " "); }

std::optional<std::string> closest(std::string_view word, const Strings& candidates) {
  constexpr size_t longest_word = 80;
  if (word.size() < 2 || word.size() > longest_word) return std::nullopt;
  const std::string typed = lowercase(word);
  size_t fewest = word.size() <= 4 ? 2 : 3;
  std::optional<std::string> best;
  for (const std::string& candidate : candidates) {
    if (const size_t slips = slips_between(typed, lowercase(candidate)); slips < fewest) {
      fewest = slips;
      best = candidate;
    }
  }
  return best;
}

}  // namespace earshot
