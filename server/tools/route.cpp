#include "server/tools/route.hpp"

#include <fmt/core.h>

#include <numbers>
#include <ostream>

#include "world/content/model/source.hpp"
#include "world/map/board.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

[[noreturn]] void fail_at(const std::filesystem::path& file, int line, const std::string& message) {
  throw std::runtime_error(Fault{file.string(), line, message}.text());
}

std::string text_of(const std::filesystem::path& file) {
  try {
    return read_text_file(file);
  } catch (const std::runtime_error& error) {
    fail_at(file, 1, error.what());
  }
}

std::optional<std::string> why_outside(const Mask& board, Journey journey) {
  for (const Point cell : {journey.from, journey.to}) {
    if (!board.holds(cell))
      return fmt::format(
          "Row {}, column {} is off the board, whose last row is {} and last column {}.", cell.y,
          cell.x, board.height() - 1, board.width() - 1);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Path> BoardRouter::route(Journey journey) {
  if (open_.at(journey.from) == 0 || open_.at(journey.to) == 0) return std::nullopt;
  return router_.route(journey.from, journey.to, [&](Point cell) {
    const bool open = open_.at(cell) != 0;
    return Footing{open, open};
  });
}

double length_along(Point from, const Path& path) {
  double length = 0;
  for (const Point cell : path)
    length += squared_distance(std::exchange(from, cell), cell) == 2 ? std::numbers::sqrt2 : 1;
  return length;
}

std::vector<Journey> read_scenarios(const std::filesystem::path& file, const Mask& board) {
  std::vector<Journey> journeys;
  int line = 0;
  for (const std::string& row : split(text_of(file), '\n')) {
    ++line;
    const Strings fields = split_words(row);
    if (fields.empty() || lowercase(fields[0]) == "version") continue;
    // Counted from the end, since a map's name may hold spaces.
    const auto number = [&](size_t from_end) {
      const auto value =
          fields.size() >= 9 ? parse_int(fields[fields.size() - from_end]) : std::nullopt;
      if (!value)
        fail_at(file, line,
                "A scenario has nine fields, of which the fifth to eighth are whole numbers.");
      return *value;
    };
    journeys.push_back({{number(5), number(4)}, {number(3), number(2)}});
    if (const auto why = why_outside(board, journeys.back())) fail_at(file, line, *why);
  }
  return journeys;
}

Mask read_board_file(const std::filesystem::path& file) {
  try {
    return read_board(text_of(file));
  } catch (const BoardError& error) {
    fail_at(file, error.line, error.what());
  }
}

bool print_routes(const RouteRequest& request, std::ostream& out) {
  const Mask board = read_board_file(request.board);
  BoardRouter router(board, request.moves, request.order);
  if (!request.scenarios.empty()) {
    for (const Journey& journey : read_scenarios(request.scenarios, board)) {
      const auto path = router.route(journey);
      out << (path ? fmt::format("{:.5f}\n", length_along(journey.from, *path)) : "none\n");
    }
    return true;
  }
  if (const auto why = why_outside(board, {request.from, request.to}))
    throw std::runtime_error(*why);
  const auto path = router.route({request.from, request.to});
  if (!path) {
    out << "No route.\n";
    return false;
  }
  out << fmt::format("Moves {}. Length {:.2f}.\n{},{}", path->size(),
                     length_along(request.from, *path), request.from.y, request.from.x);
  for (const Point cell : *path) out << " -> " << cell.y << ',' << cell.x;
  out << '\n';
  return true;
}

}  // namespace earshot
