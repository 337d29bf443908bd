#include "world/language/tokens.hpp"

namespace earshot {
namespace {

/// Without accents or closing punctuation. A comma is a word, and "2.orc" is "2." and "orc".
Strings typed_words(std::string_view text) {
  std::string plain = folded(text);
  std::erase(plain, '\'');
  const auto is_in_word = [&](size_t at) {
    return at < plain.size() && (is_letter(plain[at]) || !is_ascii(plain.substr(at, 1)));
  };
  std::string spaced;
  for (size_t at = 0; at < plain.size(); ++at) {
    const char c = plain[at];
    if (c == '.' && at > 0 && is_digit(plain[at - 1]) && is_in_word(at + 1)) {
      spaced += ". ";
    } else if (c == ',') {
      spaced += " , ";
    } else {
      const bool parts =
          contains(std::string_view(".!?:\""), c) || (c == '-' && is_in_word(at - 1));
      spaced += parts ? ' ' : c;
    }
  }
  return split_words(spaced);
}

/// The word of a text that is this one but for its accents, if there is one.
std::string with_accents(std::string_view text, const std::string& word) {
  std::u32string codes = is_ascii(text) ? U"" : decode_utf8(text);
  std::ranges::replace_if(
      codes,
      [](char32_t code) { return typed_words(encode_utf8({&code, 1})).empty() || code == U','; },
      U' ');
  for (const std::string& written : split_words(encode_utf8(codes))) {
    if (!is_ascii(written) && is_ascii(word) && folded(written) == word) return lowercase(written);
  }
  return "";
}

std::optional<size_t> pair_of_letters(const Vocabulary& vocabulary, const Gloss& first,
                                      const Gloss& second) {
  if (!first.letter || !second.letter) return std::nullopt;
  return ((*first.letter + 1) * vocabulary.list("word.letters").size()) + *second.letter;
}

Token token_for(const Vocabulary& vocabulary, const std::string& word) {
  Token token{vocabulary.gloss(word), word};
  const size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::string rest = word.substr(digits);
  if (digits > 0) {
    const auto value = parse_int(word.substr(0, digits));
    const bool counts = rest == "." || vocabulary.lists("word.ordinal_endings", rest);
    (counts ? token.ordinal : (rest.empty() ? token.number : token.figure)) = value;
    const Gloss& suffix = vocabulary.gloss(rest);
    token.letter = suffix.letter;
    for (const Term unit : {Term::feet, Term::meters, Term::steps, Term::percent}) {
      if (suffix.terms.has(unit)) token.terms.add(unit);
    }
  }
  const std::u32string codes = decode_utf8(rest);
  if (codes.size() == 2 && !token.letter && !token.ordinal) {
    token.letter = pair_of_letters(vocabulary, vocabulary.gloss(encode_utf8(codes.substr(0, 1))),
                                   vocabulary.gloss(encode_utf8(codes.substr(1))));
    token.is_digraph = true;
  }
  return token;
}

/// "Nor" means north, though it also starts northeast.
std::optional<Direction> way_started_by(const Vocabulary& vocabulary, const std::string& word) {
  constexpr size_t shortest_start = 3;
  std::optional<Direction> way;
  size_t shortest = SIZE_MAX;
  for (const std::string_view id : direction_names) {
    const auto& names = vocabulary.list("direction." + std::string(id));
    const std::string name = names.empty() ? "" : names.front().plain;
    if (word.size() < shortest_start || !name.starts_with(word) || name.size() >= shortest)
      continue;
    shortest = name.size();
    way = vocabulary.gloss(name).way;
  }
  return way;
}

void mend_dictation(const Vocabulary& vocabulary, Strings& words) {
  const auto is = [&](size_t place, Term term) {
    return vocabulary.gloss(words[place]).terms.has(term);
  };
  for (size_t next = 1; next < words.size(); ++next) {
    const bool is_numbered = is(next - 1, Term::room) || is(next - 1, Term::floor);
    const bool ends_name =
        next + 1 == words.size() || is(next + 1, Term::on) || is(next + 1, Term::door);
    if (!ends_name || (!is_numbered && !is(next - 1, Term::door))) continue;
    for (const Vocabulary::Entry& sound :
         vocabulary.list(is_numbered ? "rule.number_sounds" : "rule.letter_sounds")) {
      if (words[next] == sound.plain) words[next] = sound.becomes;
    }
  }
}

/// "North east", "twenty five", "two hundred" and "alpha bravo" are each one thing.
bool merge(const Vocabulary& vocabulary, Token& first, const Token& second) {
  const std::string both = first.text + " " + second.text;
  const auto is_spelled = [](const Token& token) {
    return token.text.size() > 2 && !is_digit(token.text[0]);
  };
  Token merged{vocabulary.gloss(both), both};
  if (is_spelled(first) && is_spelled(second)) {
    const int sum = first.number.value_or(0);
    const int more = second.number.value_or(0);
    if (more == 100 && sum > 0 && sum < 10) merged.number = sum * more;
    if (more > 0 && sum >= 20 && sum % 10 == 0 && more < (sum % 100 == 0 ? 100 : 10))
      merged.number = sum + more;
    if (!first.is_digraph) merged.letter = pair_of_letters(vocabulary, first, second);
    merged.is_digraph = true;
  }
  if (!merged.way && !merged.number && !merged.letter && !merged.terms.any()) return false;
  merged.lead = first.lead;
  merged.lead_terms = first.lead_terms;
  first = merged;
  return true;
}

/// In a pattern, * is one word or more, # a number and @ a direction. Gives what that one stood
/// for.
std::optional<std::vector<Token>> fit(const Vocabulary& vocabulary, Strings pattern,
                                      const std::vector<Token>& tokens) {
  // Filler must have been typed in its place, as "de" is in "tirar de".
  for (size_t at = 0; at + 1 < pattern.size() && at < tokens.size(); ++at) {
    if (pattern[at] == tokens[at].text || !vocabulary.gloss(pattern[at]).terms.has(Term::filler))
      continue;
    if (!contains(split_words(tokens[at].lead), pattern[at])) return std::nullopt;
    pattern.erase(pattern.begin() + static_cast<int>(at));
  }
  if (tokens.size() < pattern.size()) return std::nullopt;
  std::vector<Token> taken;
  auto next = tokens.begin();
  for (const std::string& part : pattern) {
    if (part == "*" || (part == "#" && next->number) || (part == "@" && next->way)) {
      const auto end = next + 1 + (part == "*" ? count_of(tokens) - count_of(pattern) : 0);
      taken.assign(std::exchange(next, end), end);
    } else if (part != (next++)->text) {
      return std::nullopt;
    }
    if (next == tokens.end() && &part != &pattern.back()) return std::nullopt;
  }
  return next == tokens.end() ? std::optional(taken) : std::nullopt;
}

}  // namespace

std::vector<Token> tokens_of(const Vocabulary& vocabulary, std::string_view text, bool dictated) {
  std::string plain = " " + folded(text);
  // Filler that is elided, as in "l'épée", is no part of the word after it.
  for (const Vocabulary::Entry& filler : vocabulary.list("word.filler")) {
    if (filler.plain.ends_with('\'')) plain = replace_all(plain, " " + filler.plain, " ");
  }
  Strings words = typed_words(plain);
  if (dictated) mend_dictation(vocabulary, words);
  const bool keeps_filler = std::ranges::all_of(words, [&](const std::string& word) {
    return word == "," || vocabulary.gloss(word).terms.has(Term::filler);
  });
  std::vector<Token> tokens;
  Token before;
  for (const std::string& word : words) {
    Token token = token_for(vocabulary, word);
    token.written = with_accents(text, word);
    // A door's letter may be filler too, as A is in Spanish, but then something would follow it.
    if (&word == &words.back() && token.letter && !token.is_digraph && token.is(Term::filler) &&
        !keeps_filler) {
      token.terms = {};
      token.terms.add(Term::joining);
    }
    if (word == ",") {
      before.lead_terms.add(Term::and_);
    } else if (token.is(Term::filler) && !keeps_filler) {
      before.lead += word + " ";
      before.lead_terms.add(token.terms);
    } else {
      if (!token.way && !token.terms.any() && token.command.empty())
        token.way = way_started_by(vocabulary, word);
      token.lead = std::exchange(before.lead, {});
      token.lead_terms = std::exchange(before.lead_terms, {});
      if (tokens.empty() || token.lead_terms.any() || !merge(vocabulary, tokens.back(), token))
        tokens.push_back(std::move(token));
    }
  }
  return tokens;
}

bool apply_sayings(const Vocabulary& vocabulary, std::vector<Token>& tokens) {
  const Token& first = tokens.front();
  for (const auto& [written, meaning, saying] : vocabulary.list("rule.sayings")) {
    const auto taken =
        !first.lead.empty() || (saying[0] == first.text[0] && saying.starts_with(first.text))
            ? fit(vocabulary, split_words(saying), tokens)
            : std::nullopt;
    if (!taken || meaning.empty()) continue;
    tokens.clear();
    for (const std::string& word : split_words(folded(meaning))) {
      const bool is_mark = word == "*" || word == "#" || word == "@";
      if (is_mark) tokens.insert(tokens.end(), taken->begin(), taken->end());
      if (!is_mark || tokens.empty()) tokens.push_back(token_for(vocabulary, word));
    }
    return true;
  }
  return false;
}

bool is_special(const Token& token) {
  constexpr std::array marks{Term::and_, Term::except, Term::all, Term::up,
                             Term::it,   Term::him,    Term::her, Term::them};
  const auto is = [&](Term term) { return token.is(term) || token.lead_terms.has(term); };
  return token.number || token.ordinal || std::ranges::any_of(marks, is) ||
         std::ranges::any_of(relations, is);
}

void protect_name(const Strings& name, std::vector<Token>& tokens) {
  for (size_t start = 0; start < tokens.size(); ++start) {
    auto word = std::ranges::find(name, tokens[start].text);
    // In "agent 9 darts", the number is the darts' unless the name is whole.
    if (word == name.end() ||
        (is_special(tokens[start]) && !tokens[start].lead_terms.any() && word != name.begin()))
      continue;
    size_t end = start + 1;
    for (size_t next = end; next < tokens.size(); ++next) {
      const Strings said = split_words(tokens[next].lead + tokens[next].text);
      const auto [mine, theirs] = std::mismatch(said.begin(), said.end(), word + 1, name.end());
      if (mine != said.end()) break;
      word = theirs - 1;
      if (!tokens[next].joins() || theirs == name.end()) end = next + 1;
    }
    for (size_t next = start; next < end && end > start + 1; ++next) {
      Token& token = tokens[next];
      const bool joins = token.joins();
      static_cast<Gloss&>(token) = {};
      if (joins) token.terms.add(Term::joining);
      if (next > start) token.lead_terms = {};
    }
  }
}

}  // namespace earshot
