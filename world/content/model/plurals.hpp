#pragma once

#include <string_view>
#include <vector>

#include "world/content/model/enums.hpp"

namespace earshot {

/// CLDR's classes. A number that is in none of them is "other".
inline constexpr auto plural_classes = words_of("zero", "one", "two", "few", "many");

/// A condition on a whole number, as CLDR writes it: "n % 10 = 2..4 and n % 100 != 12..14".
class PluralRule {
 public:
  /// Throws std::invalid_argument if malformed.
  explicit PluralRule(std::string_view text);
  bool holds_for(int number) const;

 private:
  struct Relation {
    /// The other operands are about decimals, and so are 0.
    bool is_of_number = true;
    int modulus = 0;
    bool is_equal = true;
    std::vector<std::pair<int, int>> ranges;
  };
  static Relation read_relation(std::string_view text);

  /// All the relations of any one of these must hold.
  std::vector<std::vector<Relation>> conditions_;
};

}  // namespace earshot
