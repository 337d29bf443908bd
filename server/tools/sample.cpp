#include "server/tools/sample.hpp"

#include <fmt/core.h>

#include "world/rules/floor_maker.hpp"
#include "world/rules/queries.hpp"

namespace earshot {
namespace {

/// A key that does not lie on the floor is taken to come from somewhere else.
bool key_can_be_had(const World& world, const std::string& key, const Mask& reached) {
  const FloorKind& floor = world.floor_kind();
  if (floor.hero && std::ranges::count(floor.hero->carries, key, &Placement::name) > 0) return true;
  bool lies_here = false;
  for (const Item& item : world.floor().things) {
    if (item.kind->name != key) continue;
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
  const auto reach = [&](const Grid<TerrainId>& terrain) {
    return joined_to(map.start, terrain.width(), terrain.height(),
                     [&](Point cell) { return !content.terrains[terrain.at(cell)].is_wall(); });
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
  if (!contains(listed, floor.name) || listed.back() == floor.name) return false;
  for (const Point cell : world.floor().map.terrain.bounds()) {
    if (terrain_at(world, cell).stairs == Stairs::down) return false;
  }
  return true;
}

}  // namespace

World sample_floor(const Content& content, const FloorKind& floor, std::uint64_t seed) {
  std::vector<const FloorKind*> kinds = content.campaign.floors;
  const auto planned = std::ranges::find(kinds, &floor);
  const int depth = planned != kinds.end() ? static_cast<int>(planned - kinds.begin()) + 1
                                           : floor.depth.value_or(1);
  if (planned == kinds.end()) kinds.assign(static_cast<size_t>(depth) + 1, &floor);
  World world{.content = &content,
              .seed = seed,
              .game = content.campaign.game,
              .plan = line_of_floors(kinds)};
  world.floor_id = world.floor_at_depth(depth);
  world.hero.id = hero_id;
  make_floor(world);
  return world;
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
  if (strands_hero(world)) warn(floor, "it has no stairs down, and is not the game's last floor.");
  return faults;
}

}  // namespace earshot
