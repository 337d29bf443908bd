#include "world/rules/actions/ground.hpp"

#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int smash_loudness = 14;
constexpr size_t most_cloud_cells = 600;

bool add_cloud(World& world, Point at, const TerrainKind& kind, int spread) {
  Floor& floor = world.floor();
  const TerrainKind& terrain = terrain_at(world, at);
  if (terrain.solid || (kind.fiery && terrain.liquid) || floor.clouds.size() >= most_cloud_cells)
    return false;
  std::erase_if(floor.clouds, [&](const Cloud& cloud) { return cloud.at == at; });
  floor.clouds.push_back({at, &kind, kind.lasts, spread});
  ++floor.cloud_revision;
  if (kind.fiery && !terrain.burns_to.empty())
    set_terrain(world, at, world.content->terrain_named(terrain.burns_to));
  return true;
}

}  // namespace

void set_terrain(World& world, Point cell, TerrainId terrain) {
  FloorMap& map = world.floor().map;
  // The rim stays rock, so that nothing ever walks off the map.
  if (!map.terrain.bounds().grown(-1).holds(cell)) return;
  map.terrain[cell] = terrain;
  map.set_mark(cell, FloorMap::hidden, world.content->terrains[terrain].hidden);
}

void alter_ground(Scene& scene, Point cell, TerrainId terrain) {
  World& world = scene.world;
  const TerrainKind& kind = world.content->terrains[terrain];
  const bool drastic = kind.solid || kind.danger == Danger::deadly;
  if (world.floor().map.terrain.at(cell) != terrain_id::ground ||
      (drastic && !creatures_at(world, cell).empty()))
    return;
  set_terrain(world, cell, terrain);
  if (!kind.hidden) scene.emit(Deed{.kind = DeedKind::altered, .terrain = &kind, .place = cell});
}

void clear_terrain(Scene& scene, TerrainId terrain) {
  World& world = scene.world;
  const TerrainKind& kind = world.content->terrains[terrain];
  const TerrainKind& ground = world.content->terrains[terrain_id::ground];
  const std::string& cleared = kind.opens() ? kind.opens_to : ground.name;
  const Grid<TerrainId>& map = world.floor().map.terrain;
  world.work.spend(map.bounds().area(), Work::cell_scanned);
  for (const Point cell : map.bounds()) {
    if (map.at(cell) == terrain) set_terrain(world, cell, world.content->terrain_named(cleared));
  }
}

void dig_tunnel(Scene& scene, Point from, Direction heading, int length) {
  World& world = scene.world;
  const Rect inside = world.floor().map.terrain.bounds().grown(-1);
  bool dug = false;
  Point at = from;
  for (int step = 0; step < length && inside.holds(at + heading); ++step) {
    // A slanting tunnel is dug as a stair, since no move cuts a corner.
    for (const Point cell : {at + turned(heading, is_diagonal(heading) ? 1 : 0), at + heading}) {
      if (!terrain_at(world, cell).solid) continue;
      set_terrain(world, cell, terrain_id::ground);
      dug = true;
    }
    at = at + heading;
  }
  if (dug) scene.emit(Deed{.kind = DeedKind::dug, .place = from + heading});
}

void set_light(Scene& scene, Point at, bool lit) {
  constexpr int glow = 4;
  FloorMap& map = scene.world.floor().map;
  const RoomId room = map.rooms.at(at);
  bool changed = false;
  const auto darken = [&](Point cell) {
    if (!map.marks.holds(cell) || map.marked(cell, FloorMap::dark) != lit) return;
    map.set_mark(cell, FloorMap::dark, !lit);
    changed = true;
  };
  for (const Point cell : Rect::around(at, room == no_room ? glow : 2 * sight_range)) {
    if (room == no_room) darken(cell);
    if (room == no_room || map.rooms.at(cell) != room) continue;
    for (const Point near : Rect::around(cell, 1)) darken(near);
  }
  if (changed) scene.emit(Deed{.kind = lit ? DeedKind::lit : DeedKind::darkened, .place = at});
}

bool open_door(Scene& scene, Creature& opener, Point door) {
  World& world = scene.world;
  const TerrainKind& terrain = terrain_at(world, door);
  Deed deed{.kind = DeedKind::opened, .who = Actor::of(opener), .terrain = &terrain, .place = door};
  if (!terrain.key.empty()) {
    const ItemKind& key = world.content->items.named(terrain.key);
    deed.thing = label_of(world, {.kind = &key});
    deed.kind = turn_key(world, opener, key) ? DeedKind::unlocked : DeedKind::locked;
    if (deed.kind == DeedKind::locked) {
      scene.emit(deed);
      return false;
    }
  }
  const bool batters = terrain.barred && !opener.is_of_the_party();
  const bool smashed = batters || opener.behaves(Behavior::smashes);
  if (batters && !world.random.percent(opener.behaves(Behavior::smashes) ? 20 : 3)) return true;
  if (smashed) deed.kind = DeedKind::smashed;
  set_terrain(world, door,
              smashed ? terrain_id::broken_door : world.content->terrain_named(terrain.opens_to));
  scene.emit(deed);
  if (smashed) {
    make_noise(scene, door, smash_loudness);
  } else if (opener.posture != Posture::sneaking) {
    make_creak(scene, opener, door);
  }
  return true;
}

void release_cloud(Scene& scene, Point at, const TerrainKind& kind, int spread) {
  if (add_cloud(scene.world, at, kind, spread))
    scene.emit(Deed{.kind = DeedKind::clouded, .terrain = &kind, .place = at});
}

void drift_clouds(Scene& scene) {
  World& world = scene.world;
  std::vector<Cloud>& clouds = world.floor().clouds;
  const std::vector<Cloud> before = clouds;
  for (Cloud& cloud : clouds) {
    --cloud.turns;
    cloud.spread = 0;
  }
  for (const Cloud& cloud : before) {
    for (const Direction side : cardinals) {
      const Point next = cloud.at + side;
      const bool catches = cloud.kind->fiery && !terrain_at(world, next).burns_to.empty();
      if (catches || (cloud.spread > 0 && cloud_at(world.floor(), next) == nullptr))
        add_cloud(world, next, *cloud.kind, std::max(0, cloud.spread - 1));
    }
  }
  if (std::erase_if(clouds, [](const Cloud& cloud) { return cloud.turns <= 0; }) > 0)
    ++world.floor().cloud_revision;
}

void reveal_hidden(Scene& scene, Rect bounds, const std::function<bool(Point)>& found) {
  FloorMap& map = scene.world.floor().map;
  for (const Point cell : bounds) {
    if (!map.marked(cell, FloorMap::hidden) || !found(cell)) continue;
    map.set_mark(cell, FloorMap::hidden, false);
    scene.emit(Deed{.kind = DeedKind::found,
                    .who = Actor::of(scene.world.hero),
                    .terrain = &terrain_at(scene.world, cell),
                    .place = cell});
  }
}

}  // namespace earshot
