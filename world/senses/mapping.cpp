#include "world/senses/mapping.hpp"

#include <set>

#include "world/rules/actions/clock.hpp"
#include "world/rules/state/queries.hpp"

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
    record(cell, now, numbers_room);
    return !before.known() || before.terrain != now.terrain;
  }

  /// Numbers the new rooms, nearest first, and letters the new doors. Returns how many rooms were
  /// new.
  int finish() {
    if (!unnumbered_.empty()) number_rooms();
    for (const RoomId id : touched_) {
      KnownRoom& room = room_of(id);
      world_.work.spend(room.doors.size(), Work::cell_scanned);
      letter_doors(*world_.content, known_, room, changed_.grown(1));
    }
    return count_of(unnumbered_);
  }

 private:
  /// A room's nearest new cell: how far, which way, and how many cells came before it.
  using Rank = std::tuple<int, Direction, int>;

  void record(Point cell, KnownCell now, bool numbers_room) {
    known_.cells[cell] = now;
    known_.bounds.include(cell);
    changed_.include(cell);
    ++known_.revision;
    if (now.room != no_room) {
      KnownRoom& room = room_of(now.room);
      room.bounds.include(cell);
      if (numbers_room && room.number == 0) note_unnumbered(room.id, cell);
    }
    for (const Point near : {cell, cell + Direction::north, cell + Direction::east,
                             cell + Direction::south, cell + Direction::west}) {
      const RoomId room = known_.cells.at(near).room;
      if (room != no_room && room_of(room).entered) add_once(touched_, room);
    }
  }

  KnownRoom& room_of(RoomId id) {
    if (last_room_ == nullptr || last_room_->id != id) last_room_ = &known_.rooms[id];
    last_room_->id = id;
    return *last_room_;
  }

  void note_unnumbered(RoomId room, Point cell) {
    const Point hero = world_.hero.at;
    const Rank rank{distance(hero, cell), arc(hero, cell), known_.revision};
    Rank& best = unnumbered_.try_emplace(room, rank).first->second;
    best = std::min(best, rank);
  }

  void number_rooms() {
    world_.work.spend(known_.rooms.size(), Work::record_scanned);
    auto last = static_cast<int>(std::ranges::count_if(
        known_.rooms, [](const auto& entry) { return entry.second.number > 0; }));
    std::map<Rank, RoomId> nearest_first;
    for (const auto& [room, rank] : unnumbered_) nearest_first[rank] = room;
    for (const auto& entry : nearest_first) room_of(entry.second).number = ++last;
  }

  const World& world_;
  const FloorMap& map_;
  KnownFloor& known_;
  Rect changed_;
  KnownRoom* last_room_ = nullptr;
  std::map<RoomId, Rank> unnumbered_;
  std::vector<RoomId> touched_;
};

constexpr int widest_way = 12;

/// Where a cavern is divided, a way out is several cells wide, and has one letter for them all.
bool widens_a_door(const Content& content, const KnownFloor& known, RoomId room, Point start,
                   const std::set<Point>& listed) {
  const auto is_open = [&](Point cell) {
    const TerrainKind& terrain = content.terrains[known.cells.at(cell).terrain];
    return !terrain.solid && !terrain.is_door();
  };
  const auto is_threshold = [&](Point cell) {
    return is_open(cell) && known.cells.at(cell).room == no_room &&
           std::ranges::any_of(
               cardinals, [&](Direction side) { return known.cells.at(cell + side).room == room; });
  };
  std::vector<Point> way{start};
  for (size_t next = 0; next < way.size() && count_of(way) <= widest_way && is_open(start);
       ++next) {
    for (const Direction step : compass) {
      const Point from = way[next];
      const bool parted =
          is_diagonal(step) && std::ranges::any_of(std::array{-1, 1}, [&](int side) {
            const Point between = from + turned(step, side);
            return known.cells.at(between).known() && !is_open(between);
          });
      if (parted || !is_threshold(from + step)) continue;
      if (listed.contains(from + step)) return true;
      add_once(way, from + step);
    }
  }
  return false;
}

}  // namespace

void learn_terrain(const World& world, const Sightlines& sight, KnownFloor& known,
                   std::vector<Point>& stairs) {
  Mapper mapper(world, known);
  const auto learn = [&](Point cell, KnownCell::Sense sense) {
    if (mapper.learn(cell, sense, sense == KnownCell::Sense::seen) &&
        terrain_at(world, cell).stairs != Stairs::none)
      stairs.push_back(cell);
  };
  const FloorMap& map = world.floor().map;
  const bool is_unchanged = known.surveyed_at == std::pair(map.revision, known.revision);
  Sightlines fresh = is_unchanged ? sight.without(known.surveyed) : sight;
  if (sight.reaches(sight.origin())) fresh.mark(sight.origin());
  fresh.each([&](Point cell) {
    learn(cell, KnownCell::Sense::seen);
    if (sight.surrounds(cell) ||
        (world.content->terrains[map.terrain.at(cell)].opaque && cell != sight.origin()))
      return;
    for (const Direction side : cardinals) {
      if (!sight.reaches(cell + side)) learn(cell + side, KnownCell::Sense::learned);
    }
  });
  mapper.finish();
  known.surveyed = sight;
  known.surveyed_at = {map.revision, known.revision};
}

int learn_whole_floor(const World& world, KnownFloor& known) {
  Mapper mapper(world, known);
  world.work.spend(known.cells.bounds().area(), Work::cell_routed);
  for (const Point cell : known.cells.bounds()) {
    const auto is_open = [&](Point near) {
      return apparent_terrain(world, near) != terrain_id::rock;
    };
    if (!is_open(cell) &&
        std::ranges::none_of(compass, [&](Direction way) { return is_open(cell + way); }))
      continue;
    // A room that was learned but never seen has no number yet, so it is learned over again.
    if (known.cells.at(cell).sense == KnownCell::Sense::learned)
      known.cells[cell].sense = KnownCell::Sense::unknown;
    mapper.learn(cell, KnownCell::Sense::learned, true);
  }
  return mapper.finish();
}

void letter_doors(const Content& content, const KnownFloor& known, KnownRoom& room,
                  std::optional<Rect> near) {
  const Rect area = near ? near->within(room.bounds) : room.bounds;
  std::set<Point> listed;
  for (const Doorway& door : room.doors) {
    if (area.grown(widest_way).holds(door.at)) listed.insert(door.at);
  }
  std::vector<Doorway> found;
  for (const Point cell : area) {
    const KnownCell inner = known.cells.at(cell);
    if (inner.room != room.id || content.terrains[inner.terrain].is_wall()) continue;
    for (const Direction wall : cardinals) {
      const KnownCell beyond = known.cells.at(cell + wall);
      if (!beyond.known() || beyond.room != no_room) continue;
      const TerrainKind& terrain = content.terrains[beyond.terrain];
      if ((terrain.is_door() || !terrain.is_wall()) && !listed.contains(cell + wall) &&
          !widens_a_door(content, known, room.id, cell + wall, listed)) {
        listed.insert(cell + wall);
        found.push_back({cell + wall, wall});
      }
    }
  }
  sort_clockwise(found, room.bounds);
  room.doors.insert(room.doors.end(), found.begin(), found.end());
}

void join_up_way(const World& world, KnownFloor& known, RoomId room) {
  const FloorMap& map = world.floor().map;
  const auto way = std::ranges::find(map.ways, room, &Way::room);
  if (way == map.ways.end() ||
      !std::ranges::all_of(way->mouths, [&](Point door) { return known.cells.at(door).known(); }))
    return;
  const Mask ground = ground_of(map, *way);
  for (const Point cell : ground.bounds()) {
    if (ground.at(cell) == 0 || map.rooms.at(cell) != no_room) continue;
    for (const Point near : Rect::around(cell, 1)) {
      if (map.rooms.at(near) != no_room) continue;
      known.cells[near] = {apparent_terrain(world, near), KnownCell::Sense::seen};
      known.bounds.include(near);
    }
  }
  ++known.revision;
}

}  // namespace earshot
