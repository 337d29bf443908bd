#pragma once

#include <deque>

#include "world/meaning/question.hpp"
#include "world/narration/settings.hpp"
#include "world/narration/trip.hpp"
#include "world/senses/knowledge.hpp"

// What is kept for a player besides the world itself.

namespace earshot {

struct Note {
  Place place;
  std::string text;
};

/// What `continue` goes on with.
struct UnfinishedWalk {
  /// A command that means the same wherever it is given. If it is empty, the walk is to `place`,
  /// and from there on by `way`, or with no way to the room that is there.
  std::string line;
  Place place;
  std::optional<Direction> way;
  bool through_doors = false;
};

/// Harm that the hero has taken from one cause.
struct Injury {
  Message cause;
  int damage = 0;
};

/// What has been told or written down in one game.
struct Journal {
  std::deque<Message> history;
  std::vector<Note> notes;
  /// Why the last long command stopped.
  Stop last_stop = Stop::none;
  std::optional<UnfinishedWalk> walk;
  /// `fight` has stopped for caution since it was last quiet.
  bool was_cautioned = false;
  /// For how long `fight` has waited for an enemy that comes no nearer.
  int turns_stalled = 0;
  /// Since it was last quiet.
  std::vector<Injury> injuries;
  /// A command's question, which stays open until time passes. A script's is in the story.
  std::optional<Question> question;
  /// A list that is only an offer: a menu, or the callings.
  std::optional<Question> offer;
  /// The last line ended a list, so a digit now is likelier a late answer than a step.
  bool list_lapsed = false;
};

struct Score {
  bool won = false;
  Message fate;
  Message calling;
  int depth = 0;
  int turn = 0;
  std::uint64_t seed = 0;
  /// The rest is absent in a score of an older format.
  int rung = 0;
  int level = 0;
  Messages abilities;
  Messages gear;
  /// For a game that has points, or is a story.
  std::string game;
  int points = 0;
  int most_points = 0;
};

/// What stays with a player from game to game.
struct Profile {
  Settings settings;
  std::map<std::string, std::string, std::less<>> aliases;
  /// The classes that `explore` picks up, or "all".
  Strings pickup;
  /// The best of the games, and how many there have been.
  std::vector<Score> scores;
  int games = 0;
  int wins = 0;
  bool in_tutorial = false;
  bool was_offered_brief = false;
  bool was_told_of_bracing = false;
  /// The game that the player last asked for by name.
  std::string chosen_game;
  /// It is saved apart, since it is long and seldom changes.
  Bestiary bestiary;
};

namespace limit {
inline constexpr int aliases = 100;
inline constexpr int notes = 200;
inline constexpr int history = 30;
inline constexpr int scores = 100;
inline constexpr size_t name_length = 40;
inline constexpr size_t line_bytes = 1024;
/// A chain stops once its reply is this long.
inline constexpr size_t chain_reply_bytes = size_t{32} * 1024;
/// Room for all of a game's notes.
inline constexpr size_t reply_bytes = size_t{256} * 1024;
inline constexpr size_t history_entry_bytes = size_t{4} * 1024;
}  // namespace limit

}  // namespace earshot
