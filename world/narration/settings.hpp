#pragma once

#include <map>

#include "world/content/phrasebook.hpp"

namespace earshot {

/// One thing that `set` changes. The first value is the default. With no values it takes a number.
struct SettingKind {
  std::string_view name;
  std::vector<std::string_view> values;
  int usual = 0;
  int most = 0;
};
const std::vector<SettingKind>& setting_kinds();

/// A player's settings, kept by name so that a save outlives changes to the list.
/// The kinds of fact that a player may silence. None of them is ever a danger.
enum class Subject : std::uint8_t { misses, blows, sounds, steps, finds, descriptions };
inline constexpr auto subject_names =
    words_of("misses", "blows", "sounds", "steps", "finds", "descriptions");
template <>
inline constexpr size_t values_in<Subject> = subject_names.size();

struct Settings {
  /// By name.
  Strings silenced;
  std::map<std::string, std::string, std::less<>> chosen;

  std::string get(std::string_view name) const;
  bool is(std::string_view name, std::string_view value) const;
  int number(std::string_view name) const { return parse_int(get(name)).value_or(0); }
  Verbosity verbosity() const;
};

}  // namespace earshot
