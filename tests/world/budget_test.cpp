#include "tests/support/play.hpp"
#include "world/map/wavefront.hpp"

namespace earshot::test {
namespace {

/// Open ground with pillars, the hero in the middle, and `count` of the symbol m.
std::string field_of(int side, int count, Random& random) {
  Strings rows(static_cast<size_t>(side), std::string(static_cast<size_t>(side), '.'));
  const auto any_cell = [&]() -> char& {
    std::string& row = rows[static_cast<size_t>(random.between(0, side - 1))];
    return row[static_cast<size_t>(random.between(0, side - 1))];
  };
  for (int pillar = 0; pillar < side * side / 20; ++pillar) any_cell() = '#';
  for (int placed = 0; placed < count; ++placed) any_cell() = 'm';
  rows[static_cast<size_t>(side) / 2][static_cast<size_t>(side) / 2] = '@';
  return join(rows, "\n");
}

/// Plays random lines beside a twin that is often loaded afresh. Gives the most that one cost.
std::int64_t most_work_of_a_line(Play& steady, Random& random, int lines) {
  Play restless = steady.reloaded();
  std::int64_t most = 0;
  for (int step = 0; step < lines; ++step) {
    std::string line = random.percent(20) ? "wait 100" : random_command(random, steady.game.view());
    if (random.percent(30)) line += "; " + random.pick(questions()) + "; explore";
    INFO("step " << step << ": " << line);
    const std::string reply = steady(line);
    REQUIRE(restless(line) == reply);
    REQUIRE(restless.game.work() == steady.game.work());
    most = std::max(most, steady.game.work());
    // An open question belongs to the connection, and is not saved.
    if (!has(reply, "?") && !has(reply, "whole word") && random.percent(30))
      restless = restless.reloaded();
  }
  return most;
}

}  // namespace

TEST_CASE("no line of an ordinary game comes to its budget", "[budget]") {
  for (int round = 0; round < seeds(120); ++round) {
    INFO("seed " << round);
    Random random{static_cast<std::uint64_t>(round)};
    Play play(static_cast<std::uint64_t>(round), (round % 12) + 1);
    REQUIRE(most_work_of_a_line(play, random, 60) < Work::budget);
  }
}

TEST_CASE("in a horde a line stops soon after its budget, at the same place in a twin",
          "[budget]") {
  const Strings hordes{"behavior = 'wanders'", "behavior = { 'relentless', 'pack', 'shouts' }",
                       "behavior = { 'alert', 'coward', 'skirmish' }",
                       "on_turn = function(self) self.memory.n = (self.memory.n or 0) + 1 end"};
  for (int round = 0; round < seeds(8); ++round) {
    INFO("seed " << round);
    Random random{static_cast<std::uint64_t>(round)};
    Play play(arena(field_of(random.between(60, 200), 1500, random),
                    hordes[static_cast<size_t>(round) % hordes.size()]));
    play.hero().health = play.hero().max_health = 1'000'000;
    play("wait");
    REQUIRE(most_work_of_a_line(play, random, 25) < 3 * Work::budget);
  }
}

TEST_CASE("ten times the wanderers are about ten times the work", "[budget]") {
  const auto work_of_turns = [](int count) {
    Random random{1};
    Play play(arena(field_of(200, count, random), "behavior = { 'wanders', 'peaceful' }"));
    std::int64_t work = 0;
    for (int turn = 0; turn < 10; ++turn) {
      play("wait");
      work += play.game.work();
    }
    return work;
  };
  CHECK(work_of_turns(1000) < 12 * work_of_turns(100));
}

TEST_CASE("a wavefront finds a way as short as a router's, and a clear run its first step",
          "[map]") {
  for (int round = 0; round < seeds(400); ++round) {
    INFO("seed " << round);
    Random random{static_cast<std::uint64_t>(round)};
    Grid<Footing> ground(20, 20);
    const int rough = random.between(0, 50);
    const std::array<Footing, 4> obstacles{{{}, {false, true}, {true, false, 1}, {true, true, 40}}};
    for (Footing& cell : ground.cells())
      cell = random.percent(rough) ? random.pick(obstacles) : Footing{true, true};
    const auto survey = [&](Point cell) { return ground.at(cell); };
    const auto cost = [&](const Path& path) {
      int moves = 0;
      for (const Point cell : path) moves += 1 + ground.at(cell).toll;
      return moves;
    };
    const Point from{10, 10};
    const Point to{random.between(0, 19), random.between(0, 9)};
    Work work;
    const auto exact = Router(ground.bounds()).route(from, to, survey);
    const auto quick =
        Wavefront(ground.bounds(), survey, work).nearest(from, [&](Point at) { return at == to; });
    REQUIRE(quick.has_value() == exact.has_value());
    REQUIRE(cost(quick.value_or(Path{})) == cost(exact.value_or(Path{})));
    if (is_clear_run(from, to, survey))
      REQUIRE(exact.value_or(Path{from}).front() == from + step_along(from, to));
  }
}

TEST_CASE("a creature beside a slanting way costs no search", "[map]") {
  const auto is_clear_despite = [](Point taken) {
    auto survey = [taken](Point cell) { return Footing{true, true, cell == taken ? 6 : 0}; };
    return is_clear_run({0, 0}, {3, 3}, survey);
  };
  CHECK(is_clear_despite({1, 0}));
  CHECK_FALSE(is_clear_despite({1, 1}));
}

}  // namespace earshot::test
