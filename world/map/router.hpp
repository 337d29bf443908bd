#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "world/map/geometry.hpp"

namespace earshot {

/// The cells to walk, without the one started on.
using Path = std::vector<Point>;

/// What one traveler makes of a cell.
struct Footing {
  bool enterable = false;
  /// A diagonal move needs both cells beside it open.
  bool open = false;
  /// Extra cost of entering, in moves.
  int toll = 0;
};

enum class Moves : std::uint8_t { eight, four, three };
enum class SearchOrder : std::uint8_t { shortest, breadth_first, depth_first };

struct MoveRule {
  using Cost = std::int64_t;
  static constexpr Cost straight = 1'000'000;
  static constexpr Cost root_two = 1'414'214;

  Moves moves = Moves::eight;
  SearchOrder order = SearchOrder::shortest;
  /// In play a diagonal takes one turn too. The hair more keeps routes from weaving.
  Cost diagonal = straight + 1;
};

/// Finds routes inside one block of cells, without recursion. Reuse it to keep its buffers.
/// A `survey` is a function from a cell to its Footing.
class Router {
 public:
  explicit Router(Rect bounds, MoveRule rule = {})
      : bounds_(bounds), rule_(rule), nodes_(static_cast<size_t>(bounds.area())) {}

  template <class Survey>
  std::optional<Path> route(Point from, Point to, Survey survey) {
    return search(
        from, survey, [to](Point cell) { return cell == to; },
        [this, to](Point cell) { return least_cost(cell, to); });
  }

  /// The way to the nearest cell that `wanted` accepts.
  template <class Survey, class Wanted>
  std::optional<Path> nearest(Point from, Survey survey, Wanted wanted) {
    return search(from, survey, wanted, [](Point) { return Cost{0}; });
  }

  /// Measures the way to every cell within `moves`, for `moves_to` and `path_to`.
  template <class Survey>
  void spread(Point from, int moves, Survey survey) {
    nearest(from, survey, [&](Point cell) { return node(cell).cost / MoveRule::straight > moves; });
  }

  /// The cost in moves of a cell that the last search settled.
  std::optional<int> moves_to(Point cell) const {
    if (!bounds_.holds(cell) || node(cell).search != search_ || !node(cell).settled)
      return std::nullopt;
    return static_cast<int>(node(cell).cost / MoveRule::straight);
  }

  Path path_to(Point cell) const {
    Path path;
    for (; cell != start_; cell = cell - offset(node(cell).came)) path.push_back(cell);
    std::ranges::reverse(path);
    return path;
  }

 private:
  using Cost = MoveRule::Cost;

  struct Node {
    Cost cost = 0;
    std::uint32_t search = 0;
    Direction came = Direction::north;
    bool settled = false;
  };

  struct Waiting {
    Cost rank;
    Cost guess;
    Point cell;
    /// A total order, so that every library's heap gives the same route.
    bool operator<(const Waiting& other) const {
      if (rank != other.rank) return rank > other.rank;
      return guess != other.guess ? guess > other.guess : cell > other.cell;
    }
  };

  size_t index(Point cell) const {
    const int place = ((cell.y - bounds_.top) * bounds_.width()) + cell.x - bounds_.left;
    return static_cast<size_t>(place);
  }
  const Node& node(Point cell) const { return nodes_[index(cell)]; }

  Cost least_cost(Point from, Point to) const {
    const Cost slant = std::min(std::abs(from.x - to.x), std::abs(from.y - to.y));
    const Cost diagonal = rule_.moves == Moves::four ? 2 * MoveRule::straight : rule_.diagonal;
    return (slant * diagonal) + ((distance(from, to) - slant) * MoveRule::straight);
  }

  bool allowed(Direction way, const std::array<Footing, 8>& around) const {
    const auto footing = [&](int eighths) {
      return around[static_cast<size_t>(turned(way, eighths))];
    };
    if (!footing(0).enterable) return false;
    if (rule_.moves == Moves::three) return way >= Direction::east && way <= Direction::south;
    return !is_diagonal(way) ||
           (rule_.moves == Moves::eight && footing(-1).open && footing(1).open);
  }

  template <class Guess>
  void offer(Point cell, Direction came, Cost cost, Guess& guess) {
    Node& known = nodes_[index(cell)];
    if (known.search == search_) {
      if (known.settled || rule_.order == SearchOrder::breadth_first) return;
      if (rule_.order == SearchOrder::shortest && known.cost <= cost) return;
    }
    known = {cost, search_, came, false};
    if (rule_.order == SearchOrder::shortest) {
      const Cost left = guess(cell);
      waiting_.push_back({cost + left, left, cell});
    } else {
      ++offers_;
      waiting_.push_back({rule_.order == SearchOrder::breadth_first ? offers_ : -offers_, 0, cell});
    }
    std::push_heap(waiting_.begin(), waiting_.end());
  }

  template <class Survey, class Wanted, class Guess>
  std::optional<Path> search(Point from, Survey& survey, Wanted wanted, Guess guess) {
    ++search_;
    start_ = from;
    waiting_.clear();
    if (bounds_.holds(from)) offer(from, Direction::north, 0, guess);
    while (!waiting_.empty()) {
      std::pop_heap(waiting_.begin(), waiting_.end());
      const Point cell = waiting_.back().cell;
      waiting_.pop_back();
      Node& here = nodes_[index(cell)];
      if (here.settled) continue;
      if (wanted(cell)) return path_to(cell);
      here.settled = true;
      std::array<Footing, 8> around{};
      for (const Direction way : compass) {
        if (bounds_.holds(cell + way)) around[static_cast<size_t>(way)] = survey(cell + way);
      }
      for (const Direction way : compass) {
        if (!allowed(way, around)) continue;
        const Cost move = is_diagonal(way) ? rule_.diagonal : MoveRule::straight;
        offer(cell + way, way,
              here.cost + move + (around[static_cast<size_t>(way)].toll * MoveRule::straight),
              guess);
      }
    }
    return std::nullopt;
  }

  Rect bounds_;
  MoveRule rule_;
  std::vector<Node> nodes_;
  std::vector<Waiting> waiting_;
  Point start_;
  std::uint32_t search_ = 0;
  Cost offers_ = 0;
};

}  // namespace earshot
