#include "world/map/room_finder.hpp"

#include <limits>
#include <map>
#include <set>

namespace earshot {
namespace {

constexpr int most_ways_out = 8;
/// The cells, well clear of any wall, that make part of a cavern a room of its own.
constexpr size_t smallest_heart = 9;
constexpr int widest_margin = 3;

class RoomFinder {
 public:
  explicit RoomFinder(const Mask& ground)
      : ground_(ground), rooms_(ground.width(), ground.height()) {}

  Grid<RoomId> run() && {
    find_open_ground();
    take_in_dents();
    for (int margin = 1; margin <= widest_margin; ++margin) {
      const std::set<RoomId> caverns = rooms_with_many_ways();
      if (caverns.empty()) break;
      divide(caverns, margin);
    }
    return std::move(rooms_);
  }

 private:
  bool is_full() const { return last_ == std::numeric_limits<RoomId>::max(); }
  bool is_passage(Point cell) const {
    return ground_.at(cell) == ground_cell && rooms_.at(cell) == no_room;
  }

  /// The cells that `belongs` joins to `start`, each marked in `seen`.
  template <class Belongs>
  static std::vector<Point> patch_at(Point start, Mask& seen, Belongs belongs) {
    if (seen.at(start) != 0 || !belongs(start)) return {};
    return flood(start, [&](Point cell) {
      if (seen.at(cell) != 0 || !belongs(cell)) return false;
      seen[cell] = 1;
      return true;
    });
  }

  void find_open_ground() {
    Mask roomy(ground_.width(), ground_.height());
    for (const Point corner : ground_.bounds()) {
      const std::array block{corner, corner + Direction::east, corner + Direction::south,
                             corner + Direction::southeast};
      if (std::ranges::all_of(block, [&](Point cell) { return ground_.at(cell) == ground_cell; })) {
        for (const Point cell : block) roomy[cell] = 1;
      }
    }
    Mask seen(ground_.width(), ground_.height());
    for (const Point start : ground_.bounds()) {
      const auto cells = patch_at(start, seen, [&](Point cell) { return roomy.at(cell) != 0; });
      if (cells.empty() || is_full()) continue;
      ++last_;
      for (const Point cell : cells) rooms_[cell] = last_;
    }
  }

  /// The one room that a stretch of passage opens on, if it is shallow and leads nowhere else.
  RoomId owner_of(const std::vector<Point>& cells) const {
    RoomId owner = no_room;
    std::vector<Point> mouths;
    for (const Point cell : cells) {
      for (const Direction side : cardinals) {
        const RoomId room = rooms_.at(cell + side);
        if (ground_.at(cell + side) == door_cell ||
            (room != no_room && owner != no_room && room != owner))
          return no_room;
        if (room == no_room) continue;
        owner = room;
        mouths.push_back(cell);
      }
    }
    // The way round a pillar is deeper than a dent.
    const int deepest = mouths.size() > 1 ? 2 : 1;
    const bool shallow = std::ranges::all_of(cells, [&](Point cell) {
      return std::ranges::any_of(mouths, [&](Point mouth) {
        return std::abs(cell.x - mouth.x) + std::abs(cell.y - mouth.y) <= deepest;
      });
    });
    return shallow ? owner : no_room;
  }

  void take_in_dents() {
    constexpr size_t largest_dent = 40;
    Mask seen(ground_.width(), ground_.height());
    for (const Point start : ground_.bounds()) {
      const auto cells = patch_at(start, seen, [&](Point cell) { return is_passage(cell); });
      const RoomId owner = cells.size() <= largest_dent ? owner_of(cells) : no_room;
      for (const Point cell : cells) rooms_[cell] = owner;
    }
  }

  std::set<RoomId> rooms_with_many_ways() const {
    const auto opens_on = [&](Point cell, RoomId room) {
      return ground_.at(cell) != 0 && rooms_.at(cell) == no_room &&
             std::ranges::any_of(cardinals,
                                 [&](Direction side) { return rooms_.at(cell + side) == room; });
    };
    std::map<RoomId, int> ways;
    std::set<RoomId> caverns;
    for (const Point cell : ground_.bounds()) {
      if (ground_.at(cell) == 0 || rooms_.at(cell) != no_room) continue;
      for (const Direction side : cardinals) {
        const RoomId room = rooms_.at(cell + side);
        // A wide way is counted once, at its first cell.
        const auto goes_on = [&](Direction way) { return opens_on(cell + way, room); };
        if (room == no_room ||
            std::ranges::any_of(std::array{Direction::west, Direction::northwest, Direction::north,
                                           Direction::northeast},
                                goes_on))
          continue;
        if (++ways[room] > most_ways_out) caverns.insert(room);
      }
    }
    return caverns;
  }

  /// The cells of the caverns that have room for `margin` steps in every direction.
  Mask hearts_of(const std::set<RoomId>& caverns, int margin) const {
    Mask clear(ground_.width(), ground_.height());
    for (const Point cell : ground_.bounds())
      clear[cell] = caverns.contains(rooms_.at(cell)) ? 1 : 0;
    for (int step = 0; step < margin; ++step) {
      const Mask before = clear;
      for (const Point cell : ground_.bounds()) {
        if (before.at(cell) != 0 &&
            std::ranges::any_of(compass, [&](Direction way) { return before.at(cell + way) == 0; }))
          clear[cell] = 0;
      }
    }
    return clear;
  }

  /// Each heart takes the ground that is nearest to it. Where two meet is a narrows.
  void divide(const std::set<RoomId>& caverns, int margin) {
    const Mask hearts = hearts_of(caverns, margin);
    Grid<RoomId> parts(ground_.width(), ground_.height());
    Mask seen(ground_.width(), ground_.height());
    std::map<RoomId, int> slack;
    std::vector<Point> front;
    for (const Point start : ground_.bounds()) {
      const auto cells = patch_at(start, seen, [&](Point cell) { return hearts.at(cell) != 0; });
      if (cells.size() < smallest_heart || is_full()) continue;
      ++last_;
      for (const Point cell : cells) parts[cell] = last_;
      front.insert(front.end(), cells.begin(), cells.end());
      // Enough for two narrows of each part. Longer lines would cut across open ground.
      slack[rooms_.at(start)] += 4 * (margin + 1);
    }
    for (size_t next = 0; next < front.size(); ++next) {
      for (const Direction side : cardinals) {
        const Point cell = front[next] + side;
        if (parts.at(cell) != no_room || rooms_.at(cell) != rooms_.at(front[next])) continue;
        parts[cell] = parts.at(front[next]);
        front.push_back(cell);
      }
    }
    const auto is_border = [&](Point cell) {
      return std::ranges::any_of(
          cardinals, [&](Direction side) { return parts.at(cell + side) > parts.at(cell); });
    };
    for (const Point cell : front) slack[rooms_.at(cell)] -= is_border(cell) ? 1 : 0;
    for (const Point cell : front) {
      if (slack[rooms_.at(cell)] >= 0) rooms_[cell] = is_border(cell) ? no_room : parts.at(cell);
    }
  }

  const Mask& ground_;
  Grid<RoomId> rooms_;
  RoomId last_ = no_room;
};

}  // namespace

Grid<RoomId> find_rooms(const Mask& ground) { return RoomFinder(ground).run(); }

}  // namespace earshot
