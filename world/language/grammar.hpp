#pragma once

#include "world/content/model/content.hpp"
#include "world/meaning/lexicon.hpp"

namespace earshot {

/// What the words depend on of the one who hears them.
struct Listener {
  bool is_heroine = false;
  /// As the setting has it, and how many of them make a step.
  std::string units = "feet";
  int per_step = feet_per_step;
};

/// Gives messages their words, by the phrases, the rules and the translations of one language.
/// Tags go two ways: a slot's words are asked for a case, or to agree with another slot, and they
/// give back their own gender and number.
class Language : public Lexicon {
 public:
  explicit Language(const Content& content, std::string_view code = base_language,
                    Listener listener = {})
      : content_(&content), tongue_(&content.tongue(code)), listener_(std::move(listener)) {}

  const Tongue& tongue() const override { return *tongue_; }
  std::string word(const Message& message) const override { return whole(message).text; }
  Strings word(const Speech& speech) const;
  std::string say(std::string_view key, Slots slots = {}) const {
    return word(phrase(key, std::move(slots)));
  }
  std::string spelling(const Message& message) const override { return folded(word(message)); }
  int milliseconds_for(const Message& message) const override;
  /// Why a screen reader would speak a line badly, as clauses.
  Strings faults_in(std::string_view line) const;

  // In names.cpp.
  Match match(const Strings& typed, const std::vector<Noun>& names) const override;
  std::string original_of(const std::string& typed) const override;
  bool is_owned(const std::string& name) const override;

 private:
  /// Part of a sentence, and what must agree with it.
  struct Worded {
    std::string text;
    Tags tags;
    /// The language of some part that has no translation.
    const Tongue* foreign = nullptr;
    /// A comma must follow it in a list, since a letter before a word may be spoken as a word.
    bool ends_in_letter = false;
    /// It has forms of its own, so no rule need make one.
    bool is_inflected = false;
    bool is_translated = false;
  };
  /// What a template is filled with.
  struct Filling {
    std::span<const Slots::value_type> slots;
    /// For a slot that was left empty, and for #.
    const Worded* blank = nullptr;
    bool as_heading = false;
  };

  /// All in this language, or else all in the one that it was written in.
  Worded whole(const Message& message, const Tags& asked = {}) const;
  Worded render(const Message& message, const Tags& asked) const;
  Worded render(const std::string& text, const Tags& asked) const {
    Worded said = translate(text, {Use::text, Use::noun, Use::command}, asked);
    if (listener_.per_step != feet_per_step) convert_distances(said.text);
    return said;
  }
  Worded render(const form::Words& words, const Tags& asked) const;
  Worded render(const form::Number& number, const Tags& asked) const;
  Worded render(const form::Phrase& phrase, const Tags& asked, const Worded* blank = nullptr) const;
  Worded render(const form::List& list, const Tags& asked) const;
  Worded render(const form::Anaphor& anaphor, const Tags& asked) const;
  Worded render(const form::Verb& verb, const Tags& asked) const;
  Worded render(const form::Letter& letter, const Tags& asked) const;
  Worded render(form::Hero hero, const Tags& asked) const;
  /// By the first of these uses that it has a translation for.
  Worded translate(const std::string& text, std::initializer_list<Use> uses,
                   const Tags& asked) const;
  /// Content gives its distances in feet.
  void convert_distances(std::string& text) const;

  // In templates.cpp.
  Worded fill(const Template& text, const Tags& asked, const Filling& filling) const;
  Worded fill_slot(const Template::Piece& piece, const Tags& asked, const Filling& filling) const;

  // In nouns.cpp.
  Worded render(const form::Mention& mention, const Tags& asked) const;
  /// With no article.
  Worded inflected(const Noun& noun, const Tags& wanted) const;
  Worded with_article(Worded name, const form::Mention& mention, const Tags& wanted) const;
  /// The phrase `key`, with the name in its slot for a noun.
  Worded wrapped(const Worded& name, std::string_view key, const Tags& wanted,
                 Slots slots = {}) const;
  /// Whether one of it is plural, as "bars" and "iron clogs" are.
  bool is_always_plural(const Named& kind) const;
  /// By the first rule under that key whose ending it has.
  std::string with_ending(std::string_view key, const std::string& word) const;

  const Vocabulary& vocabulary() const { return tongue_->vocabulary; }

  const Content* content_;
  const Tongue* tongue_;
  Listener listener_;
};

/// A name's words, as they would be typed.
Strings words_in(std::string_view name);
/// Whether a text closes as a sentence does, and so takes a capital.
bool is_sentence(const Template& text);
/// Adds a part to a text, with one space at most between them and none before a stop, and
/// contracts the words that meet there.
void join_on(std::string& text, std::string_view part, const Vocabulary& vocabulary);

}  // namespace earshot
