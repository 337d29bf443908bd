#pragma once

#include <filesystem>
#include <iosfwd>

#include "world/map/grid.hpp"
#include "world/map/router.hpp"

namespace earshot {

struct RouteRequest {
  std::filesystem::path board;
  Point from;
  Point to;
  /// If given, it takes the place of `from` and `to`.
  std::filesystem::path scenarios;
  Moves moves = Moves::eight;
  SearchOrder order = SearchOrder::shortest;
};

struct Journey {
  Point from;
  Point to;
};

/// The game's router on a board, where a diagonal is the square root of 2 long.
class BoardRouter {
 public:
  explicit BoardRouter(const Mask& open, Moves moves = Moves::eight,
                       SearchOrder order = SearchOrder::shortest)
      : open_(open), router_(open.bounds(), {moves, order, MoveRule::root_two}) {}

  std::optional<Path> route(Journey journey);

 private:
  const Mask& open_;
  Router router_;
};

double length_along(Point from, const Path& path);

/// These throw std::runtime_error, naming the file and line.
Mask read_board_file(const std::filesystem::path& file);
std::vector<Journey> read_scenarios(const std::filesystem::path& file, const Mask& board);

/// `earshot route`. False if there is no route. Throws std::runtime_error with a whole sentence.
bool print_routes(const RouteRequest& request, std::ostream& out);

}  // namespace earshot
