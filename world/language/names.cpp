// Whether typed words name something.

#include "world/language/grammar.hpp"

namespace earshot {

Strings words_in(std::string_view name) {
  std::string plain = folded(name);
  std::erase(plain, '\'');
  std::ranges::replace_if(
      plain, [](char c) { return contains(std::string_view("-.,!?:\""), c); }, ' ');
  return split_words(plain);
}

Match Language::match(const Strings& typed, const std::vector<Noun>& names) const {
  Strings singular;
  Strings plural;
  for (const Noun& name : names) {
    const auto meaningful = [&](bool many, Strings& all) {
      Strings words = words_in(inflected(name, many));
      append(all, words);
      if (&name == names.data())
        std::erase_if(words, [&](const std::string& part) {
          return Token{vocabulary().gloss(part)}.joins();
        });
      return words;
    };
    const Strings one = meaningful(false, singular);
    const Strings many = meaningful(true, plural);
    if (&name == names.data() && (typed == one || typed == many))
      return {Match::Grade::exact, typed != one};
  }
  Match found{Match::Grade::whole_words};
  for (const std::string& part : typed) {
    const auto starts = [&](const std::string& other) { return other.starts_with(part); };
    // "Staff" for a quarterstaff. A shorter ending would match by chance.
    const auto ends = [&](const std::string& other) {
      return part.size() > 4 && other.ends_with(part);
    };
    if (contains(singular, part)) continue;
    if (contains(plural, part)) {
      found.plural = true;
    } else if (std::ranges::any_of(singular, starts) || std::ranges::any_of(plural, starts) ||
               std::ranges::any_of(singular, ends)) {
      found.grade = Match::Grade::partial;
    } else {
      return {};
    }
  }
  return found;
}

}  // namespace earshot
