// Whether typed words name something.

#include "world/language/grammar.hpp"

namespace earshot {

namespace {

/// The words of all its forms, and of its other names.
Strings other_words(const Translation& translation) {
  Strings words = words_in(join(translation.aliases, " "));
  size_t forms = 1;
  for (size_t form = 0; form < forms; ++form) {
    std::string text;
    for (const Template::Piece& piece : translation.text.pieces()) {
      forms = std::max(forms, piece.forms.size());
      text += form < piece.forms.size() ? piece.forms[form].text : piece.literal;
    }
    append(words, words_in(text));
  }
  return words;
}

}  // namespace

Strings words_in(std::string_view name) {
  std::string plain = folded(name);
  std::erase(plain, '\'');
  std::ranges::replace_if(
      plain, [](char c) { return contains(std::string_view("-.,!?:\""), c); }, ' ');
  return split_words(plain);
}

bool Language::is_owned(const std::string& name) const {
  // "Tom's kitchen" takes no article, but "the cook's kitchen" does.
  const std::string first = name.substr(0, name.find(' '));
  return first == capitalized(first) &&
         std::ranges::any_of(
             content_->tongue_of(name).vocabulary.list("rule.owner"),
             [&](const auto& ending) { return folded(first).ends_with(ending.word); });
}

std::string Language::original_of(const std::string& typed) const {
  const auto is_it = [&](const std::string& name) {
    Strings words = words_in(name);
    std::erase_if(words, [&](const std::string& part) {
      return vocabulary().gloss(part).terms.has(Term::filler);
    });
    return join(words, " ") == folded(typed);
  };
  std::string found;
  for (const auto& [original, translation] :
       tongue_->translations[static_cast<size_t>(Use::word)]) {
    // The first by name, so that it does not depend on the order of a hash table.
    if ((found.empty() || original < found) &&
        (is_it(translation.text.sample()) || std::ranges::any_of(translation.aliases, is_it)))
      found = original;
  }
  Strings words = split_words(replace_all(typed, ",", " "));
  if (!found.empty() || words.size() < 2) return found.empty() ? typed : found;
  const Strings given = words;
  for (std::string& one : words) one = original_of(one);
  return words == given ? typed : join(words, " ");
}

Match Language::match(const Strings& typed, const std::vector<Noun>& names) const {
  static const Tags of_one("one bare");
  static const Tags of_many("plural bare");
  Strings singular;
  Strings plural;
  Strings others;
  // A sentence that lacks a translation tells a thing by these.
  Strings originals;
  bool is_translated = false;
  for (const Noun& name : names) {
    const bool is_its_own = &name == names.data();
    const auto meaningful = [&](const Worded& said, Strings& all) {
      Strings words = words_in(said.text);
      append(all, words);
      if (is_its_own)
        std::erase_if(words, [&](const std::string& part) {
          return Token{vocabulary().gloss(part)}.joins();
        });
      return words;
    };
    const Worded said = inflected(name, of_one);
    // A translation brings its own aliases.
    if (is_translated && said.foreign != nullptr) continue;
    is_translated = is_translated || (is_its_own && said.is_translated);
    const Strings one = meaningful(said, singular);
    const Strings many = meaningful(inflected(name, of_many), plural);
    if (is_its_own && (typed == one || typed == many)) return {Match::Grade::exact, typed != one};
    const auto* own = name.kind != nullptr ? &name.kind->spoken() : name.name.as<std::string>();
    if (said.is_translated && own != nullptr) append(originals, words_in(*own));
    for (const Use use : {Use::noun, Use::text}) {
      const bool may_be =
          said.is_translated && own != nullptr && (use == Use::noun || name.kind == nullptr);
      if (const Translation* found = may_be ? tongue_->translation_of(*own, use) : nullptr)
        append(others, other_words(*found));
    }
  }
  std::erase_if(others, [&](const std::string& part) { return contains(plural, part); });
  append(singular, others);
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
               std::ranges::any_of(singular, ends) || contains(originals, part)) {
      found.grade = Match::Grade::partial;
    } else {
      return {};
    }
  }
  return found;
}

}  // namespace earshot
