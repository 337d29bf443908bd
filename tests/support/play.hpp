#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "world/content/readers/loader.hpp"
#include "world/session/game.hpp"

namespace earshot::test {

/// The program's own games, and the content of the first, loaded once.
const Library& base_library();
std::shared_ptr<const Content> base_content();
/// The base phrases and terrain, a few statuses, and this text as the map file.
Loaded load_map(const std::string& lua);

/// The whole base content, and this text as the map file.
std::shared_ptr<const Content> base_with_map(const std::string& lua);

/// The whole base content, and each of these texts as a pack: one, two and so on. A pack's files
/// after its first each open with a line such as "-- util.lua".
Loaded load_packs(const Strings& packs);
/// All that loading them warns of or refuses, on one line.
std::string faults_of(const Strings& packs);

/// Why a screen reader would speak a line of English badly.
Strings faults_by_ear(std::string_view line);

/// How many seeds a property is tried on. EARSHOT_SEEDS_PERCENT scales it.
int seeds(int usual);

/// A game to type at.
struct Play {
  explicit Play(const std::string& lua, std::uint64_t seed = 1);
  /// A generated game, with a hero too healthy to die, taken straight to a floor.
  Play(std::uint64_t seed, int depth);
  Play(Library games, std::uint64_t seed, SaveParts parts);

  /// The reply, on one line.
  std::string operator()(const std::string& line);
  /// The replies to a command given several times.
  std::string times(int count, const std::string& line);
  /// The replies to several commands, in order.
  std::string each(const Strings& lines);
  Play reloaded() const { return {library, 1, game.parts()}; }

  World& world() { return game.true_world(); }
  Creature& hero() { return world().hero; }
  /// The first of the floor's monsters.
  Creature& monster() { return world().floor().monsters.at(0); }
  int monsters() { return count_of(world().floor().monsters); }
  int gap() { return distance(hero().at, monster().at); }

  Library library;
  std::shared_ptr<const Content> content;
  Game game;
  /// Every warning gets a yes.
  bool is_reckless = false;
};

/// A floor with this map, a hero of 100 health who carries `carries`, and the legend `m` for a
/// monster called beast.
std::string arena(const std::string& map, const std::string& beast = "",
                  const std::string& carries = "", const std::string& legend = "");

/// A command that a restless player might type.
std::string random_command(Random& random, const View& view);
const Strings& questions();
/// Every word for a built-in command or a direction.
Strings command_words();

/// Plays games of the base content, and gives `check` each command that is to be typed next.
template <class Check>
void at_random_moments(int games, int steps, Check check) {
  for (int round = 0; round < seeds(games); ++round) {
    Random random{static_cast<std::uint64_t>(round) + 5000};
    Play play(static_cast<std::uint64_t>(round) + 5000, (round % 12) + 1);
    for (int step = 0; step < steps && !play.world().ending; ++step) {
      const std::string command = random_command(random, play.game.view());
      INFO("game " << round << ", step " << step << ": " << command);
      check(play, random, command);
    }
  }
}

inline bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace earshot::test

/// Shows the whole reply when it fails.
#define CHECK_HAS(reply, part)                        \
  do {                                                \
    const std::string& whole_reply = (reply);         \
    INFO(whole_reply);                                \
    CHECK(::earshot::test::has(whole_reply, (part))); \
  } while (false)
