#include "world/map/flight.hpp"

#include "world/map/sight.hpp"

namespace earshot {

Flight trace_beam(Point from, Direction direction, int range, const Blocked& blocked) {
  Flight flight;
  for (int flown = 1; flown <= range; ++flown) {
    const Point cell = from + offset(direction) * flown;
    if (blocked(cell)) {
      flight.wall = cell;
      break;
    }
    flight.cells.push_back(cell);
  }
  return flight;
}

Flight trace_ray(Point from, Direction direction, int range, const Blocked& blocked) {
  Flight flight;
  Point at = from;
  Point heading = offset(direction);
  for (int flown = 0; flown < range; ++flown) {
    const Point ahead = at + heading;
    if (!blocked(ahead)) {
      at = ahead;
    } else {
      flight.bounces.push_back(ahead);
      const bool wall_across = blocked({ahead.x, at.y});
      const bool wall_along = blocked({at.x, ahead.y});
      if (!is_diagonal(direction) || wall_across == wall_along) {
        heading = heading * -1;
      } else if (wall_across) {
        at.y = ahead.y;
        heading.x = -heading.x;
      } else {
        at.x = ahead.x;
        heading.y = -heading.y;
      }
    }
    flight.cells.push_back(at);
  }
  return flight;
}

Flight trace_shot(Point from, Point to, const Blocked& blocked) {
  Flight flight;
  const int length = distance(from, to);
  const auto share = [length](int whole, int flown) {
    return ((2 * whole * flown) + (whole < 0 ? -length : length)) / (2 * length);
  };
  for (int flown = 1; flown <= length; ++flown) {
    const Point cell = from + Point{share(to.x - from.x, flown), share(to.y - from.y, flown)};
    if (!blocked(cell)) {
      flight.cells.push_back(cell);
    } else if (cell == to || !Sightlines(from, std::cref(blocked)).reaches(to)) {
      // What is in a clear line can be shot, so a corner that the shot only grazes does not stop
      // it.
      flight.wall = cell;
      break;
    }
  }
  return flight;
}

Flight trace_cone(Point from, Direction direction, int range, const Blocked& blocked) {
  Flight flight = trace_burst(from, range, blocked);
  const Point heading = offset(direction);
  std::erase_if(flight.cells, [&](Point cell) {
    const Point away = cell - from;
    const int along = (away.x * heading.x) + (away.y * heading.y);
    return along <= 0 || std::abs((away.x * heading.y) - (away.y * heading.x)) > along;
  });
  return flight;
}

Flight trace_burst(Point center, int radius, const Blocked& blocked) {
  Flight flight;
  const Sightlines sight(center, std::cref(blocked));
  for (const Point cell : Rect::around(center, std::min(radius, sight_range))) {
    if (sight.reaches(cell) && !blocked(cell)) flight.cells.push_back(cell);
  }
  std::ranges::stable_sort(flight.cells, {}, [&](Point cell) { return distance(center, cell); });
  return flight;
}

}  // namespace earshot
