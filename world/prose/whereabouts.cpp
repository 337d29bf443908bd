#include "world/prose/whereabouts.hpp"

#include "world/prose/looking.hpp"
#include "world/senses/mapping.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

Words room_numbers(const Voice& voice, const std::vector<const KnownRoom*>& rooms) {
  std::vector<Words> numbers;
  numbers.reserve(rooms.size());
  for (const KnownRoom* room : rooms) numbers.emplace_back(std::to_string(room->number));
  return voice.say("room.numbers", {{"list", list_of(numbers)}});
}

Words tell_lead(const Voice& voice, const Lead& lead) {
  const std::string_view no_further = lead.loops ? "lead.loops" : "lead.nowhere";
  if (lead.rooms.empty()) return voice.say(lead.open_ended ? "lead.unexplored" : no_further);
  return voice.say(lead.open_ended ? "lead.rooms_and_more" : "lead.rooms",
                   {{"rooms", room_numbers(voice, lead.rooms)}});
}

std::string door_code(const Voice& voice, const KnownRoom& room, size_t door) {
  return std::to_string(room.number) + (voice.settings.is("letters", "phonetic") ? " " : "") +
         voice.letter(door);
}

}  // namespace

std::string tell_door(const Voice& voice, const KnownRoom& room, size_t door) {
  const Doorway& doorway = room.doors[door];
  const TerrainKind& terrain = voice.view.terrain(doorway.at);
  const std::string state =
      terrain.is_door() ? terrain.door
                        : voice.say(terrain.is_wall() ? "door.walled_up" : "door.bare_state");
  Lead lead = lead_of(voice.view, voice.view.floor(), &room, doorway.at);
  // A door goes by the rooms that it is known to reach. `floor` tells whether more is left.
  lead.open_ended = lead.open_ended && lead.rooms.empty();
  return voice.say("door.line", {{"letter", voice.letter(door)},
                                 {"wall", voice.way(doorway.wall)},
                                 {"state", state},
                                 {"lead", tell_lead(voice, lead)}});
}

Speech tell_passages(const Voice& voice) {
  const View& view = voice.view;
  Speech speech;
  for (const Direction way : exits_from(view, view.here())) {
    const Lead lead = lead_of(view, view.floor(), nullptr, view.here() + way, view.here());
    speech.add(
        voice.say("door.passage", {{"way", voice.way(way)}, {"lead", tell_lead(voice, lead)}}));
  }
  if (speech.lines.empty()) speech.add(voice.say("room.no_doors"));
  return speech;
}

std::string tell_unexplored(const Voice& voice, int depth) {
  constexpr size_t most_told = 12;
  const KnownFloor& floor = voice.view.knowledge().floors.at(depth);
  Strings doors;
  for (const KnownRoom* room : numbered_rooms(floor)) {
    for (size_t door = 0; door < room->doors.size() && doors.size() < most_told; ++door) {
      if (is_unexplored_door(voice.view, floor, *room, room->doors[door].at))
        doors.push_back(door_code(voice, *room, door));
    }
  }
  const bool more = doors.empty() && depth == voice.view.depth() && route_to_unexplored(voice.view);
  const std::string_view none = more ? "floor.more_to_explore" : "floor.no_unexplored";
  return voice.say(doors.empty() ? none : "floor.unexplored",
                   {{"doors", Words(join(doors, ", "), doors.size() > 1)}});
}

Speech tell_floor(const Voice& voice, int depth) {
  constexpr size_t most_told = 20;
  const View& view = voice.view;
  const KnownFloor& floor = view.knowledge().floors.at(depth);
  std::vector<const KnownRoom*> rooms = numbered_rooms(floor);
  Speech speech{{voice.say("floor.known", {{"floor", depth}, {"count", count_of(rooms)}})}};
  if (depth == view.depth()) speech.extend(tell_place(voice));
  for (const Stairs way : {Stairs::down, Stairs::up}) {
    const std::string name(name_in(stairs_names, way));
    const std::vector<Point> stairs = known_stairs(view.content(), floor, way);
    if (stairs.empty() && way == Stairs::down)
      speech.add(voice.say("stairs.unknown", {{"way", name}}));
    for (const Point cell : stairs)
      speech.add(voice.say("stairs.are", {{"way", name}, {"place", voice.place({depth, cell})}}));
  }
  speech.add(tell_unexplored(voice, depth));
  std::vector<const KnownRoom*> unentered = rooms;
  std::erase_if(unentered, [](const KnownRoom* room) { return room->entered; });
  if (!unentered.empty() && unentered.size() <= most_told)
    speech.add(voice.say("floor.unentered", {{"rooms", room_numbers(voice, unentered)}}));
  rooms.resize(std::min(rooms.size(), most_told));
  for (const KnownRoom* room : rooms) {
    // A room that is only mapped has no letters yet, but its doors are known all the same.
    KnownRoom surveyed = *room;
    letter_doors(view.content(), floor, surveyed);
    std::vector<const KnownRoom*> neighbors;
    for (const Doorway& door : surveyed.doors) {
      for (const KnownRoom* other : lead_of(view, floor, room, door.at).rooms)
        add_once(neighbors, other);
    }
    std::ranges::sort(neighbors, {}, &KnownRoom::number);
    const bool named = !room->label.empty() || room->kind != nullptr;
    const Slots slots{{"room", voice.room(*room).text + (named && !neighbors.empty() ? "," : "")},
                      {"rooms", room_numbers(voice, neighbors)}};
    if (!neighbors.empty() || named)
      speech.add(voice.say(neighbors.empty() ? "floor.room_alone" : "floor.room", slots));
  }
  return speech;
}

std::string tell_route(const Voice& voice, const Path& path) {
  const View& view = voice.view;
  Strings parts;
  const KnownRoom* room = view.room();
  Point last = view.here();
  for (const Point cell : path) {
    const KnownRoom* next = view.room_at(cell);
    const auto door = room != nullptr && next == nullptr ? room->door_at(cell) : std::nullopt;
    const bool choice =
        room == nullptr && (last == view.here() || exits_from(view, last).size() > 2);
    if (door) {
      parts.push_back(voice.say("door.lettered", {{"letter", voice.letter(*door)}}));
    } else if (choice || (room != nullptr && next == nullptr)) {
      parts.push_back(voice.say(choice && last != view.here() ? "route.turn" : "route.set_out",
                                {{"way", voice.way(arc(last, cell))}}));
    }
    if (next != nullptr && next != room && next->number > 0)
      parts.push_back(voice.say("room.number", {{"number", next->number}}));
    room = next;
    last = cell;
  }
  if (parts.empty()) return voice.say("route.here", {{"where", voice.where(path.back())}});
  return voice.say("route.parts",
                   {{"parts", join(parts, ", ")}, {"distance", voice.length(count_of(path))}});
}

std::vector<const Sighting*> remembered_monsters(const View& view) {
  std::vector<const Sighting*> found;
  for (const Sighting& monster : view.floor().monsters) {
    if (!monster.in_view) found.push_back(&monster);
  }
  std::ranges::stable_sort(found, {}, [](const Sighting* monster) { return -monster->turn; });
  return found;
}

std::string tell_last_seen(const Voice& voice, const Sighting& monster) {
  const View& view = voice.view;
  Words where = distance(monster.at, view.here()) <= sight_range && monster.at != view.here()
                    ? voice.where(monster.at)
                    : voice.place({view.depth(), monster.at});
  // It went out by a door if it was last seen in one, or beyond one, heading away.
  const KnownRoom* room = view.room();
  for (size_t door = 0; room != nullptr && monster.heading && door < room->doors.size(); ++door) {
    const Doorway& doorway = room->doors[door];
    const bool beyond = monster.at == doorway.at ||
                        lined_up(doorway.at, monster.at) == doorway.wall ||
                        monster.at + *monster.heading == doorway.at;
    if (beyond && *monster.heading != opposite(doorway.wall))
      where = voice.say("seen.through", {{"letter", voice.letter(door)}});
  }
  return voice.say("seen.last", {{"who", Noun::of(*monster.kind).counted()},
                                 {"turns", std::max(1, view.turn() - monster.turn)},
                                 {"where", where}});
}

}  // namespace earshot
