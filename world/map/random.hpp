#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace earshot {

/// SplitMix64, with distributions of our own, since the standard ones differ between libraries.
/// Never draw twice in one expression: C++ leaves the order to the compiler.
struct Random {
  std::uint64_t state = 0;

  /// An independent stream for one purpose, such as one floor of a game.
  static Random stream(std::uint64_t seed, std::uint64_t purpose) {
    return {Random{Random{seed}.next() + purpose}.next()};
  }

  std::uint64_t next() {
    state += 0x9E3779B97F4A7C15U;
    std::uint64_t mixed = (state ^ (state >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    if (high <= low) return low;
    const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(next() % span));
  }
  bool percent(int chance) { return chance >= 100 || (chance > 0 && between(1, 100) <= chance); }

  template <class Range>
  const auto& pick(const Range& choices) {
    return choices[next() % choices.size()];
  }

  template <class Value>
  void shuffle(std::vector<Value>& values) {
    for (size_t left = values.size(); left > 1; --left)
      std::swap(values[left - 1], values[next() % left]);
  }

  /// One of `choices`, each as likely as its weight; null if none has any.
  template <class Range, class Weight>
  const typename Range::value_type* weighted(const Range& choices, Weight weight) {
    int total = 0;
    for (const auto& choice : choices) total += weight(choice);
    int ticket = between(1, total);
    for (const auto& choice : choices) {
      ticket -= weight(choice);
      if (ticket <= 0) return &choice;
    }
    return nullptr;
  }
};

/// "2d6+1", or a plain number.
struct Dice {
  int count = 0;
  int sides = 0;
  int bonus = 0;

  static std::optional<Dice> parse(std::string_view text);
  static constexpr Dice fixed(int value) { return {0, 0, value}; }

  int least() const { return count + bonus; }
  int most() const { return (count * sides) + bonus; }
  int roll(Random& random) const {
    int total = bonus;
    for (int die = 0; die < count; ++die) total += random.between(1, sides);
    return total;
  }
};

}  // namespace earshot
