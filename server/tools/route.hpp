#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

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

/// `earshot route`. False if there is no route. Throws std::runtime_error with a whole sentence.
bool print_routes(const RouteRequest& request, std::ostream& out);

}  // namespace earshot
