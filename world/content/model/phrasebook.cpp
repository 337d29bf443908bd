#include "world/content/model/phrasebook.hpp"

#include <stdexcept>

namespace earshot {

Template::Template(std::string_view text) {
  while (!text.empty()) {
    const size_t open = text.find_first_of("{}");
    if (open != 0) pieces_.push_back({.text = std::string(text.substr(0, open))});
    if (open == std::string_view::npos) break;
    if (text[open] == '}') throw std::invalid_argument("is missing an opening brace");
    const size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string_view::npos || text[close] == '{')
      throw std::invalid_argument("is missing a closing brace");
    const Strings parts = split(text.substr(open + 1, close - open - 1), ':');
    const Strings forms = split(parts.back(), '|');
    if (parts[0].empty()) throw std::invalid_argument("has a slot with no name");
    if (parts.size() == 1) {
      pieces_.push_back({.slot = parts[0]});
    } else if (parts.size() == 2 && forms.size() == 2) {
      pieces_.push_back({parts[0], forms[0], forms[1], true});
    } else if (const auto form = std::ranges::find(case_names, parts.back());
               parts.size() == 2 && form != case_names.end()) {
      pieces_.push_back(
          {.slot = parts[0], .pronoun = static_cast<Case>(form - case_names.begin())});
    } else {
      throw std::invalid_argument(
          "needs they, them or their after the colon, or a singular, a vertical bar and a plural");
    }
    text.remove_prefix(close + 1);
  }
}

Strings Template::slots() const {
  Strings names;
  for (const Piece& piece : pieces_) {
    if (!piece.slot.empty()) add_once(names, piece.slot);
  }
  return names;
}

bool Template::says(std::string_view slot) const {
  return std::ranges::any_of(pieces_, [&](const Piece& piece) {
    return piece.slot == slot && !piece.pronoun &&
           (!piece.agrees || piece.plural.find('#') != std::string::npos);
  });
}

std::string Template::sample() const {
  std::string text;
  for (const Piece& piece : pieces_)
    text += piece.slot.empty() || piece.agrees ? piece.text : "thing";
  return text;
}

}  // namespace earshot
