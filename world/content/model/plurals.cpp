#include "world/content/model/plurals.hpp"

#include <stdexcept>

#include "world/text/strings.hpp"

namespace earshot {
namespace {

[[noreturn]] void refuse() {
  throw std::invalid_argument("is not a rule as CLDR writes them, such as n = 1");
}

int number_in(std::string_view text) {
  const auto number = parse_int(trim(text));
  if (!number) refuse();
  return *number;
}

}  // namespace

PluralRule::PluralRule(std::string_view text) {
  // CLDR's own examples follow an at sign.
  const std::string rule(text.substr(0, text.find('@')));
  for (const std::string& condition : split(replace_all(rule, " or ", ";"), ';')) {
    conditions_.emplace_back();
    for (const std::string& relation : split(replace_all(condition, " and ", ";"), ';'))
      conditions_.back().push_back(read_relation(relation));
  }
}

PluralRule::Relation PluralRule::read_relation(std::string_view text) {
  const Strings sides = split(replace_all(std::string(text), "!=", "="), '=');
  const Strings operands = split(sides.front(), '%');
  const std::string_view operand = trim(operands.front());
  if (sides.size() != 2 || operand.size() != 1 ||
      !contains(std::string_view("nivwftce"), operand[0]))
    refuse();
  Relation relation{operand == "n" || operand == "i",
                    operands.size() > 1 ? number_in(operands[1]) : 0,
                    text.find("!=") == std::string_view::npos};
  for (const std::string& range : split(sides[1], ',')) {
    const Strings ends = split(range, '.');
    relation.ranges.emplace_back(number_in(ends.front()), number_in(ends.back()));
  }
  return relation;
}

bool PluralRule::holds_for(int number) const {
  const auto holds = [&](const Relation& relation) {
    int value = relation.is_of_number ? number : 0;
    if (relation.modulus > 0) value %= relation.modulus;
    return relation.is_equal == std::ranges::any_of(relation.ranges, [&](const auto& range) {
             return value >= range.first && value <= range.second;
           });
  };
  return std::ranges::any_of(conditions_,
                             [&](const auto& all) { return std::ranges::all_of(all, holds); });
}

}  // namespace earshot
