#include "world/language/grammar/grammar.hpp"

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr auto number_words =
    words_of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
             "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen",
             "eighteen", "nineteen", "twenty");
constexpr auto tens_words =
    words_of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");

bool is_vowel(char c) { return std::string_view("aeiou").find(c) != std::string_view::npos; }

bool opens_with_vowel_sound(std::string_view name) {
  if (name.empty() ||
      std::string_view("bcdfgjklmnpqrstvwxyz").find(name[0]) != std::string_view::npos)
    return false;
  const std::string word = lowercase(to_ascii(name));
  const auto opens = [&](const auto& starts) {
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return word.starts_with(start); });
  };
  if (opens(words_of("hour", "honest", "honor", "heir", "unid", "unim", "unin", "8"))) return true;
  if (opens(words_of("uni", "use", "usu", "ute", "uri", "uk", "eu", "ewe", "one-", "one ", "once")))
    return false;
  return !word.empty() && is_vowel(word[0]);
}

std::string with_s(std::string word) {
  const bool hisses = word.ends_with('s') || word.ends_with('x') || word.ends_with('z') ||
                      word.ends_with("ch") || word.ends_with("sh");
  if (word.size() > 1 && word.back() == 'y' && !is_vowel(word[word.size() - 2]))
    return word.substr(0, word.size() - 1) + "ies";
  word += hisses ? "es" : "s";
  return word;
}

}  // namespace

Words pronoun_for(const Words& words, Case form) {
  static constexpr std::array forms{words_of("it", "it", "its"), words_of("he", "him", "his"),
                                    words_of("she", "her", "her"), words_of("you", "you", "your")};
  const auto& names = words.plural && words.pronoun != Pronoun::you
                          ? case_names
                          : forms.at(static_cast<size_t>(words.pronoun));
  return {std::string(name_in(names, form)), words.plural, words.pronoun};
}

std::string plural_of(std::string_view name) {
  const size_t head = std::min({name.find(" of "), name.find(" called "), name.size()});
  const std::string_view noun = name.substr(0, head);
  const bool takes_ves =
      !noun.ends_with("gulf") &&
      std::ranges::any_of(words_of("lf", "leaf", "loaf", "thief", "knife", "wife"),
                          [&](std::string_view ending) { return noun.ends_with(ending); });
  std::string plural =
      takes_ves ? std::string(noun.substr(0, noun.rfind('f'))) + "ves" : with_s(std::string(noun));
  plural += name.substr(head);
  return plural;
}

std::string third_person(std::string_view verb) {
  const size_t head = std::min(verb.find(' '), verb.size());
  return with_s(std::string(verb.substr(0, head))) + std::string(verb.substr(head));
}

Noun Noun::of(const Named& named) {
  return {named.spoken(), named.plural.empty() ? plural_of(named.spoken()) : named.plural,
          named.article, named.pronoun};
}

Noun Noun::of(std::string name) {
  std::string many = plural_of(name);
  return {std::move(name), std::move(many), std::nullopt};
}

Noun Noun::head() const {
  const size_t start = singular.rfind(' ') + 1;
  if (article || singular.find(" of ") != std::string::npos || singular != lowercase(singular) ||
      !plural.starts_with(singular.substr(0, start)))
    return *this;
  return {singular.substr(start), plural.substr(start), article, pronoun};
}

Words Noun::counted(int count) const {
  if (count != 1) return {std::to_string(count) + " " + plural, true};
  const std::string lead = article.value_or(opens_with_vowel_sound(singular) ? "an" : "a");
  // A name that is its own plural and takes no "a", as "bars" and "stairs down" do, is plural.
  const bool always_plural = singular == plural && (lead.empty() || lead == "some") &&
                             (singular + " ").find("s ") != std::string::npos;
  return {lead.empty() ? singular : lead + " " + singular, always_plural, pronoun};
}

Words Noun::definite(int count) const {
  const bool proper = article && article->empty() && singular == capitalized(singular);
  if (count != 1 || proper) return counted(count);
  return {"the " + singular, counted().plural, pronoun};
}

Words Noun::bare(int count) const {
  return count != 1 ? counted(count) : Words(singular, counted().plural, pronoun);
}

Words Noun::further(int count) const {
  if (count != 1) return {std::to_string(count) + " more " + plural, true};
  return {"another " + singular, false, pronoun};
}

std::string number_word(int number) {
  return number >= 0 && number < count_of(number_words)
             ? std::string(number_words.at(static_cast<size_t>(number)))
             : std::to_string(number);
}

std::optional<int> parse_number(std::string_view word) {
  if (!word.empty() && is_digit(word[0])) return parse_int(word);
  if (const auto* found = std::ranges::find(number_words, word); found != number_words.end())
    return static_cast<int>(found - number_words.begin());
  if (const auto* found = std::ranges::find(tens_words, word); found != tens_words.end())
    return 20 + (10 * static_cast<int>(found - tens_words.begin()));
  return word == "hundred" ? std::optional(100) : std::nullopt;
}

Words list_of(const std::vector<Words>& entries, std::string_view conjunction) {
  Words list{"", entries.size() > 1 || (entries.size() == 1 && entries[0].plural)};
  if (entries.size() == 1) list.pronoun = entries[0].pronoun;
  for (size_t i = 0; i < entries.size(); ++i) {
    if (i > 0 && (i + 1 < entries.size() || entries[i - 1].ends_in_letter)) list.text += ',';
    if (i > 0) list.text += i + 1 < entries.size() ? " " : " " + std::string(conjunction) + " ";
    list.text += entries[i].text;
  }
  return list;
}

}  // namespace earshot
