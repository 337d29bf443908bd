#include "world/telling/whereabouts.hpp"

#include <numeric>
#include <set>

#include "world/senses/mapping.hpp"
#include "world/senses/spaces.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/looking.hpp"

namespace earshot {
namespace {

constexpr size_t most_rooms = 8;
/// With what goes round it, an answer about the ground then stays within about 80 words.
constexpr size_t most_words = 66;

/// Adds lines for as long as they fit, and gives how many did not.
int add_what_fits(const Voice& voice, Speech& speech, const Messages& lines, bool all) {
  const auto length_of = [&](const Message& text) {
    return split_words(voice.lexicon.spelling(text)).size();
  };
  size_t words = length_of(speech.line());
  int left = count_of(lines);
  for (const Message& line : lines) {
    words += length_of(line);
    if (words > most_words && !all && left > 1) break;
    speech.add(line);
    --left;
  }
  return left;
}

/// The sets of rooms that one corridor or door joins, by their numbers.
std::set<std::vector<int>> links_of(const View& view, const KnownFloor& floor) {
  std::set<std::vector<int>> links;
  for (const KnownRoom* room : numbered_rooms(floor)) {
    if (view.work().exhausted()) break;
    // A room that is only mapped has no letters yet, but its doors are known all the same.
    KnownRoom surveyed = *room;
    letter_doors(view.content(), floor, surveyed);
    for (const Doorway& door : surveyed.doors) {
      std::vector<int> numbers;
      for (const KnownRoom* joined : lead_of(view, floor, nullptr, door.at).rooms)
        numbers.push_back(joined->number);
      if (numbers.size() > 1) links.insert(numbers);
    }
  }
  return links;
}

/// Each link is told once, with its lowest room.
Messages tell_links(const Voice& voice, const KnownFloor& floor) {
  const std::vector<const KnownRoom*> rooms = numbered_rooms(floor);
  const auto numbered = [&](int number) { return rooms[static_cast<size_t>(number) - 1]; };
  std::map<int, std::vector<const KnownRoom*>> onward;
  Messages lines;
  for (const std::vector<int>& link : links_of(voice.view, floor)) {
    std::vector<const KnownRoom*> joined(link.size());
    std::ranges::transform(link, joined.begin(), numbered);
    if (link.size() == 2) onward[link[0]].push_back(joined[1]);
    if (link.size() > 2)
      lines.push_back(voice.say("floor.corridor", {{"rooms", room_numbers(voice, joined)}}));
  }
  for (const KnownRoom* room : rooms) {
    const auto& next = onward[room->number];
    const bool named = !room->label.empty() || room->kind != nullptr;
    if (next.empty() && !named) continue;
    lines.push_back(
        voice.say(next.empty() ? "floor.room_alone" : "floor.room",
                  {{"room", named && !next.empty() && !voice.view.is_story()
                                ? voice.say("list.aside", {{"entry", voice.room(*room)}})
                                : voice.room(*room)},
                   {"rooms", room_numbers(voice, next)}}));
  }
  return lines;
}

Message name_lead(const Voice& voice, const Lead& lead) {
  const std::string_view no_further = lead.loops ? "lead.loops" : "lead.nowhere";
  if (lead.rooms.empty()) return voice.say(lead.open_ended ? "lead.unexplored" : no_further);
  return voice.say(lead.open_ended ? "lead.rooms_and_more" : "lead.rooms",
                   {{"rooms", room_numbers(voice, lead.rooms)}});
}

Message door_code(const Voice& voice, const KnownRoom& room, size_t door) {
  return list_of({room.number, voice.letter(door)},
                 voice.settings.chose("letters", "phonetic") ? Joint::spaces : Joint::none);
}

}  // namespace

Message room_numbers(const Voice& voice, const std::vector<const KnownRoom*>& rooms) {
  Messages numbers;
  for (const KnownRoom* room : rooms) {
    if (numbers.size() < most_rooms)
      numbers.push_back(voice.view.is_story() ? voice.room(*room)
                                              : verbatim(std::to_string(room->number)));
  }
  if (rooms.size() > most_rooms)
    numbers.emplace_back(voice.say("where.more", {{"count", count_of(rooms) - count_of(numbers)}}));
  return voice.say("room.numbers", {{"list", list_of(numbers)}});
}

Message tell_door(const Voice& voice, const KnownRoom& room, size_t door) {
  const Doorway& doorway = room.doors[door];
  const TerrainKind& terrain = voice.view.terrain(doorway.at);
  const Message state = terrain.is_door()
                            ? terrain.door
                            : voice.say(terrain.is_wall() ? "door.walled_up" : "door.bare_state");
  Lead lead = lead_of(voice.view, voice.view.floor(), &room, doorway.at);
  lead.open_ended = lead.unexplored();
  const bool is_path = voice.is_path(room, door);
  const std::string_view path = terrain.is_door() || terrain.is_wall() ? "door.gate" : "door.path";
  const auto is_outdoors = [&](Point cell) {
    return voice.view.is_outdoors({voice.view.floor_id(), cell});
  };
  return voice.say_of(is_outdoors(doorway.at) && is_outdoors(doorway.at + opposite(doorway.wall)),
                      is_path ? path : "door.line",
                      {{"letter", voice.letter(door)},
                       {"wall", voice.way_out(room, door)},
                       {"state", state},
                       {"lead", name_lead(voice, lead)}});
}

Speech tell_doors(const Voice& voice, const KnownRoom& room, bool all) {
  constexpr size_t few = 8;
  const View& view = voice.view;
  std::vector<size_t> doors(room.doors.size());
  std::iota(doors.begin(), doors.end(), 0);
  if (doors.size() > few && !all) {
    std::ranges::stable_sort(
        doors, {}, [&](size_t door) { return distance(room.doors[door].at, view.here()); });
    doors.resize(std::min(doors.size(), 4 * few));
    std::ranges::stable_partition(doors, [&](size_t door) {
      return lead_of(view, view.floor(), &room, room.doors[door].at).unexplored();
    });
  }
  Messages lines;
  for (const size_t door : doors) lines.push_back(tell_door(voice, room, door));
  Speech speech;
  const int told = count_of(lines) - add_what_fits(voice, speech, lines, all);
  if (told < count_of(room.doors))
    speech.add(voice.say("door.more", {{"count", count_of(room.doors) - told}}));
  return speech;
}

Message tell_corridor_ends(const Voice& voice) {
  const View& view = voice.view;
  const auto rooms = lead_of(view, view.floor(), nullptr, view.here()).rooms;
  return rooms.size() < 2 ? Message{}
                          : voice.say("look.between", {{"rooms", room_numbers(voice, rooms)}});
}

Speech tell_position(const Voice& voice) {
  constexpr int big = 10;
  const View& view = voice.view;
  const KnownRoom* room = view.room();
  Speech speech;
  speech.add(tell_place(voice));
  if (room == nullptr && !view.swallowed()) speech.extend(tell_corridor_ends(voice));
  if (room == nullptr || std::max(room->bounds.width(), room->bounds.height()) < big) return speech;
  Messages walls;
  for (const Direction way : cardinals) {
    Point cell = view.here() + way;
    while (view.cell(cell).known() && view.cell(cell).room == room->id) cell = cell + way;
    walls.emplace_back(voice.say(
        view.cell(cell).known() ? "position.wall" : "position.open",
        {{"distance", voice.length(distance(cell, view.here()))}, {"way", voice.way(way)}}));
  }
  speech.add(voice.say("position.walls", {{"list", list_of(walls)}}));
  const Point from_corner = view.here() - room->bounds.corner();
  Messages offsets;
  for (const auto& [steps, way] :
       {std::pair(from_corner.x, Direction::east), std::pair(from_corner.y, Direction::south)}) {
    if (steps > 0)
      offsets.emplace_back(voice.say("route.leg", {{"distance", voice.length(steps)},
                                                   {"way", voice.say("way.", name_of(way))}}));
  }
  const std::string_view corner =
      extent_of(view, *room).sized ? "position.corner" : "position.known_corner";
  speech.add(offsets.empty() ? voice.say("position.at_corner")
                             : voice.say(corner, {{"list", list_of(offsets)}}));
  return speech;
}

Speech tell_passages(const Voice& voice) {
  const View& view = voice.view;
  Speech speech;
  for (const Direction way : exits_from(view, view.here())) {
    const Lead lead = lead_of(view, view.floor(), nullptr, view.here() + way, view.here());
    speech.add(
        voice.say("door.passage", {{"way", voice.way(way)}, {"lead", name_lead(voice, lead)}}));
  }
  if (speech.lines.empty()) speech.add(voice.say("room.no_doors"));
  return speech;
}

Message tell_unexplored(const Voice& voice, FloorId id) {
  constexpr size_t most_told = 8;
  const KnownFloor& floor = voice.view.knowledge().floors.at(id);
  Messages doors;
  for (const KnownRoom* room : numbered_rooms(floor)) {
    for (size_t door = 0; door < room->doors.size() && doors.size() < most_told; ++door) {
      if (lead_of(voice.view, floor, room, room->doors[door].at).unexplored())
        doors.push_back(door_code(voice, *room, door));
    }
  }
  const bool more = doors.empty() && id == voice.view.floor_id() && route_to_unexplored(voice.view);
  const std::string_view none = more ? "floor.more_to_explore" : "floor.no_unexplored";
  return voice.say_of(
      voice.view.kind_of(id).outdoors || (id == voice.view.floor_id() && voice.view.is_outdoors()),
      doors.empty() ? none : "floor.unexplored", {{"doors", list_of(doors, Joint::commas)}});
}

Message tell_way_off(const Voice& voice, Place place) {
  const View& view = voice.view;
  const TerrainKind& terrain =
      view.content().terrains[view.knowledge().floors.at(place.floor).cells.at(place.at).terrain];
  Slots slots{{"way", voice.term(terrain.stairs == Stairs::up ? Term::up : Term::down)},
              {"what", Noun::of(terrain).counted()},
              {"list", Noun::of(terrain).counted()},
              {"place", voice.place(place)}};
  const FloorId beyond = view.beyond(place);
  const bool is_portal = terrain.stairs == Stairs::through;
  if (beyond == no_floor || !view.goes_by_name(beyond))
    return voice.say(is_portal ? "find.line" : "stairs.are", slots);
  slots.emplace_back("floor", voice.floor_name(beyond));
  return voice.say(is_portal ? "portal.is" : "stairs.named", slots);
}

Speech tell_floor(const Voice& voice, FloorId id, bool all) {
  const View& view = voice.view;
  const KnownFloor& floor = view.knowledge().floors.at(id);
  std::vector<const KnownRoom*> rooms = numbered_rooms(floor);
  Speech speech;
  if (view.is_story()) {
    std::erase_if(rooms, [](const KnownRoom* room) { return !room->entered; });
    return {{voice.say("floor.visited", {{"rooms", room_numbers(voice, rooms)}})}};
  }
  speech.add(voice.say("floor.known", {{"floor", voice.floor(id)}, {"count", count_of(rooms)}}));
  if (id == view.floor_id()) speech.extend(tell_place(voice));
  for (const Stairs way : {Stairs::down, Stairs::up, Stairs::through}) {
    std::vector<Point> stairs = known_stairs(view.content(), floor, way);
    if (stairs.empty() && way == Stairs::down && !view.goes_by_name(id))
      speech.add(voice.say("stairs.unknown", {{"way", voice.term(Term::down)}}));
    stairs.resize(std::min<size_t>(stairs.size(), all || view.goes_by_name(id) ? most_rooms : 2));
    for (const Point cell : stairs) speech.add(tell_way_off(voice, {id, cell}));
  }
  speech.add(tell_unexplored(voice, id));
  std::erase_if(rooms, [](const KnownRoom* room) { return room->entered; });
  if (!rooms.empty())
    speech.add(voice.say("floor.unentered", {{"rooms", room_numbers(voice, rooms)}}));
  if (add_what_fits(voice, speech, tell_links(voice, floor), all) > 0)
    speech.add(voice.say("floor.more"));
  return speech;
}

std::vector<const Sighting*> remembered_monsters(const View& view) {
  std::vector<const Sighting*> found;
  for (const Sighting& monster : view.floor().monsters) {
    if (!monster.in_view) found.push_back(&monster);
  }
  std::ranges::stable_sort(found, {}, [](const Sighting* monster) { return -monster->turn; });
  return found;
}

Message tell_last_seen(const Voice& voice, const Sighting& monster) {
  const View& view = voice.view;
  Message where = distance(monster.at, view.here()) <= sight_range && monster.at != view.here()
                      ? voice.where(monster.at)
                      : voice.place({view.floor_id(), monster.at});
  // It went out by a door if it was last seen in one, or beyond one, heading away.
  const KnownRoom* room = view.room();
  for (size_t door = 0; room != nullptr && monster.heading && door < room->doors.size(); ++door) {
    const Doorway& doorway = room->doors[door];
    const bool beyond = monster.at == doorway.at ||
                        lined_up(doorway.at, monster.at) == doorway.wall ||
                        monster.at + *monster.heading == doorway.at;
    if (beyond && *monster.heading != opposite(doorway.wall))
      where = voice.say("seen.through", {{"letter", voice.door_name(*room, door)}});
  }
  return voice.say("seen.last", {{"who", Noun::of(*monster.kind).counted()},
                                 {"turns", std::max(1, view.turn() - monster.turn)},
                                 {"where", where}});
}

}  // namespace earshot
