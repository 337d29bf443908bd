#include <cmath>
#include <numbers>

#include "tests/support/play.hpp"
#include "world/map/board.hpp"
#include "world/map/flight.hpp"
#include "world/map/room_finder.hpp"
#include "world/map/router.hpp"

namespace earshot::test {
namespace {

Mask rubble(Random& random, int side, int percent_open) {
  Mask open(side, side);
  for (auto& cell : open.cells()) cell = random.percent(percent_open) ? 1 : 0;
  return open;
}

/// Relaxes every move until nothing improves: slow, and too simple to be wrong.
std::optional<MoveRule::Cost> plain_shortest(const Mask& open, Point from, Point to) {
  std::map<Point, MoveRule::Cost> best{{from, 0}};
  for (bool improved = true; std::exchange(improved, false);) {
    for (const auto& [cell, cost] : best) {
      for (const Direction way : compass) {
        const Point next = cell + way;
        if (open.at(next) == 0 || open.at({next.x, cell.y}) == 0 || open.at({cell.x, next.y}) == 0)
          continue;
        const auto total = cost + (is_diagonal(way) ? MoveRule::root_two : MoveRule::straight);
        if (best.contains(next) && best[next] <= total) continue;
        best[next] = total;
        improved = true;
      }
    }
  }
  return best.contains(to) ? std::optional(best[to]) : std::nullopt;
}

}  // namespace

TEST_CASE("an arc is the nearest compass point by true angle", "[map]") {
  for (const Point cell : Rect::around({}, 40)) {
    if (cell == Point{}) continue;
    const double eighths = std::atan2(cell.x, -cell.y) / (std::numbers::pi / 4);
    REQUIRE(arc({}, cell) == turned(Direction::north, static_cast<int>(std::lround(eighths))));
  }
}

TEST_CASE("the dice are the published SplitMix64", "[map]") {
  Random random{1234567};
  CHECK(random.next() == 6457827717110365317U);
  CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("dice are read strictly", "[map]") {
  CHECK(Dice::parse("2d6 + 1")->most() == 13);
  CHECK(Dice::parse("d4-1")->least() == 0);
  for (const char* text : {"", "d", "2d", "2d6+", "0d6", "2x6", "-3", "2d6+1d4"})
    CHECK_FALSE(Dice::parse(text));
}

TEST_CASE("sight is symmetric in any rubble, and ends at 120 feet", "[map]") {
  Random random{7};
  for (int round = 0; round < seeds(60); ++round) {
    const Mask open = rubble(random, 16, random.between(55, 95));
    std::map<Point, Sightlines> sight;
    for (const Point cell : open.bounds()) {
      if (open.at(cell) != 0)
        sight[cell] = Sightlines(cell, [&](Point other) { return open.at(other) == 0; });
    }
    for (const auto& from : sight) {
      REQUIRE(std::ranges::all_of(sight, [&](const auto& to) {
        return from.second.reaches(to.first) == to.second.reaches(from.first);
      }));
    }
  }
  const Sightlines plain({}, [](Point) { return false; });
  CHECK(plain.reaches({12, -12}));
  CHECK_FALSE(plain.reaches({13, 0}));
}

TEST_CASE("what is newly in sight is what was not in sight before, after any move", "[map]") {
  Random random{9};
  for (int round = 0; round < 200; ++round) {
    const Mask open = rubble(random, 40, 95);
    const auto anywhere = [&] {
      return Sightlines({random.between(0, 39), random.between(0, 39)},
                        [&](Point cell) { return open.at(cell) == 0; });
    };
    const Sightlines before = anywhere();
    const Sightlines now = anywhere();
    std::vector<Point> expected;
    now.each([&](Point cell) {
      if (!before.reaches(cell)) expected.push_back(cell);
    });
    std::vector<Point> fresh;
    now.without(before).each([&](Point cell) { fresh.push_back(cell); });
    REQUIRE((fresh == expected));
  }
}

TEST_CASE("routes are shortest, and every search agrees on whether there is one", "[map]") {
  Random random{3};
  for (int round = 0; round < seeds(200); ++round) {
    Mask open = rubble(random, 10, 72);
    const Point goal{9, 9};
    open[{}] = open[goal] = 1;
    const auto expected = plain_shortest(open, {}, goal);
    for (const auto order :
         {SearchOrder::shortest, SearchOrder::breadth_first, SearchOrder::depth_first}) {
      const auto path = Router(open.bounds(), {Moves::eight, order, MoveRule::root_two})
                            .route({}, goal, [&](Point cell) {
                              return Footing{open.at(cell) != 0, open.at(cell) != 0};
                            });
      REQUIRE(path.has_value() == expected.has_value());
      MoveRule::Cost cost = 0;
      Point at;
      for (const Point cell : path.value_or(Path{})) {
        REQUIRE((distance(at, cell) == 1 &&
                 open.at(cell) + open.at({at.x, cell.y}) + open.at({cell.x, at.y}) == 3));
        cost += squared_distance(std::exchange(at, cell), cell) == 2 ? MoveRule::root_two
                                                                     : MoveRule::straight;
      }
      if (order == SearchOrder::shortest) REQUIRE(cost == expected.value_or(0));
    }
  }
}

TEST_CASE("jumping finds a route as cheap as stepping does, past doors, lava and tolls", "[map]") {
  constexpr std::array<Footing, 5> oddities{
      {{}, {true, false, 1}, {false, true}, {true, true, 3}, {true, false}}};
  Random random{4};
  int routes = 0;
  for (int round = 0; round < seeds(3000); ++round) {
    Grid<Footing> ground(random.between(2, 80), 30, {true, true});
    const int walls = random.between(0, 30);
    const int odd = random.between(0, 15);
    for (Footing& footing : ground.cells()) {
      if (random.percent(walls)) footing = {};
      if (random.percent(odd)) footing = random.pick(oddities);
    }
    const Point from{0, random.between(0, 29)};
    const Point to{ground.width() - 1, random.between(0, 29)};
    const auto survey = [&](Point cell) { return ground.at(cell); };
    const MoveRule rule{.diagonal = round % 2 == 0 ? MoveRule::root_two : MoveRule{}.diagonal};
    const auto cost_of = [&](const std::optional<Path>& path) {
      MoveRule::Cost cost = 0;
      Point at = from;
      bool legal = true;
      for (const Point cell : path.value_or(Path{})) {
        const bool slant = squared_distance(at, cell) == 2;
        legal = legal && distance(at, cell) == 1 && survey(cell).enterable &&
                (!slant || (survey({at.x, cell.y}).open && survey({cell.x, at.y}).open));
        cost +=
            (slant ? rule.diagonal : MoveRule::straight) + (survey(cell).toll * MoveRule::straight);
        at = cell;
      }
      REQUIRE((legal && (!path || at == to)));
      return cost;
    };
    Router router(ground.bounds(), rule);
    const auto stepped =
        cost_of(router.nearest(from, survey, [&](Point cell) { return cell == to; }));
    REQUIRE(cost_of(router.route(from, to, survey)) == stepped);
    routes += stepped > 0 ? 1 : 0;
  }
  CHECK(routes > 0);
}

TEST_CASE("rooms are blocks of two by two that share a side, with their dents", "[map]") {
  const Grid<RoomId> rooms =
      find_rooms(read_board("[[0,0,1,1,1,1],[0,0,0,0,0,1],[1,1,1,0,0,1],[1,1,1,1,0,0]]"));
  CHECK(rooms.at({0, 0}) == rooms.at({1, 1}));
  CHECK(rooms.at({2, 1}) == no_room);
  CHECK(rooms.at({3, 1}) > rooms.at({1, 1}));
  CHECK(rooms.at({4, 3}) == rooms.at({3, 1}));
}

TEST_CASE("door letters skip the compass, and go on past Z", "[map]") {
  CHECK(door_letter(4) == "F");
  CHECK(door_letter(21) == "Z");
  CHECK(door_letter(22) == "AA");
}

TEST_CASE("a ray bounces like a ball", "[map]") {
  const Blocked outside = [](Point cell) { return !Rect{0, 0, 3, 2}.holds(cell); };
  CHECK(trace_ray({1, 0}, Direction::east, 5, outside).cells ==
        Path{{2, 0}, {3, 0}, {3, 0}, {2, 0}, {1, 0}});
  CHECK(trace_ray({0, 1}, Direction::northeast, 4, outside).cells ==
        Path{{1, 0}, {2, 0}, {3, 1}, {3, 2}});
}

}  // namespace earshot::test
