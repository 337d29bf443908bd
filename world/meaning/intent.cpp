#include "world/meaning/intent.hpp"

#include "world/content/model/content.hpp"
#include "world/text/speech.hpp"

namespace earshot {

Strings Token::verbs() const {
  Strings all = meanings;
  add_once(all, text);
  return all;
}

std::string verb_of(const Content& content, const Token& word) {
  for (const std::string& verb : word.verbs()) {
    if (content.has_verb(verb)) return verb;
  }
  return "";
}

bool Token::joins() const {
  return is(Term::filler) || is(Term::joining) || is(Term::and_) ||
         std::ranges::any_of(relations, [&](Term relation) { return is(relation); });
}

NounPhrase::NounPhrase(std::vector<Token> its_tokens) : tokens(std::move(its_tokens)) {
  constexpr std::array pronouns{Term::it, Term::him, Term::her, Term::them};
  for (const Token& token : tokens) {
    const auto stands_in =
        std::ranges::find_if(pronouns, [&](Term term) { return token.is(term); });
    const bool leads = words.empty();
    if (token.is(Term::all)) {
      all = true;
    } else if (stands_in != pronouns.end()) {
      pronoun = *stands_in;
    } else if (leads && token.ordinal && !ordinal) {
      ordinal = token.ordinal;
    } else if (leads && token.number && !count && size() > 1) {
      count = token.number;
    } else if (!token.joins() || (token.letter && size() == 1)) {
      append(words, split_words(token.text));
    }
  }
  // "Her shawl" is a shawl, and "it all" is all.
  if (!words.empty() || (all && pronoun == Term::it)) pronoun.reset();
  all = all || pronoun == Term::them;
}

bool NounPhrase::has(Term term) const {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.is(term); });
}

NounPhrase NounPhrase::without(std::initializer_list<Term> terms) const {
  std::vector<Token> kept = tokens;
  for (const Term term : terms)
    std::erase_if(kept, [&](const Token& token) { return token.is(term); });
  return NounPhrase(std::move(kept));
}

NounPhrase NounPhrase::first(size_t length) const {
  return NounPhrase({tokens.begin(), tokens.begin() + static_cast<int>(std::min(length, size()))});
}

NounPhrase NounPhrase::after(size_t length) const {
  return NounPhrase({tokens.begin() + static_cast<int>(std::min(length, size())), tokens.end()});
}

std::vector<std::pair<NounPhrase, NounPhrase>> NounPhrase::partings() const {
  // No name is so long, and each is tried against all that is at hand.
  constexpr size_t longest_name = 12;
  std::vector<std::pair<NounPhrase, NounPhrase>> found;
  for (size_t length = std::min(size(), longest_name); length > 0; --length) {
    found.emplace_back(first(length), after(length));
    if (length < size()) found.emplace_back(after(size() - length), first(size() - length));
  }
  return found;
}

std::vector<NounPhrase> NounPhrase::entries() const {
  std::vector<NounPhrase> found;
  std::vector<Token> entry;
  for (const Token& token : tokens) {
    if ((token.is(Term::and_) || token.lead_terms.has(Term::and_)) && !entry.empty())
      found.emplace_back(std::exchange(entry, {}));
    if (!token.is(Term::and_)) entry.push_back(token);
  }
  if (!entry.empty() || found.empty()) found.emplace_back(std::move(entry));
  return found;
}

std::optional<Direction> NounPhrase::direction(Direction facing) const {
  const auto way = size() == 1 ? tokens[0].way : std::nullopt;
  return way && tokens[0].is_relative ? turned(facing, static_cast<int>(*way)) : way;
}

std::optional<DoorCode> NounPhrase::door() const {
  const std::vector<Token> code = without({Term::door, Term::room}).tokens;
  const auto letter = code.empty() ? std::nullopt : code.back().letter;
  if (!letter || code.size() > 2 || (code.size() == 2 && !code[0].number)) return std::nullopt;
  const auto room = code.size() == 2 ? code[0].number : code[0].figure;
  return DoorCode{room, *letter, has(Term::door) || room || !code.back().is_digraph};
}

std::optional<int> NounPhrase::distance(int per_step) const {
  constexpr int farthest = 100'000;
  int length = 0;
  for (const Token& token : tokens) {
    length = std::min(farthest,
                      length + std::min(farthest, token.number.value_or(token.figure.value_or(0))));
    if (token.is(Term::feet)) {
      per_step = feet_per_step;
    } else if (token.is(Term::meters)) {
      per_step = meters_per_step;
    } else if (token.is(Term::steps)) {
      per_step = 1;
    } else if (!token.number && !token.joins() && !token.is(Term::away)) {
      return std::nullopt;
    }
  }
  if (length <= 0) return std::nullopt;
  return std::max(1, (length + (per_step / 2)) / per_step);
}

std::string NounPhrase::text() const {
  std::string said;
  for (const Token& token : tokens) said += (said.empty() ? "" : " ") + token.text;
  return said;
}

std::string NounPhrase::quoted() const {
  constexpr size_t longest = 40;
  std::string said;
  for (const Token& token : tokens)
    said += (said.empty() ? "" : " " + token.lead) +
            (token.written.empty() ? token.text : token.written);
  if (const std::u32string codes = decode_utf8(said); codes.size() > longest)
    said = encode_utf8(codes.substr(0, std::min(longest, codes.rfind(U' ', longest))));
  std::ranges::replace_if(
      said, [](char c) { return !is_letter(c) && !is_digit(c) && is_ascii({&c, 1}); }, ' ');
  said = join(split_words(said), " ");
  return fragment_faults(said).empty() ? said : "";
}

Message NounPhrase::echo() const {
  std::string said = quoted();
  return said.empty() ? phrase("none.unspeakable")
                      : message_of(form::Words{std::move(said), form::Words::Kind::echo});
}

Message NounPhrase::echo_name() const {
  if (words.empty()) return phrase("none.such");
  const auto start = std::ranges::find_if(
      tokens, [&](const Token& token) { return first_word(token.text) == words.front(); });
  return NounPhrase({start, tokens.end()}).echo();
}

}  // namespace earshot
