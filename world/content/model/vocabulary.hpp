#pragma once

#include <map>

#include "world/content/model/phrasebook.hpp"

// The words that are typed, and the rules of grammar. They are written as phrases, each of which is
// a list with commas, and the English ones in content/base/lang/en say what each is for.

namespace earshot {

/// The small words that commands look for. The phrase "word.NAME" lists those for each.
// clang-format off
enum class Term : std::uint8_t {
  filler, joining, idle, at, on, in, to, from, with, about, and_, except, not_, then, all, it, him,
  her, them, me, here, this_, room, floor, door, stairs, up, down, back, around, locked, nothing, off,
  percent, game, as, yes, short_yes, no, short_no, stay, come, attack, pack, abilities, nearby,
  places, rooms, commands, subjects, feet, meters, steps, away, hundred, past, rung, for_, the, path
};
// clang-format on
inline constexpr auto term_names =
    words_of("filler", "joining", "idle", "at", "on", "in", "to", "from", "with", "about", "and",
             "except", "not", "then", "all", "it", "him", "her", "them", "me", "here", "this",
             "room", "floor", "door", "stairs", "up", "down", "back", "around", "locked", "nothing",
             "off", "percent", "game", "as", "yes", "short_yes", "no", "short_no", "stay", "come",
             "attack", "pack", "abilities", "nearby", "places", "rooms", "commands", "subjects",
             "feet", "meters", "steps", "away", "hundred", "past", "rung", "for", "the", "path");
template <>
inline constexpr size_t values_in<Term> = term_names.size();
static_assert(name_in(term_names, Term::path) == "path");

/// The relative directions, clockwise from straight ahead, as their phrases name them.
inline constexpr auto relative_names = words_of("ahead", "ahead_right", "right", "behind_right",
                                                "behind", "behind_left", "left", "ahead_left");

/// All that one word may mean.
struct Gloss {
  Flags<Term> terms;
  std::optional<int> number;
  std::optional<int> ordinal;
  std::optional<Direction> way;
  /// Its way is as for one who faces north.
  bool is_relative = false;
  /// Its place among the letters of doors.
  std::optional<size_t> letter;
  /// The built-in command that it names.
  std::string command;
  /// The verbs, abilities and commands of the content that it translates.
  Strings meanings;
};

class Vocabulary {
 public:
  struct Entry {
    std::string word;
    /// For a rule, what follows its arrow.
    std::string becomes;
    /// The word as it is typed.
    std::string plain;
  };

  static bool is_key(std::string_view key);
  /// Takes in one such phrase. Short forms are added to those that there are, and any other list is
  /// replaced.
  void learn(const std::string& key, std::string_view text);
  /// Takes the words to type that it lacks, so that a language can be played before it is finished.
  void borrow_from(const Vocabulary& other);
  void add_meaning(std::string_view word, const std::string& meaning);
  /// Once all is learned. Gives the keys that claim a word of another command, each with that word.
  std::vector<Entry> index();

  /// Empty if there is no such key.
  const std::vector<Entry>& list(std::string_view key) const;
  bool lists(std::string_view key, std::string_view word) const;
  /// Of some ids, those that a word stands for under `prefix`, or else those whose words it starts.
  Strings ids_for(std::string_view word, const std::string& prefix, const Strings& ids) const;
  /// For a folded word, or a few with spaces between.
  const Gloss& gloss(std::string_view word) const;
  /// No alias and no pack's command can have it.
  bool is_fixed(std::string_view word) const;
  /// What a screen reader says badly in this language alone, as clauses.
  Strings faults_in(std::string_view text) const;

 private:
  std::map<std::string, std::vector<Entry>, std::less<>> lists_;
  ByText<Gloss> glosses_;
};

}  // namespace earshot
