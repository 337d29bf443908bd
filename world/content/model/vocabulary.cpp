#include "world/content/model/vocabulary.hpp"

#include "world/text/unicode.hpp"

namespace earshot {

bool Vocabulary::is_key(std::string_view key) {
  return contains(words_of("word", "direction", "command", "also", "idle", "option", "value",
                           "subject", "rule", "language"),
                  key.substr(0, key.find('.')));
}

void Vocabulary::learn(const std::string& key, std::string_view text) {
  const bool adds = key.starts_with("also.");
  if (!adds) lists_[key].clear();
  for (const std::string& written :
       adds || key.starts_with("idle.") ? split_words(lowercase(text)) : split(text, ',')) {
    const Strings sides = split(written, '>');
    const std::string plain = folded(trim(sides.front()));
    if (!trim(written).empty() && !(adds && lists(key, plain)))
      lists_[key].push_back(
          {std::string(trim(sides.front())), std::string(trim(sides.back())), plain});
  }
}

void Vocabulary::borrow_from(const Vocabulary& other) {
  for (const auto& [key, entries] : other.lists_) {
    const std::string kind = key.substr(0, key.find('.'));
    if (lists_.contains(key)) continue;
    const bool is_taken =
        kind == "command" && std::ranges::any_of(lists_, [&](const auto& own) {
          return (own.first.starts_with("command.") || own.first.starts_with("also.")) &&
                 !entries.empty() && lists(own.first, entries.front().plain);
        });
    if (!is_taken && !contains(words_of("also", "idle", "rule", "language"), kind))
      lists_.emplace(key, entries);
  }
}

void Vocabulary::add_meaning(std::string_view word, const std::string& meaning) {
  add_once(glosses_[folded(word)].meanings, meaning);
}

std::vector<Vocabulary::Entry> Vocabulary::index() {
  const auto each = [&](const std::string& key, auto note) {
    int place = 0;
    for (const Entry& entry : list(key)) note(glosses_[entry.plain], place++);
  };
  for (size_t term = 0; term < term_names.size(); ++term)
    each("word." + std::string(term_names.at(term)),
         [&](Gloss& word, int) { word.terms.add(static_cast<Term>(term)); });
  for (size_t way = 0; way < direction_names.size(); ++way) {
    each("direction." + std::string(direction_names.at(way)),
         [&](Gloss& word, int) { word.way = static_cast<Direction>(way); });
    if (way >= relative_names.size()) continue;
    each("direction." + std::string(relative_names.at(way)), [&](Gloss& word, int) {
      word.way = static_cast<Direction>(way);
      word.is_relative = true;
    });
  }
  each("word.numbers", [](Gloss& word, int place) { word.number = place; });
  each("word.tens", [](Gloss& word, int place) { word.number = 10 * (place + 2); });
  each("word.hundred", [](Gloss& word, int) { word.number = 100; });
  int ordinal = 0;
  for (const Entry& entry : list("word.ordinals")) {
    ++ordinal;
    // It may have a form for each gender.
    for (const std::string& form : split_words(entry.plain)) glosses_[form].ordinal = ordinal;
  }
  for (const char* key : {"word.letters", "word.spelling"})
    each(key, [](Gloss& word, int place) { word.letter = place; });
  std::vector<Entry> clashes;
  for (const std::string_view prefix : words_of("command.", "also.")) {
    for (const auto& [key, entries] : lists_) {
      if (!key.starts_with(prefix)) continue;
      for (const Entry& entry : entries) {
        std::string& owner = glosses_[entry.plain].command;
        if (owner.empty()) owner = key.substr(prefix.size());
        if (owner != key.substr(prefix.size())) clashes.push_back({key, entry.word});
      }
    }
  }
  return clashes;
}

const std::vector<Vocabulary::Entry>& Vocabulary::list(std::string_view key) const {
  static const std::vector<Entry> none;
  const auto found = lists_.find(key);
  return found != lists_.end() ? found->second : none;
}

bool Vocabulary::lists(std::string_view key, std::string_view word) const {
  return std::ranges::count(list(key), word, &Entry::plain) > 0;
}

Strings Vocabulary::ids_for(std::string_view word, const std::string& prefix,
                            const Strings& ids) const {
  Strings started;
  for (const std::string& id : ids) {
    for (const Entry& entry : list(prefix + id)) {
      if (entry.plain == word) return {id};
      if (entry.plain.starts_with(word)) add_once(started, id);
    }
  }
  return started;
}

const Gloss& Vocabulary::gloss(std::string_view word) const {
  static const Gloss plain;
  const auto found = glosses_.find(word);
  return found != glosses_.end() ? found->second : plain;
}

bool Vocabulary::is_fixed(std::string_view word) const {
  const Gloss& meaning = gloss(word);
  if (meaning.command.empty()) return meaning.way && on_compass(*meaning.way);
  return decode_utf8(word).size() == 1 ||
         (lists("command." + meaning.command, word) &&
          contains(words_of("yes", "no", "quit", "help", "unalias", "new", "up", "down"),
                   meaning.command));
}

Strings Vocabulary::faults_in(std::string_view text) const {
  const Strings words = split_words(text);
  Strings faults;
  for (const Entry& rule : list("rule.said_badly")) {
    const Strings pattern = split_words(rule.word);
    const auto fits = [&](const std::string& word, const std::string& part) {
      // The first may open a sentence.
      const std::string said = &part == pattern.data() ? lowercase(word) : word;
      return part.ends_with('*') ? said.starts_with(part.substr(0, part.size() - 1)) : said == part;
    };
    if (!std::ranges::search(words, pattern, fits).empty()) add_once(faults, rule.becomes);
  }
  return faults;
}

}  // namespace earshot
