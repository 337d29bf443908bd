#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "world/map/jumps.hpp"
#include "world/map/scratch.hpp"
#include "world/map/work.hpp"

namespace earshot {

/// The cells to walk, without the one started on.
using Path = std::vector<Point>;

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

/// Whether the shortest way, with its diagonal steps first, is all plain ground. If so it is the
/// way that a Router would find, and its first step is toward the goal along each axis.
template <class Survey>
bool is_clear_run(Point from, Point to, Survey& survey) {
  for (Point at = from; at != to;) {
    const Point step = step_along(at, to);
    const bool slant = step.x != 0 && step.y != 0;
    if (!survey(at + step).plain() ||
        (slant && (!survey(at + Point{step.x, 0}).open || !survey(at + Point{0, step.y}).open)))
      return false;
    at = at + step;
  }
  return true;
}

/// Finds routes inside one block of cells, without recursion.
class Router {
 public:
  explicit Router(Rect bounds, MoveRule rule = {})
      : bounds_(bounds), rule_(rule), nodes_(static_cast<size_t>(bounds.area())) {}
  /// Counts what each search costs.
  Router(Rect bounds, Work& work) : Router(bounds) { work_ = &work; }

  template <class Survey>
  std::optional<Path> route(Point from, Point to, Survey survey) {
    const auto arrived = [to](Point cell) { return cell == to; };
    goal_ = to;
    if (rule_.moves != Moves::eight || rule_.order != SearchOrder::shortest)
      return search(from, arrived, [&](Point cell) { step_from(cell, survey); });
    // Single steps are quickest while the way is as straight as hoped. Each detour doubles them.
    int surveyed = 0;
    const auto within = [&](Point cell) {
      ++surveyed;
      return bounds_.holds(cell) ? survey(cell) : Footing{};
    };
    int reach = 1;
    auto path = search(from, arrived, [&](Point cell) {
      const Node here = node(cell);
      if (here.cost + least_cost(cell, to) > least_cost(from, to))
        reach = std::min(2 * reach, longest_run);
      const auto cost = [&](Point next) { return here.cost + least_cost(cell, next); };
      const auto pass = [&](Point next) { return improve(cell, next, cost(next)); };
      const auto land = [&](Point next, int toll) {
        offer(cell, next, cost(next) + (toll * MoveRule::straight));
      };
      Jumps{within, pass, land, to, reach}.from(cell, last_step(here.jump()));
    });
    if (work_ != nullptr) work_->spend(surveyed, Work::cell_surveyed);
    return path;
  }

  /// The way to the nearest cell that `wanted` accepts.
  template <class Survey, class Wanted>
  std::optional<Path> nearest(Point from, Survey survey, Wanted wanted) {
    goal_.reset();
    return search(from, wanted, [&](Point cell) { step_from(cell, survey); });
  }

  /// Measures the way to every cell within `moves`, for `moves_to` and `path_to`.
  template <class Survey>
  void spread(Point from, int moves, Survey survey) {
    nearest(from, survey, [&](Point cell) { return node(cell).cost / MoveRule::straight > moves; });
  }

  /// The cost in moves of a cell that `spread` or `nearest` settled.
  std::optional<int> moves_to(Point cell) const {
    if (!bounds_.holds(cell) || node(cell).search != search_ || !node(cell).settled)
      return std::nullopt;
    return static_cast<int>(node(cell).cost / MoveRule::straight);
  }

  Path path_to(Point cell) const {
    Path path;
    while (cell != start_) {
      const Point before = cell - node(cell).jump();
      for (; cell != before; cell = cell - last_step(cell - before)) path.push_back(cell);
    }
    std::ranges::reverse(path);
    return path;
  }

 private:
  using Cost = MoveRule::Cost;
  /// Two runs must fit in a Node's offsets.
  static constexpr int longest_run = 32;

  struct Node {
    Cost cost = 0;
    std::uint32_t search = 0;
    std::int8_t across = 0;
    std::int8_t down = 0;
    bool settled = false;

    /// Its offset from the node before it.
    Point jump() const { return {across, down}; }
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

  /// A jump takes its diagonal steps first.
  static Point last_step(Point jump) {
    const int length = std::max(1, distance(jump, {}));
    return {(jump.x == length ? 1 : 0) - (jump.x == -length ? 1 : 0),
            (jump.y == length ? 1 : 0) - (jump.y == -length ? 1 : 0)};
  }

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

  template <class Survey>
  void step_from(Point cell, Survey& survey) {
    std::array<Footing, 8> around{};
    for (const Direction way : compass) {
      if (bounds_.holds(cell + way)) around[static_cast<size_t>(way)] = survey(cell + way);
    }
    for (const Direction way : compass) {
      if (!allowed(way, around)) continue;
      const Cost move = is_diagonal(way) ? rule_.diagonal : MoveRule::straight;
      offer(cell, cell + way,
            node(cell).cost + move + (around[static_cast<size_t>(way)].toll * MoveRule::straight));
    }
  }

  /// Notes a way to a cell, unless one as good is known.
  bool improve(Point from, Point cell, Cost cost) {
    Node& known = nodes_[index(cell)];
    if (known.search == search_) {
      if (known.settled || rule_.order == SearchOrder::breadth_first) return false;
      if (rule_.order == SearchOrder::shortest && known.cost <= cost) return false;
    }
    known = {cost, search_, static_cast<std::int8_t>(cell.x - from.x),
             static_cast<std::int8_t>(cell.y - from.y)};
    return true;
  }

  void offer(Point from, Point cell, Cost cost) {
    if (!improve(from, cell, cost)) return;
    if (rule_.order == SearchOrder::shortest) {
      const Cost left = goal_ ? least_cost(cell, *goal_) : 0;
      waiting_.push_back({cost + left, left, cell});
    } else {
      ++offers_;
      waiting_.push_back({rule_.order == SearchOrder::breadth_first ? offers_ : -offers_, 0, cell});
    }
    std::push_heap(waiting_.begin(), waiting_.end());
  }

  template <class Wanted, class Expand>
  std::optional<Path> search(Point from, Wanted& wanted, Expand expand) {
    search_ = nodes_.new_search();
    start_ = from;
    waiting_.clear();
    if (bounds_.holds(from)) offer(from, from, 0);
    while (!waiting_.empty()) {
      std::pop_heap(waiting_.begin(), waiting_.end());
      const Point cell = waiting_.back().cell;
      waiting_.pop_back();
      Node& here = nodes_[index(cell)];
      if (here.settled) continue;
      if (work_ != nullptr) work_->spend(1, Work::cell_routed);
      if (wanted(cell)) return path_to(cell);
      here.settled = true;
      expand(cell);
    }
    return std::nullopt;
  }

  Rect bounds_;
  MoveRule rule_;
  Scratch<Node> nodes_;
  Work* work_ = nullptr;
  std::vector<Waiting> waiting_;
  Point start_;
  std::optional<Point> goal_;
  std::uint32_t search_ = 0;
  Cost offers_ = 0;
};

}  // namespace earshot
