#pragma once

#include <map>

#include "world/content/model/phrasebook.hpp"

namespace earshot {

/// One thing that `set` changes. The first value is the default. With no values it takes a number.
struct SettingKind {
  std::string_view name;
  std::vector<std::string_view> values;
  int usual = 0;
  int most = 0;
};
const std::vector<SettingKind>& setting_kinds();
/// By a name that one of them has.
const SettingKind& kind_of_setting(std::string_view name);

/// The kinds of fact that a player may silence. None of them is ever a danger.
enum class Subject : std::uint8_t { misses, blows, sounds, steps, finds, descriptions };
inline constexpr auto subject_names =
    words_of("misses", "blows", "sounds", "steps", "finds", "descriptions");
template <>
inline constexpr size_t values_in<Subject> = subject_names.size();

/// A player's settings, kept by name so that a save outlives changes to the list.
struct Settings {
  /// By name.
  Strings silenced;
  std::map<std::string, std::string, std::less<>> chosen;

  std::string get(std::string_view name) const;
  /// For any value but the default, which needs no choosing.
  bool chose(std::string_view name, std::string_view value) const;
  int number(std::string_view name) const;
  Verbosity verbosity() const;
  int units_per_step() const;
};

/// What the player's client can do.
struct Client {
  /// It lays out and colors the text for itself.
  bool is_page = false;
  bool is_telnet = false;
  bool plays_sound = false;
  /// It may be sent MSP lines, if the player has asked for them.
  bool takes_msp = false;
  /// The player is pressing buttons, and not typing.
  bool taps = false;
};

/// `replace` lets a sound stand for a routine fact.
enum class Sounding : std::uint8_t { off, on, replace };

bool can_sound_arrive(const Settings& settings, const Client& client);
Sounding sounding_of(const Settings& settings, const Client& client);

}  // namespace earshot
