#include "world/map/sketch.hpp"

#include <map>
#include <numeric>

#include "world/map/router.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

/// Rock between rooms: enough for two doors and a corridor that passes between them.
constexpr int gutter = 7;

/// Gives each room a place on a lattice, next to the room that leads to it where that is free.
std::vector<Point> lattice_places(size_t rooms, const std::vector<SketchLink>& links) {
  std::vector<Point> places(rooms);
  std::vector<Point> taken;
  std::vector<size_t> placed;
  const auto settle = [&](size_t room, Point beside, Direction way) {
    if (contains(placed, room)) return;
    Point place = beside + way;
    while (contains(taken, place)) place = place + way;
    places[room] = place;
    taken.push_back(place);
    placed.push_back(room);
  };
  size_t next = 0;
  for (size_t root = 0; root < rooms; ++root) {
    settle(root, {}, Direction::south);
    for (; next < placed.size(); ++next) {
      const size_t room = placed[next];
      for (const SketchLink& link : links) {
        if (link.from == room) settle(link.to, places[room], link.wall);
        if (link.to == room) settle(link.from, places[room], opposite(link.wall));
      }
    }
  }
  return places;
}

/// Turns the widths of the lattice's columns, or the heights of its rows, into their middles.
int spread_lanes(std::map<int, int>& lanes) {
  int edge = gutter;
  for (auto& [lane, size] : lanes) {
    const int middle = edge + ((size - 1) / 2);
    edge += size + gutter;
    size = middle;
  }
  return edge;
}

Point door_in(Rect room, Direction wall) {
  Point door = room.center();
  while (room.holds(door)) door = door + wall;
  return door;
}

}  // namespace

std::variant<SketchLayout, CrossedLink> lay_out_sketch(const std::vector<Mask>& rooms,
                                                       const std::vector<SketchLink>& links) {
  const std::vector<Point> places = lattice_places(rooms.size(), links);
  std::map<int, int> columns;
  std::map<int, int> rows;
  for (size_t room = 0; room < rooms.size(); ++room) {
    columns[places[room].x] = std::max(columns[places[room].x], rooms[room].width());
    rows[places[room].y] = std::max(rows[places[room].y], rooms[room].height());
  }
  const int width = spread_lanes(columns);
  SketchLayout layout{Mask(width, spread_lanes(rows)), {}, {}};
  Mask reserved = layout.dug;
  const auto reserve = [&](Rect block) {
    for (const Point cell : block.grown(1)) {
      if (reserved.holds(cell)) reserved[cell] = 1;
    }
  };
  for (size_t room = 0; room < rooms.size(); ++room) {
    const Point corner =
        Point{columns[places[room].x], rows[places[room].y]} - rooms[room].bounds().center();
    layout.rooms.push_back(Rect::sized(corner, rooms[room].width(), rooms[room].height()));
    for (const Point cell : rooms[room].bounds()) layout.dug[corner + cell] = rooms[room].at(cell);
    reserve(layout.rooms.back());
  }
  for (const SketchLink& link : links) {
    const auto& [out, in] =
        layout.doors.emplace_back(door_in(layout.rooms[link.from], link.wall),
                                  door_in(layout.rooms[link.to], opposite(link.wall)));
    reserve(Rect::around(out + link.wall, 0));
    reserve(Rect::around(in + opposite(link.wall), 0));
  }
  // Short links go first, so that a long way round never cuts off a straight one.
  std::vector<size_t> order(links.size());
  std::iota(order.begin(), order.end(), size_t{0});
  std::ranges::stable_sort(order, {}, [&](size_t link) {
    return distance(layout.doors[link].first, layout.doors[link].second);
  });
  Router router(layout.dug.bounds(), {.moves = Moves::four});
  for (const size_t link : order) {
    const auto [out, in] = layout.doors[link];
    const Point onward = offset(links[link].wall);
    const Point start = out + onward * 2;
    const Point end = in - onward * 2;
    auto path = router.route(
        start, end, [&](Point cell) { return Footing{cell == end || reserved.at(cell) == 0}; });
    if (!path) return CrossedLink{link};
    path->insert(path->end(), {out, out + onward, start, in - onward, in});
    for (const Point cell : *path) {
      layout.dug[cell] = 1;
      reserve(Rect::around(cell, 0));
    }
  }
  return layout;
}

}  // namespace earshot
