// A whole floor in prose, for an author who cannot see it drawn.

#include <fmt/core.h>

#include "server/tools/check.hpp"
#include "server/tools/sample.hpp"
#include "world/language/grammar.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/mapping.hpp"
#include "world/senses/senses.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

constexpr size_t most_rooms_described = 100;
constexpr size_t most_contents_described = 30;

/// What is in a room, or in no room, by its bearing from `origin`.
Messages contents_of(const Voice& voice, const World& world, RoomId room, Point origin) {
  const Language language(*world.content);
  const Floor& floor = world.floor();
  std::vector<std::pair<Point, Message>> found;
  found.reserve(floor.monsters.size() + floor.things.size());
  for (const Creature& monster : floor.monsters)
    found.emplace_back(monster.at, Noun::of(*monster.kind).counted());
  for (const Item& item : floor.things)
    found.emplace_back(item.at, Noun::of(*item.kind).counted(item.count));
  std::vector<const TerrainKind*> stretches;
  for (const Point cell :
       room == no_room ? floor.map.terrain.bounds() : voice.view.floor().rooms.at(room).bounds) {
    if (floor.map.rooms.at(cell) != room || floor.map.terrain.at(cell) <= terrain_id::ground)
      continue;
    const TerrainKind& terrain = terrain_at(world, cell);
    if (terrain.is_door() || contains(stretches, &terrain)) continue;
    if (!terrain.trap && terrain.stairs == Stairs::none) stretches.push_back(&terrain);
    Message name = Noun::of(terrain).counted();
    if (const FloorId beyond = voice.view.beyond({world.floor_id, cell});
        beyond != no_floor && voice.view.goes_by_name(beyond))
      name = fmt::format("{} to {},", language.word(name), language.word(voice.floor_name(beyond)));
    found.emplace_back(cell, name);
  }
  std::erase_if(found, [&](const auto& entry) { return floor.map.rooms.at(entry.first) != room; });
  std::ranges::stable_sort(found, {}, [&](const auto& entry) {
    return std::pair(distance(origin, entry.first), arc(origin, entry.first));
  });
  Messages entries;
  for (const auto& [cell, what] : found) {
    if (entries.size() == most_contents_described) {
      entries.emplace_back(fmt::format("{} more", found.size() - entries.size()));
      break;
    }
    entries.emplace_back(cell == origin
                             ? language.word(what) + " right there"
                             : fmt::format("{} {} {}", language.word(what),
                                           language.word(voice.length(distance(origin, cell))),
                                           name_of(arc(origin, cell))));
  }
  return entries;
}

/// The first line is of the floor as a whole.
Strings describe_world(World world) {
  const Content& content = *world.content;
  const FloorKind& floor = world.floor_kind();
  const std::uint64_t seed = world.seed;
  FloorMap& map = world.floor().map;
  for (std::uint8_t& marks : map.marks.cells()) marks &= FloorMap::outdoors;
  Knowledge knowledge;
  Senses senses(world, knowledge);
  senses.look_around();
  senses.notice(Revealed{});
  KnownFloor& known = knowledge.floors.at(world.floor_id);
  for (auto& [id, room] : known.rooms) {
    room.kind = map.room_kind(id);
    letter_doors(content, known, room);
  }
  const View view(world, knowledge);
  const Settings settings;
  const Language language(content);
  const Voice voice(view, settings, language);
  std::vector<const KnownRoom*> rooms = numbered_rooms(known);
  Speech speech{{fmt::format("Floor {}, {}, has {} {}{}. The hero starts {}.", world.depth(),
                             floor.name, rooms.size(), rooms.size() == 1 ? "room" : "rooms",
                             floor.drawing ? "" : fmt::format(" with seed {}", seed),
                             language.word(voice.place(view.place())))}};
  rooms.resize(std::min(rooms.size(), most_rooms_described));
  for (const KnownRoom* room : rooms) {
    const bool rectangle = std::ranges::count(map.rooms.cells(), room->id) == room->bounds.area();
    speech.add(capitalized(fmt::format("{}. It is {}{} by {}.", language.word(voice.room(*room)),
                                       rectangle ? "" : "about ", voice.units(room->bounds.width()),
                                       language.word(voice.length(room->bounds.height())))));
    if (room->kind != nullptr) speech.extend(room->kind->description);
    for (size_t door = 0; door < room->doors.size(); ++door)
      speech.add(tell_door(voice, *room, door));
    const auto contents = contents_of(voice, world, room->id, room->bounds.center());
    if (!contents.empty())
      speech.add(fmt::format("From its middle, {}.", language.word(list_of(contents))));
  }
  const auto strays = contents_of(voice, world, no_room, view.here());
  if (!strays.empty())
    speech.add(
        fmt::format("In the corridors, from the start, {}.", language.word(list_of(strays))));
  return language.word(speech);
}

}  // namespace

Strings describe_floor(const Content& content, const FloorKind& floor, std::uint64_t seed) {
  Strings lines = describe_world(sample_floor(content, floor, seed));
  // A branch has its number only once it is found.
  if (is_led_to(content, floor) && !contains(content.campaign().floors, &floor))
    lines.front().replace(0, lines.front().find(','), "The branch");
  return lines;
}

Strings describe_room(const Content& content, const RoomKind& room, std::uint64_t seed) {
  const FloorKind alone = floor_of_one_room(room);
  World world = sample_floor(content, alone, seed);
  world.floor().map.named_rooms.clear();
  Strings lines = describe_world(std::move(world));
  // It has no doors or number until a floor gives it some.
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("Door "); });
  if (lines.size() > 1) lines[1] = replace_all(lines[1], "Room 1. ", "");
  const auto [first, last, rarity] = room.habitat;
  const std::string floors =
      first == last ? fmt::format("floor {}", first) : fmt::format("floors {} to {}", first, last);
  lines.front() =
      fmt::format("The room {} may be on {}.", room.spoken(), last == 0 ? "no floor" : floors);
  if (!room.description.empty()) lines.front() += " " + room.description;
  return lines;
}

}  // namespace earshot
