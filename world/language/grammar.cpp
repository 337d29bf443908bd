#include "world/language/grammar.hpp"

#include "world/text/speech.hpp"

namespace earshot {
namespace {

using Pieces = std::vector<Template::Piece>;

bool ends_in_one_of(std::string_view text, std::string_view marks) {
  return !text.empty() && marks.find(text.back()) != std::string_view::npos;
}

Pieces heading_of(Pieces pieces) {
  const auto is_list = [](const Template::Piece& piece) {
    return piece.slot == "list" && !piece.agrees;
  };
  pieces.erase(std::ranges::find_if(pieces, is_list), pieces.end());
  if (pieces.empty()) return pieces;
  if (pieces.back().slot.empty())
    pieces.back().text.erase(pieces.back().text.find_last_not_of(" .,:") + 1);
  pieces.push_back({.text = ":"});
  return pieces;
}

}  // namespace

Strings Language::word(const Speech& speech) const {
  Strings lines;
  for (const Message& line : speech.lines) lines.push_back(word(line));
  std::erase(lines, "");
  return lines;
}

int Language::milliseconds_for(const Message& message) const {
  return milliseconds_to_say(word(message));
}

bool Language::is_owned(const std::string& name) const {
  // "Tom's kitchen" takes no article, but "the cook's kitchen" does.
  const std::string first = name.substr(0, name.find(' '));
  return first == capitalized(first) &&
         std::ranges::any_of(vocabulary().list("rule.owner"), [&](const auto& ending) {
           return folded(first).ends_with(ending.word);
         });
}

Language::Worded Language::render(const Message& message) const {
  if (message.empty()) return {};
  return std::visit([this](const auto& form) { return this->render(form); }, message.node().form);
}

Language::Worded Language::render(const form::Number& number) const {
  const auto index = static_cast<size_t>(number.value);
  const auto* words = number.spelled ? &vocabulary().list("word.numbers") : nullptr;
  return {words != nullptr && index < words->size() ? words->at(index).word
                                                    : std::to_string(number.value),
          number.value != 1};
}

Language::Worded Language::render(const form::Phrase& phrase, const std::string& blank) const {
  const auto known = content_->phrases.find(phrase.key);
  if (known == content_->phrases.end())
    throw std::logic_error("the phrasebook has no " + phrase.key);
  const Pieces& whole = known->second.at(phrase.verbosity).pieces();
  const Pieces heading = phrase.as_heading ? heading_of(whole) : Pieces{};
  const Pieces& pieces = phrase.as_heading ? heading : whole;
  const bool is_sentence = !pieces.empty() && ends_in_one_of(pieces.back().text, ".?:");
  Worded said;
  std::string& text = said.text;
  constexpr size_t usual_sentence = 63;
  if (is_sentence) text.reserve(usual_sentence);
  Worded filling;
  std::string_view filled;
  for (const Template::Piece& piece : pieces) {
    const bool opens =
        is_sentence && (text.empty() || text.ends_with(". ") || text.ends_with("? "));
    said.ends_in_letter = false;
    if (piece.slot.empty()) {
      // A slot that opens the sentence may have been empty, and one that ends it may close it.
      const bool is_spare = text.empty()
                                ? piece.text.starts_with(' ')
                                : piece.text.starts_with('.') && ends_in_one_of(text, ".?!");
      const std::string literal = piece.text.substr(is_spare ? 1 : 0);
      text += is_spare && text.empty() ? capitalized(literal) : literal;
      continue;
    }
    if (piece.slot != std::exchange(filled, piece.slot)) {
      const auto slot = std::ranges::find(phrase.slots, piece.slot, &Slots::value_type::first);
      if (slot == phrase.slots.end())
        throw std::logic_error("the phrase " + phrase.key + " was not given " + piece.slot);
      filling = slot->second.empty() ? Worded{blank} : render(slot->second);
    }
    std::string part = piece.pronoun ? pronoun_for(filling, *piece.pronoun).text : filling.text;
    if (piece.agrees) part = replace_all(filling.plural ? piece.plural : piece.text, "#", part);
    text += opens ? capitalized(std::move(part)) : part;
    said.ends_in_letter = filling.ends_in_letter;
  }
  return said;
}

Language::Worded Language::render(const form::Mention& mention) const {
  const auto& [noun, count, definiteness] = mention;
  const Named* kind = noun.kind;
  std::string name = inflected(noun, count != 1);
  if (count != 1) {
    const std::string_view key =
        definiteness == Definiteness::further ? "noun.more" : "noun.counted";
    return {definiteness == Definiteness::uncounted ? name
                                                    : say(key, {{"count", count}, {"noun", name}}),
            true};
  }
  // A place may bring its own article.
  const size_t space = kind == nullptr ? name.find(' ') : std::string::npos;
  const bool has_article = space != std::string::npos &&
                           vocabulary().gloss(folded(name.substr(0, space))).terms.has(Term::the);
  const bool is_proper = kind != nullptr
                             ? kind->is_proper()
                             : definiteness == Definiteness::titled && lowercase(name) != name;
  Worded said{name, kind != nullptr && is_always_plural(*kind),
              kind != nullptr ? kind->pronoun : Pronoun::it};
  if (definiteness == Definiteness::further) {
    said.text = say("noun.another", {{"noun", name}});
  } else if (definiteness == Definiteness::uncounted && has_article) {
    said.text = name.substr(space + 1);
  } else if (is_proper || has_article) {
    return said;
  } else if (definiteness == Definiteness::definite || definiteness == Definiteness::titled) {
    said.text = say("noun.definite", {{"noun", name}});
  } else if (definiteness == Definiteness::indefinite) {
    const auto& rules = vocabulary().list("rule.article");
    const auto rule = std::ranges::find_if(
        rules, [plain = folded(name)](const auto& start) { return plain.starts_with(start.word); });
    std::string article = rule != rules.end() ? rule->becomes : "";
    if (kind != nullptr) article = kind->article.value_or(article);
    if (!article.empty())
      said.text = say("noun.indefinite", {{"article", article}, {"noun", name}});
  }
  return said;
}

Language::Worded Language::render(const form::List& list) const {
  constexpr auto gaps = words_of(", ", ", ", ", ", " ", "");
  Worded said{.plural = list.joint <= Joint::commas};
  for (const Message& message : list.entries) {
    const Worded entry = render(message);
    if (entry.text.empty()) continue;
    if (said.text.empty()) {
      said.text = entry.text;
    } else if (&message == &list.entries.back() && list.joint <= Joint::any) {
      said.text =
          say(list.joint == Joint::all ? "list.all" : "list.any",
              {{"rest", said.text + (said.ends_in_letter ? "," : "")}, {"last", entry.text}});
    } else {
      said.text.append(name_in(gaps, list.joint)).append(entry.text);
    }
    said.ends_in_letter = entry.ends_in_letter;
  }
  return said;
}

Language::Worded Language::render(const form::Verb& verb) const {
  const std::string plain = word(verb.verb);
  if (plain.empty() || render(verb.subject).plural) return {plain};
  const size_t head = std::min(plain.find(' '), plain.size());
  return {with_ending("rule.third_person", plain.substr(0, head)) + plain.substr(head)};
}

Language::Worded Language::render(const form::Letter& letter) const {
  const auto& alphabet = vocabulary().list(letter.phonetic ? "word.spelling" : "word.letters");
  Strings letters;
  for (size_t rest = letter.index + 1; rest > 0 && alphabet.size() > 1;
       rest = (rest - 1) / alphabet.size())
    letters.insert(letters.begin(), alphabet[(rest - 1) % alphabet.size()].word);
  return {.text = join(letters, letter.phonetic ? " " : ""), .ends_in_letter = true};
}

Language::Worded Language::pronoun_for(const Worded& words, Case form) const {
  const auto& forms = vocabulary().list(
      words.plural && words.pronoun != Pronoun::you
          ? "rule.they"
          : name_in(words_of("rule.it", "rule.he", "rule.she", "rule.you"), words.pronoun));
  const auto index = static_cast<size_t>(form);
  return {index < forms.size() ? forms[index].word : words.text, words.plural, words.pronoun};
}

std::string Language::inflected(const Noun& noun, bool plural) const {
  const Named* kind = noun.kind;
  const std::string singular = kind != nullptr ? kind->spoken() : word(noun.name);
  std::string name = plural && kind != nullptr ? kind->plural : singular;
  // "Potion of healing" changes its first noun.
  size_t head = singular.size();
  if (plural || noun.shortened) {
    for (const auto& mark : vocabulary().list("rule.after_head"))
      head = std::min(head, singular.find(" " + mark.word + " "));
  }
  if (plural && (kind == nullptr || kind->plural.empty()))
    name = with_ending("rule.plural", singular.substr(0, head)) + singular.substr(head);
  if (noun.shortened && kind != nullptr && !kind->article && head == singular.size() &&
      singular == lowercase(singular)) {
    const size_t start = singular.rfind(' ') + 1;
    if (kind->plural.empty() || kind->plural.starts_with(singular.substr(0, start)))
      name.erase(0, start);
  }
  for (const Message& modifier : noun.modifiers) {
    if (const auto* wording = modifier.as<form::Phrase>()) name = render(*wording, name).text;
  }
  return name;
}

bool Language::is_always_plural(const Named& kind) const {
  if (!kind.article || !kind.plural.ends_with(kind.spoken()) ||
      !(kind.article->empty() || vocabulary().lists("rule.plural_article", *kind.article)))
    return false;
  return std::ranges::any_of(words_in(kind.spoken()), [&](const std::string& part) {
    return with_ending("rule.singular", part) != part;
  });
}

std::string Language::with_ending(std::string_view key, const std::string& word) const {
  for (const auto& [ending, becomes] : vocabulary().list(key)) {
    if (word.ends_with(ending)) return word.substr(0, word.size() - ending.size()) + becomes;
  }
  return word;
}

}  // namespace earshot
