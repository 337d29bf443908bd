#include "world/rules/generation/floor_maker.hpp"

#include "world/map/room_finder.hpp"
#include "world/rules/actions/stairs.hpp"
#include "world/rules/generation/furnishing.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

void make_drawn_floor(World& world, const FloorKind& kind, const Drawing& drawing, Random& random) {
  reset_floor(world, drawing.cells.width(), drawing.cells.height());
  FloorMap& map = world.floor().map;
  Furnisher furnisher(world, random, false);
  furnisher.paint(drawing, {});
  for (const Point cell : map.terrain.bounds()) {
    const Stairs way = terrain_at(world, cell).stairs;
    if (way == Stairs::up || (way == Stairs::through && map.start == Point{})) map.start = cell;
  }
  world.hero.at = map.start = drawing.start.value_or(map.start);
  survey_rooms(world);
  furnisher.stock(drawing, {});
  // A described floor is furnished the same way whatever the seed.
  Random fixed_dice;
  Furnisher decorator(world, fixed_dice, false);
  for (size_t index = 0; index < kind.rooms.size(); ++index) {
    const RoomKind& room = kind.rooms[index];
    const Rect bounds = kind.room_bounds[index];
    name_room(map, bounds, room);
    if (room.dark) decorator.darken(bounds);
    for (const bool terrain_only : {true, false})
      decorator.furnish(room.contents, bounds, terrain_only);
  }
  if (kind.contents.empty()) return;
  std::vector<Point> cells = furnisher.free_cells(map.terrain.bounds());
  furnisher.scatter(kind.contents, cells);
}

/// A room that is outdoors, and the paths from it as far as any roof.
void open_to_the_sky(World& world) {
  FloorMap& map = world.floor().map;
  const bool by_default = world.floor_kind().outdoors;
  if (!by_default && std::ranges::none_of(map.named_rooms, [](const NamedRoom& room) {
        return room.kind->outdoors;
      }))
    return;
  const auto is_open_room = [&](RoomId room) {
    const RoomKind* kind = map.room_kind(room);
    return kind != nullptr ? kind->outdoors : by_default;
  };
  for (const Point from : map.terrain.bounds()) {
    if (map.rooms.at(from) == no_room ? !by_default : !is_open_room(map.rooms.at(from))) continue;
    flood(from, [&](Point cell) {
      const RoomId room = map.rooms.at(cell);
      if (map.terrain.at(cell) == terrain_id::rock || map.marked(cell, FloorMap::outdoors) ||
          (room != no_room && !is_open_room(room)))
        return false;
      map.set_mark(cell, FloorMap::outdoors, true);
      return true;
    });
  }
}

/// A branch has its place in the plan by the order of play, so its dice go by its name.
std::uint64_t stream_of(const World& world) {
  if (!world.plan_of(world.floor_id).branch) return static_cast<std::uint64_t>(world.floor_id);
  std::uint64_t stream = 0;
  for (const char letter : world.floor_kind().name)
    stream = Random{stream + static_cast<unsigned char>(letter)}.next();
  return stream;
}

void outfit_hero(World& world, const Outfit& outfit) {
  world.hero.health = world.hero.max_health = outfit.health;
  for (const std::string& name : outfit.knows)
    world.hero.talents.push_back({&world.content->abilities.named(name)});
  equip_with(world, world.random, world.hero, outfit.carries);
  for (const Item& item : world.hero.pack) {
    if (item.kind->unidentified) world.lore_to_change(*item.kind).known = true;
  }
}

}  // namespace

void reset_floor(World& world, int width, int height) {
  world.floors[world.floor_id] = {.map = {.terrain = {width, height}, .marks = {width, height}}};
  world.cached_for = {};
}

void survey_rooms(World& world) {
  FloorMap& map = world.floor().map;
  Mask ground(map.terrain.width(), map.terrain.height());
  for (const Point cell : ground.bounds()) {
    const TerrainId id = map.terrain.at(cell);
    const TerrainKind& terrain = world.content->terrains[id];
    if (id != terrain_id::rock && terrain.is_ground()) ground[cell] = ground_cell;
    // A secret door must not give itself away by making a corridor of the dent before it.
    if (terrain.is_door() && !terrain.hidden) ground[cell] = door_cell;
  }
  map.rooms = find_rooms(ground);
}

void name_room(FloorMap& map, Rect bounds, const RoomKind& kind) {
  for (const Point cell : bounds) {
    const RoomId room = map.rooms.at(cell);
    if (room != no_room && map.room_kind(room) == nullptr)
      return map.named_rooms.push_back({room, &kind});
  }
}

void make_floor(World& world) {
  const FloorKind& kind = world.floor_kind();
  Random random = Random::stream(world.seed, stream_of(world));
  if (kind.drawing) {
    make_drawn_floor(world, kind, *kind.drawing, random);
  } else {
    generate_floor(world, random);
  }
  open_to_the_sky(world);
  if (kind.all_dark) Furnisher(world, random, false).darken(world.floor().map.terrain.bounds());
}

void restart_floor(Scene& scene) {
  World& world = scene.world;
  const Checkpoint& saved = world.checkpoint;
  world.ending.reset();
  world.hero = saved.hero;
  world.hero.health = world.hero.max_health;
  world.hero.conditions.clear();
  world.level = saved.level;
  world.experience = saved.experience;
  world.time_left = saved.time_left;
  world.last_hurt = World{}.last_hurt;
  for (const auto& [id, holdings] : saved.revisited) {
    world.floors.at(id).monsters = holdings.monsters;
    world.floors.at(id).things = holdings.things;
  }
  if (saved.story) world.story = *saved.story;
  world.story.question.reset();
  const FloorId floor = saved.floor;
  std::vector<Stairway> stairways = std::move(world.floors.at(floor).stairways);
  world.floors.erase(floor);
  place_on_floor(scene, floor, saved.companions);
  world.floors.at(floor).stairways = std::move(stairways);
}

void begin_world(Scene& scene, const Campaign& campaign, const Calling* calling,
                 std::uint64_t seed) {
  World& world = scene.world;
  world.seed = seed;
  world.random = Random::stream(seed, UINT32_MAX);
  world.game = campaign.game;
  world.plan = line_of_floors(campaign.floors);
  world.floor_id = world.floor_at_depth(campaign.start_depth);
  world.hero.id = hero_id;
  const FloorKind& first = world.floor_kind();
  const bool own_hero = first.hero || (campaign.borrowed && first.drawing);
  world.calling = own_hero ? nullptr : calling;
  deal_looks(world);
  outfit_hero(world,
              world.calling != nullptr ? world.calling->outfit : first.hero.value_or(Outfit{}));
  place_on_floor(scene, world.floor_id);
}

}  // namespace earshot
