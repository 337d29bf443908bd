#include "world/content/model/phrasebook.hpp"

#include <stdexcept>

namespace earshot {
namespace {

template <class Visit>
void each_tag(std::string_view words, Visit visit) {
  for (size_t end = 0; (end = words.find(' ')) != std::string_view::npos;
       words.remove_prefix(end + 1))
    visit(words.substr(0, end));
}

bool are_tags(std::string_view text) {
  return !trim(text).empty() &&
         std::ranges::all_of(text, [](char c) { return (c >= 'a' && c <= 'z') || c == ' '; });
}

Template::Piece read_slot(std::string_view inside) {
  const size_t colon = std::min(inside.find(':'), inside.size());
  Template::Piece piece{.slot = std::string(inside.substr(0, colon))};
  if (inside.empty()) throw std::invalid_argument("has a slot with no name");
  if (colon == inside.size()) return piece;
  const Strings forms = split(inside.substr(colon + 1), '|');
  if (forms.size() == 1 && forms[0].empty())
    throw std::invalid_argument("has nothing after a colon");
  if (forms.size() == 1) piece.ask = forms[0];
  for (const std::string& form : forms.size() > 1 ? forms : Strings{}) {
    const size_t equals = form.find('=');
    if (equals != std::string::npos && are_tags(form.substr(0, equals))) {
      piece.forms.push_back({Tags(form.substr(0, equals)), form.substr(equals + 1)});
    } else {
      piece.forms.push_back({std::nullopt, form});
    }
  }
  return piece;
}

}  // namespace

Tags::Tags(std::string_view words) {
  for (const std::string& word : split_words(words)) add(word);
}

bool Tags::has(std::string_view tag) const {
  bool found = false;
  each_tag(words_, [&](std::string_view own) { found = found || own == tag; });
  return found;
}

Tags Tags::shared_with(const Tags& others) const {
  Tags shared;
  each_tag(words_, [&](std::string_view tag) {
    if (others.has(tag)) shared.add(tag);
  });
  return shared;
}

Tags& Tags::add(std::string_view tag) {
  if (!has(tag)) words_.append(tag).push_back(' ');
  return *this;
}

Tags& Tags::add(const Tags& others) {
  each_tag(others.words_, [&](std::string_view tag) { add(tag); });
  return *this;
}

Template::Template(std::string_view text) {
  if (const size_t end = text.find("] ");
      text.starts_with('[') && end != std::string_view::npos && are_tags(text.substr(1, end - 1))) {
    tags_ = Tags(text.substr(1, end - 1));
    text.remove_prefix(end + 2);
  }
  while (!text.empty()) {
    const size_t open = text.find_first_of("{}");
    if (open != 0) pieces_.push_back({.literal = std::string(text.substr(0, open))});
    if (open == std::string_view::npos) break;
    if (text[open] == '}') throw std::invalid_argument("is missing an opening brace");
    const size_t close = text.find_first_of("{}", open + 1);
    if (close == std::string_view::npos || text[close] == '{')
      throw std::invalid_argument("is missing a closing brace");
    pieces_.push_back(read_slot(text.substr(open + 1, close - open - 1)));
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

std::string Template::sample() const {
  std::string text;
  for (const Piece& piece : pieces_) {
    if (!piece.literal.empty()) {
      text += piece.literal;
    } else {
      text += piece.forms.empty() ? "thing" : replace_all(piece.forms.front().text, "#", "thing");
    }
  }
  return text;
}

}  // namespace earshot
