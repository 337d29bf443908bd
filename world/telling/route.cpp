#include "world/telling/route.hpp"

#include "world/senses/ways.hpp"

namespace earshot {
namespace {

constexpr size_t most_parts = 12;

/// Whether the straight line between two cells keeps to ground that can be walked.
bool is_straight_walk(const Walker& walker, Point from, Point to) {
  const int steps = distance(from, to);
  for (int step = 1; step < steps; ++step) {
    const auto along = [&](int span) {
      return ((2 * span * step) + (span < 0 ? -steps : steps)) / (2 * steps);
    };
    if (!walker(from + Point{along(to.x - from.x), along(to.y - from.y)}).enterable) return false;
  }
  return true;
}

/// The legs of a walk within one room, or none if it is straight.
Messages tell_legs(const Voice& voice, const Path& cells) {
  constexpr size_t longest_leg = 200;
  const Walker walker(voice.view);
  std::vector<std::pair<Direction, int>> legs;
  for (size_t from = 0; from + 1 < cells.size() && legs.size() <= most_parts;) {
    size_t to = std::min(cells.size() - 1, from + longest_leg);
    while (to > from + 1 && !is_straight_walk(walker, cells[from], cells[to])) --to;
    const Direction way = arc(cells[from], cells[to]);
    if (legs.empty() || legs.back().first != way) legs.emplace_back(way, 0);
    legs.back().second += static_cast<int>(to - from);
    from = to;
  }
  Messages parts;
  for (const auto& [way, steps] : legs) {
    if (legs.size() > 1)
      parts.push_back(
          voice.say("route.leg", {{"way", voice.way(way)}, {"distance", voice.length(steps)}}));
  }
  return parts;
}

}  // namespace

Message tell_route(const Voice& voice, const Path& path) {
  const View& view = voice.view;
  Messages parts;
  const KnownRoom* room = view.room();
  Point last = view.here();
  Path in_room{last};
  const auto leave_room = [&] {
    for (Message& leg : tell_legs(voice, std::exchange(in_room, {})))
      parts.push_back(std::move(leg));
  };
  for (const Point cell : path) {
    if (parts.size() > most_parts) break;
    const KnownRoom* next = view.room_at(cell);
    if (next != room) leave_room();
    if (next != nullptr) in_room.push_back(cell);
    const auto door = room != nullptr && next == nullptr ? room->door_at(cell) : std::nullopt;
    const bool choice = room == nullptr && (last == view.here() ||
                                            (next == nullptr && exits_from(view, last).size() > 2));
    if (door) {
      parts.push_back(voice.say_of(view.is_outdoors({view.floor_id(), last}), "door.lettered",
                                   {{"letter", voice.door_name(*room, *door)}}));
    } else if (choice || (room != nullptr && next == nullptr)) {
      parts.push_back(voice.say(choice && last != view.here() ? "route.turn" : "route.set_out",
                                {{"way", voice.way(arc(last, cell))}}));
    }
    if (next != nullptr && next != room && next->number > 0)
      parts.push_back(voice.room_number(*next));
    room = next;
    last = cell;
  }
  leave_room();
  if (parts.empty()) return voice.say("route.here", {{"where", voice.where(path.back())}});
  if (parts.size() > most_parts) {
    parts.resize(most_parts);
    parts.push_back(voice.say("route.more"));
  }
  return voice.say("route.parts", {{"parts", list_of(parts, Joint::commas)},
                                   {"distance", voice.length(count_of(path))}});
}

}  // namespace earshot
