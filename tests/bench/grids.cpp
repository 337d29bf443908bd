// Routes and sight, beside libtcod's. Usage: bench_grids [MOVING_AI_MAP]...
// Each line of output is a name, a count, and then our microseconds and libtcod's for one.

#include <fmt/core.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <chrono>
#include <cmath>
#include <memory>
#include <numbers>

#include "server/library/library.hpp"
#include "server/tools/route.hpp"
#include "world/session/game.hpp"

namespace earshot {
namespace {

/// Adds up the time that some work takes.
struct Stopwatch {
  template <class Work>
  void time(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    total += std::chrono::steady_clock::now() - start;
  }
  std::chrono::duration<double, std::micro> total{};
};

void print(const std::string& name, size_t count, const Stopwatch& ours, const Stopwatch& theirs) {
  const auto times = static_cast<double>(count);
  fmt::print("{} {} {} {}\n", name, count, ours.total.count() / times,
             theirs.total.count() / times);
}

/// To libtcod, a cost of nothing forbids a move.
float cost_without_corners(int from_x, int from_y, int to_x, int to_y, void* board) {
  const Mask& open = *static_cast<const Mask*>(board);
  return open.at({to_x, to_y}) != 0 && open.at({from_x, to_y}) != 0 && open.at({to_x, from_y}) != 0
             ? 1.0F
             : 0.0F;
}

void race_routes(const std::filesystem::path& file) {
  Mask open = read_board_file(file);
  BoardRouter router(open);
  const std::unique_ptr<std::remove_pointer_t<TCOD_path_t>, decltype(&TCOD_path_delete)> rival(
      TCOD_path_new_using_function(open.width(), open.height(), cost_without_corners, &open,
                                   std::numbers::sqrt2_v<float>),
      TCOD_path_delete);
  const std::vector<Journey> journeys = read_scenarios(file.string() + ".scen", open);
  Stopwatch ours;
  Stopwatch theirs;
  for (const Journey& journey : journeys) {
    std::optional<Path> path;
    bool found = false;
    ours.time([&] { path = router.route(journey); });
    theirs.time([&] {
      found = TCOD_path_compute(rival.get(), journey.from.x, journey.from.y, journey.to.x,
                                journey.to.y);
    });
    Path other(static_cast<size_t>(found ? TCOD_path_size(rival.get()) : 0));
    for (int step = 0; Point & cell : other) TCOD_path_get(rival.get(), step++, &cell.x, &cell.y);
    // A race means nothing if the two solve different problems.
    if (found != path.has_value() ||
        (path && length_along(journey.from, *path) > length_along(journey.from, other) + 0.01))
      throw std::runtime_error("libtcod found a better route in " + file.string());
  }
  print(file.stem().string(), journeys.size(), ours, theirs);
}

/// libtcod goes over its whole map for each view, so it is given only the square in range.
void race_sight(const World& world, Stopwatch& ours, Stopwatch& theirs, size_t& views) {
  constexpr int side = (2 * sight_range) + 1;
  constexpr int repeats = 10;
  const Grid<TerrainId>& terrain = world.floor().map.terrain;
  Mask clear(terrain.width(), terrain.height());
  for (const Point cell : clear.bounds())
    clear[cell] = world.content->terrains[terrain.at(cell)].opaque ? 0 : 1;
  const std::unique_ptr<TCOD_Map, decltype(&TCOD_map_delete)> square(TCOD_map_new(side, side),
                                                                     TCOD_map_delete);
  for (const Point eye : clear.bounds()) {
    if (clear.at(eye) == 0) continue;
    for (const Point cell : Rect::sized({}, side, side)) {
      const bool open = clear.at(eye + cell - Point{sight_range, sight_range}) != 0;
      TCOD_map_set_properties(square.get(), cell.x, cell.y, open, open);
    }
    std::array<Sightlines, repeats> sights;
    ours.time([&] {
      for (Sightlines& sight : sights)
        sight = Sightlines(eye, [&](Point cell) { return clear.at(cell) == 0; });
    });
    theirs.time([&] {
      for (int repeat = 0; repeat < repeats; ++repeat)
        TCOD_map_compute_fov(square.get(), sight_range, sight_range, sight_range, true,
                             FOV_SYMMETRIC_SHADOWCAST);
    });
    for (const Sightlines& sight : sights) {
      if (!sight.reaches(eye + Direction::north) ||
          !TCOD_map_is_in_fov(square.get(), sight_range, sight_range - 1))
        throw std::runtime_error("A view did not reach the next cell.");
    }
    views += repeats;
  }
}

void race_sight_on_every_floor() {
  Game game(load_or_refuse({}).library.value(), {[] { return 1; }, true});
  Stopwatch ours;
  Stopwatch theirs;
  size_t views = 0;
  for (size_t depth = 1; depth <= game.true_world().plan.size(); ++depth) {
    game.respond(fmt::format("jump {}", depth));
    race_sight(game.true_world(), ours, theirs, views);
  }
  print("sight", views, ours, theirs);
}

}  // namespace
}  // namespace earshot

int main(int count, char** arguments) try {
  earshot::race_sight_on_every_floor();
  for (int index = 1; index < count; ++index) earshot::race_routes(arguments[index]);
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
