#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/content/model/phrasebook.hpp"

// English grammar: articles, plurals, pronouns, lists and the forms of verbs.

namespace earshot {

/// Part of a sentence, and whether a verb after it takes the plural. "You" does.
struct Words {
  std::string text;
  bool plural = false;
  Pronoun pronoun = Pronoun::it;
  /// It ends in a door's letter, which needs a comma after it: "door A and" is spoken "door uh
  /// and".
  bool ends_in_letter = false;

  Words() = default;
  // These convert implicitly, so that a slot can be given a text or a number as it is.
  Words(std::string words, bool is_plural = false,
        Pronoun its_pronoun = Pronoun::it)  // NOLINT(*-explicit-*)
      : text(std::move(words)), plural(is_plural), pronoun(its_pronoun) {}
  Words(const char* words) : text(words) {}                                 // NOLINT(*-explicit-*)
  Words(int number) : text(std::to_string(number)), plural(number != 1) {}  // NOLINT(*-explicit-*)
};

struct Noun {
  std::string singular;
  std::string plural;
  /// Absent for "a" or "an" by sound. Empty for a proper name or a mass.
  std::optional<std::string> article;
  Pronoun pronoun = Pronoun::it;

  static Noun of(const Named& named);
  static Noun of(std::string name);

  /// "Rat" for a cellar rat. A proper name, or one such as "maid of honor", stays whole.
  Noun head() const;
  /// "an orc", "3 orcs", "lava".
  Words counted(int count = 1) const;
  /// "the orc", "3 orcs".
  Words definite(int count = 1) const;
  /// "orc", "3 orcs".
  Words bare(int count = 1) const;
  /// "another orc", "3 more orcs".
  Words further(int count = 1) const;
};

/// "she", "her", "their".
Words pronoun_for(const Words& words, Case form);
/// The regular plural. "Potion of healing" changes its first noun.
std::string plural_of(std::string_view name);
/// "bites" for "bite", and "claws at" for "claw at".
std::string third_person(std::string_view verb);
/// "four", up to twenty, and digits beyond.
std::string number_word(int number);
std::optional<int> parse_number(std::string_view word);

/// "a, b and c".
Words list_of(const std::vector<Words>& entries, std::string_view conjunction = "and");

}  // namespace earshot
