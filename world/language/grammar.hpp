#pragma once

#include "world/content/model/content.hpp"
#include "world/meaning/lexicon.hpp"

namespace earshot {

/// Gives messages their words, by the phrases and the rules that content has for the language.
class Language : public Lexicon {
 public:
  explicit Language(const Content& content) : content_(&content) {}

  std::string word(const Message& message) const { return render(message).text; }
  Strings word(const Speech& speech) const;
  std::string say(std::string_view key, Slots slots = {}) const {
    return render(form::Phrase{std::string(key), std::move(slots)}).text;
  }

  std::string spelling(const Message& message) const override { return folded(word(message)); }
  bool is_owned(const std::string& name) const override;
  int milliseconds_for(const Message& message) const override;
  // In names.cpp.
  Match match(const Strings& typed, const std::vector<Noun>& names) const override;

 private:
  /// Part of a sentence, and what must agree with it.
  struct Worded {
    std::string text;
    bool plural = false;
    Pronoun pronoun = Pronoun::it;
    /// A comma must follow it in a list, since a letter before a word may be spoken as a word.
    bool ends_in_letter = false;
  };

  Worded render(const Message& message) const;
  static Worded render(const std::string& text) { return {text}; }
  Worded render(const form::Number& number) const;
  /// A slot that was left empty gets `blank`.
  Worded render(const form::Phrase& phrase, const std::string& blank = {}) const;
  Worded render(const form::Mention& mention) const;
  Worded render(const form::List& list) const;
  Worded render(const form::Anaphor& anaphor) const {
    return pronoun_for(render(anaphor.of), anaphor.form);
  }
  Worded render(const form::Verb& verb) const;
  Worded render(const form::Letter& letter) const;
  Worded render(form::Hero /*hero*/) const { return {say("actor.you"), true, Pronoun::you}; }
  Worded pronoun_for(const Worded& words, Case form) const;

  /// With no article.
  std::string inflected(const Noun& noun, bool plural) const;
  /// Whether one of it is plural, as "bars" and "iron clogs" are.
  bool is_always_plural(const Named& kind) const;
  /// By the first rule under that key whose ending it has.
  std::string with_ending(std::string_view key, const std::string& word) const;
  const Vocabulary& vocabulary() const { return content_->vocabulary; }

  const Content* content_;
};

/// A name's words, as they would be typed.
Strings words_in(std::string_view name);

}  // namespace earshot
