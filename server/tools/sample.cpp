#include "server/tools/sample.hpp"

#include <fmt/core.h>

#include "world/content/lint/cross_check.hpp"
#include "world/content/readers/campaign.hpp"
#include "world/rules/actions/stairs.hpp"
#include "world/rules/generation/floor_maker.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// A key that does not lie on the floor is taken to come from somewhere else.
bool key_can_be_had(const World& world, const std::string& key, const Mask& reached) {
  const FloorKind& floor = world.floor_kind();
  if (floor.hero && std::ranges::count(floor.hero->carries, key, &Placement::name) > 0) return true;
  bool lies_here = false;
  for (const Item& item : world.floor().things) {
    const auto is_it = [&](const Item& one) { return one.kind->name == key; };
    if (!is_it(item) && find_within(item.contents, is_it) == nullptr) continue;
    if (reached.at(item.at) != 0) return true;
    lies_here = true;
  }
  return !lies_here;
}

/// The keys that lie only behind the doors that they open.
Strings keys_locked_in(const World& world) {
  const FloorMap& map = world.floor().map;
  Strings lacking;
  for (const Point cell : map.terrain.bounds()) {
    if (const std::string& key = terrain_at(world, cell).key; !key.empty()) add_once(lacking, key);
  }
  while (!lacking.empty()) {
    const Mask reached =
        joined_to(map.start, map.terrain.width(), map.terrain.height(), [&](Point cell) {
          const TerrainKind& terrain = terrain_at(world, cell);
          return !terrain.is_wall() && !contains(lacking, terrain.key);
        });
    if (std::erase_if(lacking, [&](const std::string& key) {
          return key_can_be_had(world, key, reached);
        }) == 0)
      break;
  }
  return lacking;
}

/// The described rooms that have a way in, until their contents are put in it.
std::vector<const RoomKind*> rooms_blocked(const World& world, const Drawing& drawing) {
  const Content& content = *world.content;
  const FloorMap& map = world.floor().map;
  Strings cleared;
  for (const Placement* placement : world.floor_kind().placements()) {
    const TerrainKind* kind = content.terrains.find(placement->name);
    if (kind != nullptr && (placement->scripted || is_scripted(content, *kind)))
      add_once(cleared, kind->name);
  }
  const auto reach = [&](const Grid<TerrainId>& terrain) {
    return joined_to(map.start, terrain.width(), terrain.height(), [&](Point cell) {
      const TerrainKind& kind = content.terrains[terrain.at(cell)];
      return !kind.is_wall() || contains(cleared, kind.name);
    });
  };
  const Mask bare = reach(content.terrain_of(drawing));
  const Mask furnished = reach(map.terrain);
  const FloorKind& floor = world.floor_kind();
  std::vector<const RoomKind*> blocked;
  for (size_t index = 0; index < floor.rooms.size(); ++index) {
    bool before = false;
    bool after = false;
    for (const Point cell : floor.room_bounds[index]) {
      before = before || bare.at(cell) != 0;
      after = after || furnished.at(cell) != 0;
    }
    if (before && !after) blocked.push_back(&floor.rooms[index]);
  }
  return blocked;
}

bool strands_hero(const World& world) {
  const FloorKind& floor = world.floor_kind();
  const Strings& listed = world.game->floors;
  const bool is_listed = contains(listed, floor.name) || contains(listed, floor.after);
  if (!is_listed || world.content->campaign().floors.back() == &floor) return false;
  for (const Point cell : world.floor().map.terrain.bounds()) {
    if (const Stairs way = terrain_at(world, cell).stairs;
        way == Stairs::down || way == Stairs::through)
      return false;
  }
  return true;
}

}  // namespace

World sample_floor(const Content& content, const FloorKind& floor, std::uint64_t seed) {
  std::vector<const FloorKind*> kinds = content.campaign().floors;
  const auto planned = std::ranges::find(kinds, &floor);
  const int depth = planned != kinds.end() ? static_cast<int>(planned - kinds.begin()) + 1
                                           : floor.depth.value_or(1);
  const std::vector<const FloorKind*> siblings = floors_in(content, floor.origin.source);
  const bool comes_later =
      planned != kinds.end() ? depth > 1 : !siblings.empty() && siblings.front() != &floor;
  if (planned == kinds.end()) kinds.assign(static_cast<size_t>(depth) + 1, &floor);
  World world{.content = &content,
              .seed = seed,
              .game = content.campaign().game,
              .plan = line_of_floors(kinds)};
  world.floor_id = world.floor_at_depth(depth);
  world.hero.id = hero_id;
  make_floor(world);
  // Any floor but the first is come to by its stairs.
  if (comes_later || is_led_to(content, floor) || !floor.drawing || !floor.drawing->start)
    world.hero.at = arrival_by(world, Stairs::up, no_floor);
  return world;
}

bool is_led_to(const Content& content, const FloorKind& floor, std::string_view by) {
  const auto leads = [&](const Placement* way) {
    return way->to == floor.name && (by.empty() || way->name == by);
  };
  return std::ranges::any_of(content.floors.all(), [&](const FloorKind& other) {
    return std::ranges::any_of(other.placements(), leads);
  });
}

FloorKind floor_of_one_room(const RoomKind& room) {
  FloorKind floor;
  floor.name = room.name;
  floor.depth = std::max(1, room.habitat.shallowest);
  Random dice;
  const Grid<std::uint8_t> cells =
      room.drawing ? room.drawing->cells : shape_room(room.shape, room.width, room.height, dice);
  Drawing drawing = room.drawing.value_or(Drawing{});
  drawing.cells = {cells.width() + 2, cells.height() + 2};
  for (const Point cell : cells.bounds()) {
    drawing.cells[cell + Direction::southeast] = cells.at(cell);
    if (cells.at(cell) == 1 && !drawing.start) drawing.start = cell + Direction::southeast;
  }
  drawing.start = drawing.start.value_or(Point{1, 1});
  floor.rooms = {room};
  floor.room_bounds = {drawing.cells.bounds().grown(-1)};
  floor.drawing = std::move(drawing);
  return floor;
}

Faults survey_floor(const Content& content, const FloorKind& floor) {
  if (!floor.drawing) return {};
  const World world = sample_floor(content, floor, 1);
  const Source& source = content.source_of(floor.origin);
  Faults faults;
  const auto warn = [&](const Definition& place, const std::string& message) {
    faults.push_back(
        {source.path, place.origin.line, fmt::format("Floor {}: {}", floor.name, message), true});
  };
  for (const std::string& key : keys_locked_in(world))
    warn(floor, fmt::format("the {} is locked in, and cannot be reached.", key));
  // A hook may clear the way, or lay the stairs.
  if (source.text.find("set_terrain") != std::string::npos) return faults;
  for (const RoomKind* room : rooms_blocked(world, *floor.drawing))
    warn(*room, fmt::format("the room {} cannot be reached, for something solid is in the way.",
                            room->name));
  const auto is_a_way_off = [&](TerrainId terrain) {
    return content.terrains[terrain].stairs != Stairs::none;
  };
  if (is_led_to(content, floor, "stairs down") &&
      std::ranges::none_of(world.floor().map.terrain.cells(), is_a_way_off))
    warn(floor, "stairs lead down to it, but it has no stairs up, nor any other way off.");
  if (strands_hero(world)) warn(floor, "it has no stairs down, and is not the game's last floor.");
  return faults;
}

}  // namespace earshot
