#include "world/map/generator.hpp"

#include <numeric>

#include "world/text/strings.hpp"

namespace earshot {
namespace {

// The floor is a lattice of plots, each holding a room, a junction or nothing. Corridors bend only
// in the gutters between plots, so they never brush a room or each other.
constexpr int plot_width = widest_room + 5;
constexpr int plot_height = tallest_room + 5;

struct Plot {
  enum class Use : std::uint8_t { junction, room, annex };
  Use use = Use::junction;
  Rect space;
  Rect bounds;
  Mask cells;
  size_t site = 0;
  bool secluded = false;
};

struct Link {
  size_t from;
  size_t to;
  Direction way;
  bool spare = false;
};

class Generator {
 public:
  Generator(const LayoutRequest& request, Random& random) : request_(request), random_(random) {}

  std::optional<Layout> run() {
    if (!(request_.ways > 0 ? plan_fork() : plan_warren())) return std::nullopt;
    for (const Link& link : links_) {
      if (!dig(link)) return std::nullopt;
    }
    // The ways were dug in their order, and before any other.
    const std::vector<RoomSite>& sites = layout_.sites;
    for (size_t way = 0, ways = static_cast<size_t>(request_.ways); way < ways; ++way)
      layout_.mouths.push_back({sites.front().doors[way], sites[ways + 1].doors[way]});
    return std::move(layout_);
  }

 private:
  bool plan_warren() {
    columns_ = request_.rooms <= 7 ? 3 : 4;
    rows_ = request_.rooms <= 10 ? 3 : 4;
    mark_out_plots();
    place_rooms();
    if (!choose_links()) return false;
    prune_dead_ends();
    return has_loop() && has_intersection();
  }

  /// The ways run side by side, in lanes, toward any side of the floor.
  bool plan_fork() {
    const bool goes_on = count_of(request_.stamps) > request_.ways + 2;
    const int length = goes_on ? 4 : 3;
    constexpr int middle = 1;
    const Direction onward = random_.pick(cardinals);
    const bool is_wide = offset(onward).x != 0;
    columns_ = is_wide ? length : most_ways;
    rows_ = is_wide ? most_ways : length;
    mark_out_plots();
    const auto plot_at = [&](int stage, int lane) {
      const int along = offset(onward).x + offset(onward).y > 0 ? stage : length - 1 - stage;
      return static_cast<size_t>(is_wide ? (lane * columns_) + along : (along * columns_) + lane);
    };
    const auto join = [&](size_t one, size_t other) {
      const auto [from, to] = std::minmax(one, other);
      if (from != to)
        links_.push_back({from, to, to - from == 1 ? Direction::east : Direction::south});
    };
    std::vector<int> lanes{0, 1, 2};
    random_.shuffle(lanes);
    lanes.resize(static_cast<size_t>(request_.ways));
    place_room(plot_at(0, middle));
    for (const int lane : lanes) {
      place_room(plot_at(1, lane));
      const std::array plots{plot_at(0, middle), plot_at(0, lane), plot_at(1, lane),
                             plot_at(2, lane), plot_at(2, middle)};
      for (size_t next = 1; next < plots.size(); ++next) join(plots.at(next - 1), plots.at(next));
    }
    place_room(plot_at(2, middle));
    if (goes_on) {
      place_room(plot_at(3, middle));
      join(plot_at(2, middle), plot_at(3, middle));
    }
    return true;
  }

  void mark_out_plots() {
    layout_.dug = Mask((columns_ * plot_width) + 1, (rows_ * plot_height) + 1);
    for (const Point place : Rect::sized({}, columns_, rows_)) {
      const Rect space = Rect::sized({(place.x * plot_width) + 3, (place.y * plot_height) + 3},
                                     widest_room, tallest_room);
      plots_.push_back(
          {.space = space, .bounds = Rect::around(space.center(), 0), .cells = Mask(1, 1, 1)});
    }
  }

  void place_rooms() {
    std::vector<size_t> order(plots_.size());
    std::iota(order.begin(), order.end(), size_t{0});
    random_.shuffle(order);
    for (const size_t index : order) {
      if (count_of(layout_.sites) == request_.rooms) break;
      if (plots_[index].use == Plot::Use::junction) place_room(index);
    }
  }

  void place_room(size_t index) {
    Plot& plot = plots_[index];
    plot.use = Plot::Use::room;
    plot.site = layout_.sites.size();
    RoomSite site;
    RoomShape shape = RoomShape::rectangle;
    if (plot.site < request_.stamps.size()) {
      site.stamp = plot.site;
      plot.cells = request_.stamps[plot.site].cells;
      plot.secluded = request_.stamps[plot.site].secluded;
    } else {
      shape = pick_shape(index);
      site.plain_rectangle = shape == RoomShape::rectangle;
      plot.cells = sized_room(shape);
    }
    // Every room covers the middle of its plot, so most neighbors can be joined in a straight line.
    const auto start = [&](int low, int span, int size) {
      const int middle = low + (span / 2);
      return random_.between(std::max(low, middle - size + 1), std::min(middle, low + span - size));
    };
    const int left = start(plot.space.left, widest_room, plot.cells.width());
    const int top = start(plot.space.top, tallest_room, plot.cells.height());
    site.bounds = plot.bounds = Rect::sized({left, top}, plot.cells.width(), plot.cells.height());
    for (const Point cell : plot.bounds)
      layout_.dug[cell] = plot.cells.at(cell - plot.bounds.corner()) != 0 ? 1 : 0;
    if (shape == RoomShape::plain) annex(plot, plots_[index + 1], site);
    layout_.sites.push_back(site);
  }

  RoomShape pick_shape(size_t index) {
    const auto& weights = request_.shape_weights;
    const int* chosen = random_.weighted(weights, [](int weight) { return weight; });
    const auto shape =
        chosen != nullptr ? static_cast<RoomShape>(chosen - weights.data()) : RoomShape::rectangle;
    const bool can_spread = !has_plain_ && neighbor(index, Direction::east) &&
                            plots_[index + 1].use == Plot::Use::junction;
    return shape == RoomShape::plain && !can_spread ? RoomShape::cave : shape;
  }

  Mask sized_room(RoomShape shape) {
    if (shape == RoomShape::plain) return {widest_room, tallest_room, 1};
    const bool simple = shape == RoomShape::rectangle;
    const int width = simple ? random_.between(3, 8) : random_.between(7, widest_room);
    const int height = simple ? random_.between(3, 6) : random_.between(5, tallest_room);
    return shape_room(shape, width, height, random_);
  }

  void annex(const Plot& plot, Plot& east, RoomSite& site) {
    has_plain_ = true;
    east = {Plot::Use::annex, east.space, east.space, plot.cells, plot.site};
    site.bounds.right = east.space.right;
    for (const Point cell : site.bounds) layout_.dug[cell] = 1;
  }

  std::optional<size_t> neighbor(size_t index, Direction way) const {
    const Point place =
        Point{static_cast<int>(index) % columns_, static_cast<int>(index) / columns_} + way;
    if (!Rect::sized({}, columns_, rows_).holds(place)) return std::nullopt;
    return static_cast<size_t>((place.y * columns_) + place.x);
  }

  int degree(size_t plot) const {
    return static_cast<int>(std::ranges::count_if(
        links_, [&](const Link& link) { return link.from == plot || link.to == plot; }));
  }

  /// A random spanning tree, and then a few more links to make loops.
  bool choose_links() {
    std::vector<size_t> group(plots_.size());
    std::vector<Link> candidates;
    for (size_t index = 0; index < plots_.size(); ++index) {
      group[index] = plots_[index].use == Plot::Use::annex ? index - 1 : index;
      for (const Direction way : {Direction::east, Direction::south}) {
        const auto other = neighbor(index, way);
        if (other && (way == Direction::south || plots_[*other].use != Plot::Use::annex))
          candidates.push_back({index, *other, way});
      }
    }
    random_.shuffle(candidates);
    const auto full = [&](size_t plot) { return plots_[plot].secluded && degree(plot) > 0; };
    int loops = random_.between(2, 3);
    for (Link link : candidates) {
      link.spare = group[link.from] == group[link.to];
      if (full(link.from) || full(link.to) || (link.spare && loops-- <= 0)) continue;
      std::ranges::replace(group, size_t{group[link.to]}, size_t{group[link.from]});
      links_.push_back(link);
    }
    return std::ranges::count(group, group[0]) == std::ssize(group);
  }

  void prune_dead_ends() {
    const auto dead_end = [&](size_t plot) {
      return plots_[plot].use == Plot::Use::junction && degree(plot) == 1;
    };
    while (true) {
      const auto stub = std::ranges::find_if(
          links_, [&](const Link& link) { return dead_end(link.from) || dead_end(link.to); });
      if (stub == links_.end()) return;
      links_.erase(stub);
    }
  }

  bool has_loop() const { return std::ranges::any_of(links_, &Link::spare); }

  bool has_intersection() const {
    for (size_t index = 0; index < plots_.size(); ++index) {
      if (plots_[index].use == Plot::Use::junction && degree(index) > 2) return true;
    }
    return false;
  }

  /// The cells on one side of a plot's room that a corridor may start from.
  static std::vector<Point> entrances(const Plot& plot, Direction side) {
    std::vector<Point> found;
    for (const Point cell : plot.bounds) {
      if (!plot.bounds.holds(cell + side) &&
          plot.cells.at(cell - plot.bounds.corner()) == Stamp::ground)
        found.push_back(cell);
    }
    return found;
  }

  bool dig(const Link& link) {
    const Plot& from = plots_[link.from];
    const Plot& to = plots_[link.to];
    std::vector<std::pair<Point, Point>> straight;
    std::vector<std::pair<Point, Point>> bent;
    for (const Point start : entrances(from, link.way)) {
      for (const Point end : entrances(to, opposite(link.way))) {
        (lined_up(start, end) == link.way ? straight : bent).emplace_back(start, end);
      }
    }
    if (straight.empty() && bent.empty()) return false;
    const auto [start, end] = random_.pick(straight.empty() ? bent : straight);
    const bool eastward = link.way == Direction::east;
    const Point bend =
        eastward ? Point{from.space.right + 3, start.y} : Point{start.x, from.space.bottom + 3};
    const Point second_bend = eastward ? Point{bend.x, end.y} : Point{end.x, bend.y};
    Point at = start;
    layout_.dug[at] = 1;
    for (const Point corner : {bend, second_bend, end}) {
      while (at != corner) {
        at = at + arc(at, corner);
        layout_.dug[at] = 1;
      }
    }
    add_door(from, start + link.way, link.spare);
    add_door(to, end + opposite(link.way), false);
    return true;
  }

  void add_door(const Plot& plot, Point door, bool spare) {
    if (plot.use == Plot::Use::junction) return;
    layout_.sites[plot.site].doors.push_back(door);
    if (spare) layout_.spare_doors.push_back(door);
  }

  const LayoutRequest& request_;
  Random& random_;
  int columns_ = 0;
  int rows_ = 0;
  bool has_plain_ = false;
  std::vector<Plot> plots_;
  std::vector<Link> links_;
  Layout layout_;
};

}  // namespace

std::optional<Layout> generate_layout(const LayoutRequest& request, Random& random) {
  return Generator(request, random).run();
}

}  // namespace earshot
