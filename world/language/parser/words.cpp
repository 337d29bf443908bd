#include "world/language/parser/words.hpp"

#include <functional>
#include <map>

#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr auto filler = words_of("the", "an", "to", "toward", "towards", "is", "are", "my",
                                 "please", "some", "through", "into", "for");
constexpr auto joining_words =
    words_of("a", "of", "at", "on", "with", "from", "in", "nearest", "closest");
constexpr auto short_directions = words_of("n", "ne", "e", "se", "s", "sw", "w", "nw");
constexpr auto keypad_directions = words_of("8", "9", "6", "3", "2", "1", "4", "7");

Strings name_words(std::string_view name) {
  return split_words(replace_all(replace_all(lowercase(to_ascii(name)), "-", " "), "'", ""));
}

/// "Staff" for a quarterstaff. A shorter ending would match by chance.
bool ends_a_compound(const std::string& word, const Strings& names) {
  constexpr size_t shortest = 5;
  return word.size() >= shortest &&
         std::ranges::any_of(names, [&](const std::string& name) { return name.ends_with(word); });
}

/// Dictation spells a letter or a number as the word that sounds like it.
void mend_dictation(Strings& words) {
  static const std::map<std::string_view, std::string_view> letters{
      {"ay", "a"},    {"eh", "a"},  {"hey", "a"}, {"be", "b"},  {"bee", "b"},   {"see", "c"},
      {"sea", "c"},   {"cee", "c"}, {"dee", "d"}, {"ef", "f"},  {"eff", "f"},   {"gee", "g"},
      {"aitch", "h"}, {"eye", "i"}, {"jay", "j"}, {"kay", "k"}, {"el", "l"},    {"em", "m"},
      {"oh", "o"},    {"pea", "p"}, {"pee", "p"}, {"cue", "q"}, {"queue", "q"}, {"are", "r"},
      {"tea", "t"},   {"tee", "t"}, {"you", "u"}, {"vee", "v"}, {"ex", "x"},    {"why", "y"},
      {"zed", "z"},   {"zee", "z"}};
  static const std::map<std::string_view, std::string_view> numbers{
      {"won", "1"}, {"to", "2"},   {"too", "2"}, {"tree", "3"},
      {"for", "4"}, {"fore", "4"}, {"ate", "8"}};
  for (size_t next = 1; next < words.size(); ++next) {
    const std::string_view noun = words[next - 1];
    const bool is_numbered = noun == "room" || noun == "floor" || noun == "level";
    if (!is_numbered && noun != "door") continue;
    const bool ends_name =
        next + 1 == words.size() || words[next + 1] == "on" || words[next + 1] == "door";
    if (!ends_name) continue;
    const auto& sounds = is_numbered ? numbers : letters;
    if (const auto meant = sounds.find(words[next]); meant != sounds.end())
      words[next] = meant->second;
  }
}

bool is_meaningful(const std::string& word) {
  return !contains(filler, word) && !contains(joining_words, word);
}

}  // namespace

Strings parse_words(std::string_view text) {
  std::string plain = lowercase(to_ascii(text));
  std::erase(plain, '\'');
  for (size_t i = 0; i < plain.size(); ++i) {
    if (is_letter(plain[i]) || plain[i] == ' ') continue;
    const bool counts = plain[i] == '.' && i > 0 && is_digit(plain[i - 1]) &&
                        i + 1 < plain.size() && is_letter(plain[i + 1]);
    if (counts) {
      plain.replace(i, 1, "th ");
    } else if (std::string_view(".,!?:\"").find(plain[i]) != std::string_view::npos ||
               (plain[i] == '-' && i > 0 && is_letter(plain[i - 1]))) {
      plain[i] = ' ';
    }
  }
  Strings words = split_words(plain);
  if (words.size() < 2) return words;
  if (words[0] != "name") mend_dictation(words);
  const auto is_filler = [](std::string_view word) { return contains(filler, word); };
  if (!std::ranges::all_of(words, is_filler)) std::erase_if(words, is_filler);
  return words;
}

std::pair<Strings, Strings> split_at(const Strings& words,
                                     std::initializer_list<std::string_view> separators) {
  const auto at = std::ranges::find_if(
      words, [&](const std::string& word) { return contains(separators, word); });
  return {{words.begin(), at}, {at == words.end() ? at : at + 1, words.end()}};
}

std::optional<Direction> parse_direction(const Strings& words, Direction facing) {
  std::string word;
  for (const std::string_view part : words) word += part == "and" ? "" : part;
  using Forms = std::span<const std::string_view>;
  for (const Forms forms :
       {Forms(direction_names), Forms(short_directions), Forms(keypad_directions)}) {
    if (const auto found = std::ranges::find(forms, word); found != forms.end())
      return static_cast<Direction>(found - forms.begin());
  }
  static const std::map<std::string_view, int> relative{
      {"ahead", 0},      {"forward", 0},     {"front", 0},    {"aheadright", 1},
      {"right", 2},      {"behindright", 3}, {"behind", 4},   {"backward", 4},
      {"behindleft", 5}, {"left", 6},        {"aheadleft", 7}};
  if (const auto found = relative.find(word); found != relative.end())
    return turned(facing, found->second);
  if (word == "up" || word == "down") return word == "up" ? Direction::above : Direction::below;
  // "Nor" means north, though it also starts northeast.
  constexpr size_t shortest_start = 3;
  std::optional<size_t> best;
  for (size_t index = 0; index < direction_names.size(); ++index) {
    const std::string_view name = direction_names.at(index);
    if (word.size() >= shortest_start && name.starts_with(word) &&
        (!best || name.size() < direction_names.at(*best).size()))
      best = index;
  }
  return best ? std::optional(static_cast<Direction>(*best)) : std::nullopt;
}

std::optional<int> parse_ordinal(std::string_view word) {
  constexpr auto ordinals = words_of("first", "second", "third", "fourth", "fifth", "sixth",
                                     "seventh", "eighth", "ninth", "tenth");
  if (const auto* found = std::ranges::find(ordinals, word); found != ordinals.end())
    return static_cast<int>(found - ordinals.begin()) + 1;
  const bool suffixed =
      word.size() > 2 && contains(words_of("st", "nd", "rd", "th"), word.substr(word.size() - 2));
  return suffixed ? parse_int(word.substr(0, word.size() - 2)) : std::nullopt;
}

Strings completions(std::string_view word, const Strings& candidates) {
  if (contains(candidates, word)) return {std::string(word)};
  Strings found;
  std::ranges::copy_if(candidates, std::back_inserter(found),
                       [&](const std::string& candidate) { return candidate.starts_with(word); });
  return found;
}

std::string echo(const Strings& words) {
  constexpr size_t longest = 40;
  std::string text = join(words, " ").substr(0, longest);
  std::ranges::replace_if(text, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  text = join(split_words(text), " ");
  return text.empty() || !fragment_faults(text + " x").empty() ? "that" : text;
}

NounPhrase::NounPhrase(const Strings& typed) {
  for (const std::string& word : typed) {
    const auto place = words.empty() ? parse_ordinal(word) : std::nullopt;
    const auto number = words.empty() && typed.size() > 1 ? parse_number(word) : std::nullopt;
    if (word == "all" || word == "everything" || word == "every") {
      all = true;
    } else if (word == "it" || word == "them" || word == "that") {
      it = true;
    } else if (place || number) {
      (place ? ordinal : count) = std::max(1, place ? *place : *number);
    } else if (is_meaningful(word) || (word == "a" && typed.size() == 1)) {
      words.push_back(word);
      spoken.push_back(word);
    } else if (word == "of" && !words.empty()) {
      spoken.push_back(word);
    }
  }
}

Match match_words(const Strings& typed, const std::vector<Noun>& names) {
  Strings singular;
  Strings plural;
  Match match{Match::Grade::whole_words};
  for (const Noun& name : names) {
    Strings one = name_words(name.singular);
    Strings many = name_words(name.plural);
    singular.insert(singular.end(), one.begin(), one.end());
    plural.insert(plural.end(), many.begin(), many.end());
    std::erase_if(one, std::not_fn(is_meaningful));
    std::erase_if(many, std::not_fn(is_meaningful));
    if (&name == names.data() && (typed == one || typed == many))
      return {Match::Grade::exact, typed != one};
  }
  for (const std::string& word : typed) {
    const bool in_singular = contains(singular, word);
    if (in_singular || contains(plural, word)) {
      match.plural = match.plural || !in_singular;
    } else if (!completions(word, singular).empty() || !completions(word, plural).empty() ||
               ends_a_compound(word, singular)) {
      match.grade = Match::Grade::partial;
    } else {
      return {};
    }
  }
  return match;
}

}  // namespace earshot
