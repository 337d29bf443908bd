#include "world/senses/spaces.hpp"

namespace earshot {
namespace {

/// The cells across a corridor: the hero's own, and in a wide one a second to one side.
struct Lane {
  Point left;
  Point right;
};

bool is_way(const View& view, Point cell) { return !view.terrain(cell).is_wall(); }

/// A room is a passage if it is two cells across, here or just past a junction.
std::optional<Lane> wide_lane(const View& view, Direction way) {
  const Point to_right = offset(turned(way, 2));
  for (int ahead = 0; ahead <= 3; ++ahead) {
    const Point cell = view.here() + offset(way) * ahead;
    if (view.cell(cell).room == no_room) break;
    const auto roomy = [&](int across) {
      return view.cell(cell + to_right * across).room != no_room;
    };
    if (roomy(1) && !roomy(2) && !roomy(-1)) return Lane{{}, to_right};
    if (roomy(-1) && !roomy(-2) && !roomy(1)) return Lane{to_right * -1, {}};
  }
  return std::nullopt;
}

/// Lists one side's openings, and says whether the last of them is the corridor's own turn.
bool scan_side(const View& view, const Caption& caption, Point beside, int length, bool walled,
               std::vector<Opening>& openings) {
  const auto cell_at = [&](int steps) {
    return view.here() + offset(caption.way) * steps + beside;
  };
  const auto bare = [&](int steps) {
    return is_way(view, cell_at(steps)) && !view.terrain(cell_at(steps)).is_door();
  };
  for (int steps = 1; steps <= length; ++steps) {
    if (view.terrain(cell_at(steps)).is_door()) {
      openings.push_back({steps, &view.terrain(cell_at(steps))});
    } else if (bare(steps) && !bare(steps - 1)) {
      openings.push_back({steps, nullptr});
    }
  }
  const bool turns = walled && length > 0 && bare(length);
  if (turns && !openings.empty()) openings.pop_back();
  return turns;
}

}  // namespace

Extent extent_of(const View& view, const KnownRoom& room) {
  Extent extent{.whole = true, .compact = true};
  Flags<Direction> walled;
  bool fades = false;
  const Grid<KnownCell>& cells = view.floor().cells;
  const Point here = view.here();
  for (const Point cell : room.bounds) extent.cells += cells.at(cell).room == room.id ? 1 : 0;
  extent.rectangle = extent.cells == room.bounds.area();
  // The inside of a rectangle is nearer than its corners, and has no unknown neighbor.
  for (const Direction side : cardinals) {
    for (const Point cell : extent.rectangle ? room.bounds.edge(side) : room.bounds) {
      if (!extent.rectangle && cells.at(cell).room != room.id) continue;
      const int steps = distance(cell, here);
      extent.compact = extent.compact && steps <= sight_range;
      const bool known = cells.at(cell + side).known();
      if (known && !room.bounds.holds(cell + side)) walled.add(side);
      extent.whole = extent.whole && known;
      fades = fades || (!known && (steps >= sight_range || room.dark || view.has(Trait::blind)));
    }
  }
  extent.sized =
      extent.whole ||
      (!fades && std::ranges::all_of(cardinals, [&](Direction side) { return walled.has(side); }));
  extent.compact = extent.compact && extent.sized;
  std::vector<Point> held;
  held.reserve(1 + view.floor().monsters.size() + view.floor().things.size());
  const auto hold = [&](Point cell) {
    if (cells.at(cell).room == room.id) held.push_back(cell);
  };
  hold(here);
  for (const Sighting& monster : view.floor().monsters) {
    if (monster.in_view) hold(monster.at);
  }
  for (const KnownThing& thing : view.floor().things) hold(thing.at);
  std::ranges::sort(held);
  extent.occupied = count_of(held) - count_of(std::ranges::unique(held));
  return extent;
}

std::optional<Caption> caption_ahead(const View& view) {
  Caption caption{.way = view.facing()};
  const bool wide = view.room() != nullptr;
  if (is_diagonal(caption.way)) return std::nullopt;
  const auto lane = wide ? wide_lane(view, caption.way) : Lane{};
  if (!lane) return std::nullopt;
  const auto runs_on = [&](Point cell) {
    return view.sees(cell) && is_way(view, cell) && !view.terrain(cell).is_door() &&
           wide == (view.cell(cell).room != no_room);
  };
  Point last = view.here();
  while (runs_on(last + caption.way) &&
         (!wide || is_way(view, last + caption.way + lane->left + lane->right)))
    last = last + caption.way;
  const int length = caption.steps = distance(view.here(), last);
  caption.beyond = last + caption.way;
  const TerrainKind& beyond = view.terrain(caption.beyond);
  if (beyond.is_door()) {
    caption.end = Caption::End::door;
    ++caption.steps;
  } else if (!beyond.is_wall() && !wide && view.cell(caption.beyond).room != no_room &&
             view.sees(caption.beyond)) {
    caption.end = Caption::End::room;
  } else if (!beyond.is_wall() && !view.sees(caption.beyond)) {
    caption.end = Caption::End::unseen;
  }
  const Direction left = turned(caption.way, -2);
  const bool walled = caption.end == Caption::End::wall;
  const bool turns_left = scan_side(view, caption, lane->left + left, length, walled, caption.left);
  const bool turns_right =
      scan_side(view, caption, lane->right + opposite(left), length, walled, caption.right);
  if (turns_left || turns_right)
    caption.end = turns_left && turns_right ? Caption::End::forks : Caption::End::turns;
  caption.turn = turns_left ? left : opposite(left);
  return caption;
}

}  // namespace earshot
