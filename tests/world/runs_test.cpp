// The reasons to play again.

#include "tests/support/play.hpp"
#include "world/rules/actions/abilities.hpp"

namespace earshot::test {
namespace {

std::string win(Play& play) { return play.each({"spawn bell tongue", "take tongue"}); }

}  // namespace

TEST_CASE("a summary is one line, and what it says to type starts the same game", "[building]") {
  Play play(base_content(), 1, {});
  CHECK(play("summary") == "You have finished no games yet.");
  play.each({"new game tuner seed 77", "yes"});
  const std::string fork = play("explore");
  win(play);
  play("new game");
  const Strings lines = play.reloaded().game.respond("summary 77").lines;
  REQUIRE(lines.size() == 1);
  CHECK(lines[0].starts_with("Earshot, seed 77. The tuner, "));

  Play other(base_content(), 2, {});
  const size_t start = lines[0].find("new game");
  other.each({lines[0].substr(start, lines[0].size() - start - 1), "yes"});
  CHECK(other("explore") == fork);
}

TEST_CASE("each win opens one more rung, which is harder", "[building]") {
  Play play(base_content(), 1, {});
  const int lead = play.world().time_left;
  CHECK_HAS(play("new game rung 1"), "opens when you win");
  CHECK_HAS(win(play), "Type new game rung 1.");
  CHECK(play("new game rung 2") == "The highest rung open to you is 1.");
  play("new game rung 1");
  CHECK(play.world().time_left < lead);
  play = play.reloaded();
  CHECK_HAS(win(play), "Type new game rung 2.");
  CHECK_HAS(play("summary"), "rung 1 seed");
  CHECK_HAS(play("ladder"), "Rung 2. Enemies notice you sooner.");
}

TEST_CASE("the daily game is the same for everyone", "[building]") {
  const auto daily_of = [](std::uint64_t own_seed, std::uint64_t day) {
    Game game(base_content(), {[=] { return own_seed; }, false, [=] { return day; }}, {});
    game.open();
    game.respond("daily");
    game.respond("yes");
    return join(game.respond("seed; inventory; explore").lines, " ");
  };
  CHECK(daily_of(1, 20270101) == daily_of(2, 20270101));
  CHECK(daily_of(1, 20270101) != daily_of(1, 20270102));
}

TEST_CASE("an ability that is passed over is not in the next offer", "[building]") {
  for (int seed = 1; seed <= seeds(40); ++seed) {
    Play play(static_cast<std::uint64_t>(seed), 1);
    play.world().level = 8;
    std::vector<const Ability*> last;
    for (int lesson = 1; lesson < 8; ++lesson) {
      const auto offer = abilities_on_offer(play.world());
      REQUIRE(offer.size() == 3);
      for (const Ability* ability : offer) CHECK_FALSE(contains(last, ability));
      last = offer;
      play("learn " + std::to_string(1 + ((seed + lesson) % 3)));
    }
  }
}

}  // namespace earshot::test
