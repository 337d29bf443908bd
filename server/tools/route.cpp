#include "server/tools/route.hpp"

#include <fmt/core.h>

#include <numbers>
#include <ostream>

#include "world/content/source.hpp"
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

class BoardRouter {
 public:
  BoardRouter(Mask open, const RouteRequest& request)
      : open_(std::move(open)),
        router_(open_.bounds(), {request.moves, request.order, MoveRule::root_two}) {}

  std::optional<Path> route(Point from, Point to) {
    if (open_.at(from) == 0 || open_.at(to) == 0) return std::nullopt;
    return router_.route(
        from, to, [&](Point cell) { return Footing{open_.at(cell) != 0, open_.at(cell) != 0}; });
  }

  std::optional<std::string> why_outside(Point cell) const {
    if (open_.holds(cell)) return std::nullopt;
    return fmt::format(
        "Row {}, column {} is off the board, whose last row is {} and last column {}.", cell.y,
        cell.x, open_.height() - 1, open_.width() - 1);
  }

 private:
  Mask open_;
  Router router_;
};

double length_along(Point from, const Path& path) {
  double length = 0;
  for (const Point cell : path)
    length += squared_distance(std::exchange(from, cell), cell) == 2 ? std::numbers::sqrt2 : 1;
  return length;
}

void print_scenarios(BoardRouter& router, const std::filesystem::path& file, std::ostream& out) {
  std::vector<std::pair<Point, Point>> trips;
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
    const auto& [from, to] =
        trips.emplace_back(Point{number(5), number(4)}, Point{number(3), number(2)});
    for (const Point cell : {from, to}) {
      if (const auto why = router.why_outside(cell)) fail_at(file, line, *why);
    }
  }
  for (const auto& [from, to] : trips) {
    const auto path = router.route(from, to);
    out << (path ? fmt::format("{:.5f}\n", length_along(from, *path)) : "none\n");
  }
}

Mask board_of(const std::filesystem::path& file) {
  try {
    return read_board(text_of(file));
  } catch (const BoardError& error) {
    fail_at(file, error.line, error.what());
  }
}

}  // namespace

bool print_routes(const RouteRequest& request, std::ostream& out) {
  BoardRouter router(board_of(request.board), request);
  if (!request.scenarios.empty()) {
    print_scenarios(router, request.scenarios, out);
    return true;
  }
  for (const Point cell : {request.from, request.to}) {
    if (const auto why = router.why_outside(cell)) throw std::runtime_error(*why);
  }
  const auto path = router.route(request.from, request.to);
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
