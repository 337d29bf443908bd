#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

// The fixed words that content is made of. Each list of names is in the order of its enum, and
// docs/lua-reference.md says what each word means.

namespace earshot {

template <class... Text>
constexpr auto words_of(Text... words) {
  return std::array<std::string_view, sizeof...(words)>{words...};
}

template <class Enum, size_t Size>
constexpr std::string_view name_in(const std::array<std::string_view, Size>& names, Enum value) {
  return names.at(static_cast<size_t>(value));
}

/// How many values an enum has. One that is kept in Flags must say.
template <class Enum>
inline constexpr size_t values_in = SIZE_MAX;

/// Whether a table has one entry for each value of an enum, in order.
template <class Entry, size_t Size, class Enum>
constexpr bool is_complete(const std::array<Entry, Size>& table, Enum Entry::* key) {
  for (size_t index = 0; index < Size; ++index) {
    if (table.at(index).*key != static_cast<Enum>(index)) return false;
  }
  return Size == values_in<Enum>;
}

template <class Enum>
class Flags {
  static_assert(values_in<Enum> <= 64, "Flags has no bit for some value of this enum");

 public:
  bool has(Enum flag) const { return (bits_ & bit(flag)) != 0; }
  bool any() const { return bits_ != 0; }
  void add(Enum flag) { bits_ |= bit(flag); }
  void add(Flags others) { bits_ |= others.bits_; }
  auto operator<=>(const Flags&) const = default;

  /// Tries those that it has, in order, until `test` accepts one.
  template <class Test>
  bool any_of(Test test) const {
    for (std::uint64_t left = bits_; left != 0; left &= left - 1) {
      if (test(static_cast<Enum>(std::countr_zero(left)))) return true;
    }
    return false;
  }

 private:
  static std::uint64_t bit(Enum flag) { return std::uint64_t{1} << static_cast<unsigned>(flag); }
  std::uint64_t bits_ = 0;
};

enum class Trait : std::uint8_t {
  flying,
  swimming,
  blind,
  telepathic,
  mindless,
  invisible,
  sees_invisible,
  glowing,
  silent,
  keen,
  confused,
  helpless,
  rooted,
  afraid,
  calm,
  mute,
  reflecting,
  sweeping,
  piercing,
  reaching,
  slow,
  backstab,
  prowling,
  steadfast,
  unguarded
};
inline constexpr auto trait_names =
    words_of("flying", "swimming", "blind", "telepathic", "mindless", "invisible", "sees_invisible",
             "glowing", "silent", "keen", "confused", "helpless", "rooted", "afraid", "calm",
             "mute", "reflecting", "sweeping", "piercing", "reaching", "slow", "backstab",
             "prowling", "steadfast", "unguarded");
template <>
inline constexpr size_t values_in<Trait> = trait_names.size();

enum class Stat : std::uint8_t {
  armor,
  accuracy,
  evasion,
  might,
  haste,
  stealth,
  light,
  hearing,
  regeneration
};
inline constexpr auto stat_names = words_of("armor", "accuracy", "evasion", "might", "haste",
                                            "stealth", "light", "hearing", "regeneration");

enum class Behavior : std::uint8_t {
  still,
  peaceful,
  wanders,
  sleeps,
  alert,
  stationary,
  erratic,
  coward,
  skirmish,
  hit_and_run,
  ambush,
  pack,
  guard,
  shouts,
  relentless,
  shy,
  ceiling,
  aquatic,
  handless,
  smashes,
  companion,
  guardian
};
inline constexpr auto behavior_names =
    words_of("still", "peaceful", "wanders", "sleeps", "alert", "stationary", "erratic", "coward",
             "skirmish", "hit_and_run", "ambush", "pack", "guard", "shouts", "relentless", "shy",
             "ceiling", "aquatic", "handless", "smashes", "companion", "guardian");
template <>
inline constexpr size_t values_in<Behavior> = behavior_names.size();

/// What a monster was put in its place to do. One with a duty goes back there when it is idle.
enum class Duty : std::uint8_t { none, post, watch, patrol };
inline constexpr auto duty_names = words_of("none", "post", "watch", "patrol");

enum class Shape : std::uint8_t { self, touch, bolt, beam, ray, cone, burst, blast };
inline constexpr auto shape_names =
    words_of("self", "touch", "bolt", "beam", "ray", "cone", "burst", "blast");

/// Where an announced attack falls: where it was pointed, where its foe has gone, or on a foe who
/// has moved.
enum class Aiming : std::uint8_t { fixed, tracking, leading };
inline constexpr auto aiming_names = words_of("fixed", "tracking", "leading");

/// What stops an announced attack.
enum class Stopper : std::uint8_t { jab, harm, nothing };
inline constexpr auto stopper_names = words_of("jab", "harm", "nothing");

/// What sets off a reflex.
enum class Occasion : std::uint8_t {
  hit,
  hurt,
  kill,
  stab,
  shot,
  cast,
  evade,
  dodge,
  brace,
  interrupt,
  hide,
  noise,
  /// By a blow. It is only for `hurt_effects`, so content has no name for it.
  struck
};
inline constexpr auto occasion_names =
    words_of("hit", "hurt", "kill", "stab", "shot", "cast", "evade", "dodge", "brace", "interrupt",
             "hide", "noise");

enum class Slot : std::uint8_t { none, weapon, launcher, armor, shield, head, feet, amulet, ring };
inline constexpr auto slot_names =
    words_of("none", "weapon", "launcher", "armor", "shield", "head", "feet", "amulet", "ring");

enum class Pronoun : std::uint8_t { it, he, she };
inline constexpr auto pronoun_names = words_of("it", "he", "she");

enum class Danger : std::uint8_t { none, harmful, deadly };
inline constexpr auto danger_names = words_of("none", "harmful", "deadly");

/// A portal goes `through`.
enum class Stairs : std::uint8_t { none, up, down, through };
inline constexpr auto stairs_names = words_of("none", "up", "down", "through");

/// What a command or a verb asks the parser to find.
enum class Target : std::uint8_t { none, carried, thing, creature };
inline constexpr auto target_names = words_of("none", "carried", "thing", "creature");

enum class Hook : std::uint8_t {
  on_use,
  on_take,
  on_turn,
  on_hit,
  on_hurt,
  on_death,
  on_talk,
  on_enter,
  run,
  on_answer,
  on_timer,
  on_give
};
inline constexpr auto hook_names =
    words_of("on_use", "on_take", "on_turn", "on_hit", "on_hurt", "on_death", "on_talk", "on_enter",
             "run", "on_answer", "on_timer", "on_give");
template <>
inline constexpr size_t values_in<Hook> = hook_names.size();

/// The functions that a file calls to define things.
inline constexpr auto constructor_names = words_of(
    "monster", "item", "class", "terrain", "trap", "cloud", "status", "room", "floor", "game",
    "calling", "command", "help", "feature", "phrases", "ability", "sound", "encounter", "pack");
/// The table that has a function for each of those, which changes a definition.
inline constexpr std::string_view amend_name = "amend";

}  // namespace earshot
