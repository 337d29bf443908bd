#include "world/senses/mapping.hpp"

#include "world/rules/queries.hpp"

namespace earshot {
namespace {

class Mapper {
 public:
  Mapper(const World& world, KnownFloor& known)
      : world_(world), map_(world.floor().map), known_(known) {}

  /// True if its terrain is news.
  bool learn(Point cell, KnownCell::Sense sense, bool numbers_room) {
    if (!known_.cells.holds(cell)) return false;
    const KnownCell before = known_.cells.at(cell);
    const KnownCell now{map_.marked(cell, FloorMap::hidden) ? apparent_terrain(world_, cell)
                                                            : map_.terrain.at(cell),
                        std::max(sense, before.sense), map_.rooms.at(cell)};
    if (now == before) return false;
    known_.cells[cell] = now;
    known_.bounds.include(cell);
    changed_.include(cell);
    ++known_.revision;
    if (now.room != no_room) {
      KnownRoom& room = known_.rooms[now.room];
      room.id = now.room;
      room.bounds.include(cell);
      if (numbers_room && room.number == 0) unnumbered_.push_back(cell);
    }
    for (const Point near : {cell, cell + Direction::north, cell + Direction::east,
                             cell + Direction::south, cell + Direction::west}) {
      const RoomId room = known_.cells.at(near).room;
      if (room != no_room && known_.rooms[room].entered) add_once(touched_, room);
    }
    return !before.known() || before.terrain != now.terrain;
  }

  /// Numbers the new rooms, nearest first, and letters the new doors. Returns how many rooms were
  /// new.
  int finish() {
    const Point hero = world_.hero.at;
    std::ranges::stable_sort(unnumbered_, {}, [&](Point cell) {
      return std::pair(distance(hero, cell), arc(hero, cell));
    });
    const auto before = static_cast<int>(std::ranges::count_if(
        known_.rooms, [](const auto& entry) { return entry.second.number > 0; }));
    int last = before;
    for (const Point cell : unnumbered_) {
      KnownRoom& room = known_.rooms[known_.cells.at(cell).room];
      if (room.number == 0) room.number = ++last;
    }
    for (const RoomId room : touched_)
      letter_doors(*world_.content, known_, known_.rooms[room], changed_.grown(1));
    return last - before;
  }

 private:
  const World& world_;
  const FloorMap& map_;
  KnownFloor& known_;
  Rect changed_;
  std::vector<Point> unnumbered_;
  std::vector<RoomId> touched_;
};

}  // namespace

void learn_terrain(const World& world, const Sightlines& sight, KnownFloor& known,
                   std::vector<Point>& stairs) {
  Mapper mapper(world, known);
  const auto learn = [&](Point cell, KnownCell::Sense sense) {
    if (mapper.learn(cell, sense, sense == KnownCell::Sense::seen) &&
        terrain_at(world, cell).stairs != Stairs::none)
      stairs.push_back(cell);
  };
  const Grid<TerrainId>& terrain = world.floor().map.terrain;
  sight.each([&](Point cell) {
    learn(cell, KnownCell::Sense::seen);
    if (world.content->terrains[terrain.at(cell)].opaque && cell != sight.origin()) return;
    for (const Direction side : cardinals) {
      if (!sight.reaches(cell + side)) learn(cell + side, KnownCell::Sense::learned);
    }
  });
  mapper.finish();
}

int learn_whole_floor(const World& world, KnownFloor& known) {
  Mapper mapper(world, known);
  for (const Point cell : known.cells.bounds()) {
    if (apparent_terrain(world, cell) == terrain_id::rock) continue;
    // A room that was learned but never seen has no number yet, so it is learned over again.
    if (known.cells.at(cell).sense == KnownCell::Sense::learned)
      known.cells[cell].sense = KnownCell::Sense::unknown;
    for (const Point near : Rect::around(cell, 1))
      mapper.learn(near, KnownCell::Sense::learned, true);
  }
  return mapper.finish();
}

void letter_doors(const Content& content, const KnownFloor& known, KnownRoom& room,
                  std::optional<Rect> near) {
  std::vector<Doorway> found;
  for (const Point cell : near.value_or(room.bounds)) {
    if (known.cells.at(cell).room != room.id) continue;
    for (const Direction wall : cardinals) {
      const KnownCell beyond = known.cells.at(cell + wall);
      if (!beyond.known() || beyond.room != no_room || room.door_at(cell + wall)) continue;
      const TerrainKind& terrain = content.terrains[beyond.terrain];
      const bool listed = std::ranges::count(found, cell + wall, &Doorway::at) > 0;
      if (!listed && (terrain.is_door() || !terrain.is_wall()))
        found.push_back({cell + wall, wall});
    }
  }
  sort_clockwise(found, room.bounds);
  room.doors.insert(room.doors.end(), found.begin(), found.end());
}

}  // namespace earshot
