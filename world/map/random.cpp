#include "world/map/random.hpp"

#include "world/text/strings.hpp"

namespace earshot {

std::optional<Dice> Dice::parse(std::string_view text) {
  const std::string packed = replace_all(lowercase(text), " ", "");
  const std::string_view dice = packed;
  const auto number = [](std::string_view digits, int least, int most) {
    const std::optional<int> value = parse_int(digits);
    return value && *value >= least && *value <= most ? value : std::nullopt;
  };
  constexpr int largest = 100'000;
  const size_t d = dice.find('d');
  if (d == std::string_view::npos) {
    const auto value = number(dice, 0, largest);
    return value ? std::optional(fixed(*value)) : std::nullopt;
  }
  const size_t sign = dice.find_first_of("+-", d);
  const bool plain = sign == std::string_view::npos;
  const auto count = d == 0 ? 1 : number(dice.substr(0, d), 1, 100);
  const auto sides = number(dice.substr(d + 1, sign - d - 1), 1, 1000);
  const auto bonus = plain ? 0 : number(dice.substr(sign + 1), 0, largest);
  if (!count || !sides || !bonus) return std::nullopt;
  return Dice{*count, *sides, !plain && dice[sign] == '-' ? -*bonus : *bonus};
}

}  // namespace earshot
