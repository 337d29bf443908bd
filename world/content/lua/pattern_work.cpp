#include "world/content/lua/pattern_work.hpp"

#include "world/text/strings.hpp"

namespace earshot {
namespace {

/// Each measured repeat reads the whole subject, before anything has been charged.
constexpr int most_repeats_measured = 16;

/// Takes one character, escape or set off the front of a pattern.
std::string_view take_item(std::string_view& pattern) {
  size_t size = 1;
  if (pattern.starts_with('%')) {
    size = pattern.starts_with("%b") ? 4 : 2;
  } else if (pattern.starts_with('[')) {
    // A set's first member may be a closing bracket.
    size = pattern.starts_with("[^") ? 2 : 1;
    do {
      size += size < pattern.size() && pattern[size] == '%' ? 2U : 1U;
    } while (size < pattern.size() && pattern[size] != ']');
    ++size;
  }
  const std::string_view item = pattern.substr(0, size);
  pattern.remove_prefix(item.size());
  return item;
}

/// True unless the item surely does not match the character.
bool may_match(std::string_view item, char c) {
  if (item == "%s") return is_space(c);
  if (item == "%S") return !is_space(c);
  if (item == "%d") return is_digit(c);
  if (item == "%a") return is_letter(c);
  if (item == "%w") return is_letter(c) || is_digit(c);
  return item.size() > 1 || item == "." || item[0] == c;
}

size_t longest_run(std::string_view subject, std::string_view item) {
  size_t longest = 0;
  size_t run = 0;
  for (const char c : subject) {
    run = may_match(item, c) ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

}  // namespace

double ways_to_match(std::string_view subject, std::string_view pattern) {
  // There are two bounds: the ways to divide the subject among the repeats, and the product of how
  // far each can run.
  double by_division = 1;
  double by_runs = 1;
  int repeats = 0;
  const auto add_repeat = [&](std::string_view item) {
    ++repeats;
    by_division *= (static_cast<double>(subject.size()) + repeats) / repeats;
    const size_t run =
        repeats > most_repeats_measured ? subject.size() : longest_run(subject, item);
    by_runs *= static_cast<double>(run) + 1;
  };
  if (pattern.starts_with('^')) {
    pattern.remove_prefix(1);
  } else {
    add_repeat(".");
  }
  double options = 1;
  // Where Lua reads a repeat sign as a plain character, this only counts too much.
  for (std::string_view last = "."; !pattern.empty();) {
    const std::string_view item = take_item(pattern);
    if (item == "*" || item == "+" || item == "-") add_repeat(last);
    if (item.starts_with("%b") || (item.size() == 2 && is_digit(item[1]))) add_repeat(".");
    if (item == "?") options *= 2;
    last = item;
  }
  const double measuring = static_cast<double>(subject.size()) * repeats;
  return (options * std::min(by_division, by_runs)) + measuring;
}

}  // namespace earshot
