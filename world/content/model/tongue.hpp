#pragma once

#include "world/content/model/plurals.hpp"
#include "world/content/model/vocabulary.hpp"
#include "world/text/speech.hpp"

namespace earshot {

/// That of the phrases that the base pack defines first, and of any pack that names no other.
inline constexpr std::string_view base_language = "en";

/// Such as "es" or "pt-br".
bool is_language_code(std::string_view text);

/// What an author's words are for. One word may have a translation for each.
enum class Use : std::uint8_t {
  text,
  noun,
  /// Of a blow.
  verb,
  /// A verb that the player types.
  command,
  /// A noun that the player types, and that no thing has.
  word,
  /// A label or a sentence of the web page's own.
  page
};
inline constexpr auto use_names = words_of("text", "noun", "verb", "command", "word", "page");

/// Something that an author wrote for the player.
struct Wording {
  Use use = Use::text;
  std::string text;
  /// For a translator: "Monster orc, description".
  std::string place;
  Strings aliases;
  Origin origin;
};

struct Translation {
  Template text;
  /// Other words that it answers to.
  Strings aliases;
};

/// All that content has of one language.
struct Tongue {
  std::string code;
  Phrasebook phrases;
  Vocabulary vocabulary;
  /// By what the author wrote.
  std::array<ByText<Translation>, use_names.size()> translations;

  // The rest is drawn from its phrases, once they are all read.
  std::vector<std::pair<std::string_view, PluralRule>> plural_rules;
  /// For each number of forms, what each of them is for.
  std::map<size_t, std::vector<Tags>> form_orders;
  Tags cases;
  Tags hero;
  /// Those that a player has besides, who has chosen the feminine.
  Tags heroine;
  Pace pace;

  /// It has a name, and so can be chosen.
  bool is_offered() const { return !vocabulary.list("language.name").empty(); }
  std::string name() const;
  const Translation* translation_of(std::string_view text, Use use) const;
  /// Such as "they", for "{who:they}". Null if there is none.
  const Template* form_named(std::string_view name) const;
  /// Its class, and "plural" unless that is "one".
  Tags tags_of(int number) const;
  /// The first form whose own tags hold. If none has any, it is the last that holds by its place.
  const std::string& choose(const std::vector<Template::Form>& forms, const Tags& tags) const;
  /// Whether a text says a slot's own words, and does not merely agree with them.
  bool says(const Template& text, std::string_view slot) const;
};

}  // namespace earshot
