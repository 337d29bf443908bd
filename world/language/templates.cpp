// Fills a template's slots, and joins its parts.
#include "world/language/grammar.hpp"

namespace earshot {
namespace {

bool ends_in_one_of(std::string_view text, std::string_view marks) {
  return !text.empty() && marks.find(text.back()) != std::string_view::npos;
}

bool is_at_an_opening(std::string_view text) {
  for (const std::string_view mark : words_of("\u00BF", "\u00A1")) {
    if (text.ends_with(mark)) text.remove_suffix(mark.size());
  }
  return text.empty() || text.ends_with(". ") || text.ends_with("? ");
}

/// "a el > al" makes one word of two. With a star, as in "y i* > e", only the first changes.
void contract(std::string& text, std::string_view& part, const Vocabulary& vocabulary) {
  const auto& rules = vocabulary.list("rule.contractions");
  if (rules.empty() || text.size() < 2) return;
  const size_t start = text.rfind(' ', text.size() - 2) + 1;
  const std::string last = text.substr(start);
  const std::string_view next = part.substr(0, part.find_first_of(" ,.?:"));
  const std::string both = lowercase(last).append(next);
  for (const Vocabulary::Entry& rule : rules) {
    const bool is_a_start = rule.word.ends_with('*');
    if (is_a_start ? !folded(both).starts_with(rule.plain.substr(0, rule.plain.size() - 1))
                   : both != rule.word)
      continue;
    text.replace(start, last.size(),
                 last == lowercase(last) ? rule.becomes : capitalized(rule.becomes));
    if (!is_a_start) part.remove_prefix(next.size());
    if (is_a_start && !text.ends_with('\'')) text += ' ';
    return;
  }
}

}  // namespace

bool is_sentence(const Template& text) {
  return !text.pieces().empty() && ends_in_one_of(text.pieces().back().literal, ".?:");
}

void join_on(std::string& text, std::string_view part, const Vocabulary& vocabulary) {
  const bool is_spaced = text.ends_with(' ');
  if (is_spaced && !part.empty() && contains(std::string_view(".,?:"), part[0])) {
    text.pop_back();
  } else if (is_spaced && !part.empty()) {
    contract(text, part, vocabulary);
  }
  // A slot may have closed the sentence.
  if (part.starts_with('.') && ends_in_one_of(text, ".?!")) part.remove_prefix(1);
  text += part;
}

Language::Worded Language::fill_slot(const Template::Piece& piece, const Tags& asked,
                                     const Filling& filling) const {
  const auto rendered = [&](const std::string& name, const Tags& wanted) {
    const auto slot = std::ranges::find(filling.slots, name, &Slots::value_type::first);
    if (slot == filling.slots.end()) throw std::logic_error("a phrase was not given " + name);
    return slot->second.empty() && filling.blank != nullptr ? *filling.blank
                                                            : render(slot->second, wanted);
  };
  if (piece.slot.empty()) return {filling.blank != nullptr ? filling.blank->text : "#", asked};
  if (piece.ask.empty() || tongue_->form_named(piece.ask) != nullptr)
    return rendered(piece.slot, {});
  if (piece.ask == "head") return rendered(piece.slot, asked);
  return rendered(piece.slot,
                  tongue_->cases.has(piece.ask) ? Tags(piece.ask) : rendered(piece.ask, {}).tags);
}

Language::Worded Language::fill(const Template& text, const Tags& asked,
                                const Filling& filling) const {
  Worded said{.tags = text.tags()};
  const bool takes_capitals = is_sentence(text);
  const auto add = [&](std::string_view part) {
    if (part.starts_with(' ') && (said.text.empty() || said.text.ends_with(' ')))
      part.remove_prefix(1);
    const bool opens = takes_capitals && is_at_an_opening(said.text);
    join_on(said.text, opens ? capitalized(std::string(part)) : part, vocabulary());
  };
  const auto add_around = [&](std::string_view words, const std::string& itself) {
    for (size_t at = 0; (at = words.find('#')) != std::string_view::npos;
         words.remove_prefix(at + 1)) {
      add(words.substr(0, at));
      add(itself);
    }
    add(words);
  };
  Worded slot;
  const Template::Piece* filled = nullptr;
  for (const Template::Piece& piece : text.pieces()) {
    said.ends_in_letter = false;
    if (!piece.literal.empty()) {
      add_around(piece.literal,
                 filling.slots.empty() && filling.blank != nullptr ? filling.blank->text : "#");
      continue;
    }
    const Template* form = piece.ask.empty() ? nullptr : tongue_->form_named(piece.ask);
    if (filling.as_heading && piece.slot == "list" && piece.forms.empty() && form == nullptr) {
      said.text.erase(said.text.find_last_not_of(" .,:") + 1);
      if (!said.text.empty()) said.text += ':';
      break;
    }
    if (filled == nullptr || filled->slot != piece.slot || filled->ask != piece.ask)
      slot = fill_slot(piece, asked, filling);
    filled = &piece;
    if (form != nullptr) {
      add(fill(*form, slot.tags, {.blank = &slot}).text);
    } else if (!piece.forms.empty()) {
      add_around(tongue_->choose(piece.forms, slot.tags), slot.text);
    } else {
      add(slot.text);
    }
    if (piece.ask == "head") said.tags.add(slot.tags);
    if (slot.foreign != nullptr) said.foreign = slot.foreign;
    said.is_inflected = said.is_inflected || piece.slot.empty();
    said.ends_in_letter = slot.ends_in_letter;
  }
  if (said.text.ends_with(' ')) said.text.pop_back();
  return said;
}

}  // namespace earshot
