// Turns a bare layout into a floor, as a list of passes.

#include <span>

#include "world/map/generator.hpp"
#include "world/rules/generation/encounters.hpp"
#include "world/rules/generation/floor_maker.hpp"
#include "world/rules/generation/furnishing.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// Named rooms are dealt floor by floor from one stream, so that none comes twice in a game.
std::vector<const RoomKind*> deal_named_rooms(const World& world) {
  constexpr int most_on_a_floor = 4;
  Random random = Random::stream(world.seed, UINT32_MAX - 1);
  std::vector<const RoomKind*> used;
  size_t first_here = 0;
  for (const FloorPlan& floor : std::span(world.plan).first(static_cast<size_t>(world.floor_id))) {
    first_here = used.size();
    const int wanted = floor.kind->recipe.named_rooms.roll(random);
    for (int dealt = 0; dealt < std::min(wanted, most_on_a_floor); ++dealt) {
      const RoomKind* room = random.weighted(world.content->rooms.all(), [&](const RoomKind& kind) {
        return contains(used, &kind) ? 0 : kind.habitat.weight_at(floor.difficulty);
      });
      if (room != nullptr) used.push_back(room);
    }
  }
  used.erase(used.begin(), used.begin() + static_cast<std::ptrdiff_t>(first_here));
  return used;
}

class FloorBuilder {
 public:
  FloorBuilder(World& world, Random& random, const std::vector<const RoomKind*>& named)
      : world_(world),
        random_(random),
        kind_(world.floor_kind()),
        kinds_(named),
        furnisher_(world, random, true) {}

  /// False if the dice gave a floor that will not do.
  bool build(bool plain) {
    if (!lay_out(plain)) return false;
    hang_doors();
    survey_rooms(world_);
    if (!choose_start()) return false;
    dress_named_rooms();
    if (!all_doors_reached() || !place_stairs()) return false;
    lay_hazards();
    put_out_lights();
    stock_rooms();
    stock_ways();
    return true;
  }

 private:
  FloorMap& map() { return world_.floor().map; }
  const RoomKind* room_of(const RoomSite& site) const {
    return site.stamp ? kinds_[*site.stamp] : nullptr;
  }
  bool is_sealed(const RoomSite& site) const {
    return room_of(site) != nullptr && !room_of(site)->door.empty();
  }
  bool is_fork() const { return kind_.recipe.ways > 0; }
  size_t landing() const { return static_cast<size_t>(kind_.recipe.ways) + 1; }
  bool is_a_way(const RoomSite& site) const { return site.stamp > 0 && site.stamp < landing(); }

  Stamp stamp_of(const RoomKind& room) {
    if (!room.drawing)
      return {shape_room(room.shape, room.width, room.height, random_), !room.door.empty()};
    Stamp stamp{world_.content->terrain_of(*room.drawing), !room.door.empty()};
    for (auto& cell : stamp.cells.cells()) cell = std::min(cell, Stamp::no_entry);
    static_assert(Stamp::ground == terrain_id::ground);
    return stamp;
  }

  /// A named room is a way, or with a door of its own lies beyond the landing, if no lair does.
  std::vector<Stamp> stamp_fork(bool plain) {
    const std::vector<const RoomKind*> named = std::exchange(kinds_, {});
    kinds_.resize(landing() + (kind_.recipe.lair.empty() ? 1 : 2));
    size_t way = 1;
    for (const RoomKind* room : named) {
      if (room->door.empty() && way < landing()) kinds_[way++] = room;
      if (!room->door.empty() && kinds_.size() == landing() + 1) kinds_.push_back(room);
    }
    std::vector<Stamp> stamps;
    for (const RoomKind* room : kinds_) {
      const bool is_bare = stamps.empty() || stamps.size() == landing();
      const auto weights =
          std::span(kind_.recipe.shapes).first(static_cast<size_t>(RoomShape::plain));
      const int* drawn = random_.weighted(weights, [](int weight) { return weight; });
      const RoomShape shape = is_bare || plain || drawn == nullptr
                                  ? RoomShape::rectangle
                                  : static_cast<RoomShape>(drawn - weights.data());
      const int width = is_bare ? random_.between(4, 5) : random_.between(7, 9);
      const int height = is_bare ? random_.between(3, 4) : random_.between(6, 8);
      stamps.push_back(room != nullptr ? stamp_of(*room)
                                       : Stamp{shape_room(shape, width, height, random_)});
    }
    return stamps;
  }

  bool lay_out(bool plain) {
    LayoutRequest request{
        .rooms = random_.between(kind_.recipe.fewest_rooms, kind_.recipe.most_rooms),
        .ways = kind_.recipe.ways};
    if (!plain) request.shape_weights = kind_.recipe.shapes;
    if (is_fork()) {
      request.stamps = stamp_fork(plain);
    } else {
      for (const RoomKind* room : kinds_) request.stamps.push_back(stamp_of(*room));
    }
    auto layout = generate_layout(request, random_);
    if (!layout) return false;
    layout_ = std::move(*layout);
    reset_floor(world_, layout_.dug.width(), layout_.dug.height());
    map().terrain = layout_.dug;
    for (const RoomSite& site : layout_.sites) {
      if (room_of(site) != nullptr && room_of(site)->drawing)
        furnisher_.paint(*room_of(site)->drawing, site.bounds.corner());
    }
    return true;
  }

  void hang_doors() {
    constexpr std::array<std::pair<TerrainId, int>, 4> usual{{{terrain_id::closed_door, 40},
                                                              {terrain_id::ground, 35},
                                                              {terrain_id::open_door, 15},
                                                              {terrain_id::broken_door, 10}}};
    for (const RoomSite& site : layout_.sites) {
      for (const Point door : site.doors) {
        TerrainId terrain =
            random_.weighted(usual, [](const auto& choice) { return choice.second; })->first;
        if (contains(layout_.spare_doors, door) && random_.percent(kind_.recipe.secret_doors))
          terrain = terrain_id::secret_door;
        // Whatever waits on a fork is behind a door, so that it is heard before it is met.
        if (is_fork())
          terrain = site.stamp == 0 || site.stamp == landing() ? terrain_id::ground
                                                               : terrain_id::closed_door;
        if (is_sealed(site)) terrain = world_.content->terrain_named(room_of(site)->door);
        furnisher_.set_terrain(door, terrain);
      }
    }
  }

  bool choose_start() {
    const auto site = is_fork() ? layout_.sites.begin()
                                : std::ranges::find_if(layout_.sites, &RoomSite::plain_rectangle);
    if (site == layout_.sites.end()) return false;
    start_site_ = &*site;
    const std::vector<Point> cells = furnisher_.free_cells(site->bounds);
    if (cells.empty()) return false;
    world_.hero.at = map().start = cells.back();
    return true;
  }

  void dress_named_rooms() {
    for (const RoomSite& site : layout_.sites) {
      if (room_of(site) == nullptr) continue;
      name_room(map(), site.bounds, *room_of(site));
      furnisher_.furnish(room_of(site)->contents, site.bounds, true);
    }
  }

  /// Every room must be reached with no key, search or harm; a vault, as far as its door.
  bool all_doors_reached() {
    reached_ = easily_reached(*world_.content, map());
    return std::ranges::all_of(layout_.sites, [&](const RoomSite& site) {
      return std::ranges::all_of(site.doors, [&](Point door) {
        const auto sides = std::ranges::count_if(
            cardinals, [&](Direction side) { return reached_.at(door + side) != 0; });
        return sides >= (is_sealed(site) ? 1 : 2);
      });
    });
  }

  bool place_stairs() {
    Router router(map().terrain.bounds());
    router.spread(map().start, INT32_MAX, [&](Point cell) {
      return Footing{reached_.at(cell) != 0, reached_.at(cell) != 0};
    });
    int farthest = 0;
    for (const RoomSite& site : layout_.sites) {
      const int moves =
          site.stamp || &site == start_site_ ? 0 : router.moves_to(site.doors.front()).value_or(0);
      if (moves > farthest) lair_site_ = &site;
      farthest = std::max(farthest, moves);
    }
    if (is_fork()) lair_site_ = &layout_.sites[landing() + (kind_.recipe.lair.empty() ? 0 : 1)];
    const std::vector<Point> cells =
        lair_site_ != nullptr ? furnisher_.free_cells(lair_site_->bounds) : std::vector<Point>{};
    if (cells.empty()) return false;
    const FloorPlan& plan = world_.plan_of(world_.floor_id);
    if (plan.below != no_floor) furnisher_.set_terrain(cells.back(), terrain_id::stairs_down);
    if (plan.above != no_floor) furnisher_.set_terrain(map().start, terrain_id::stairs_up);
    return true;
  }

  /// The free cells of the rooms that are neither named nor the first. On a fork, of its ways.
  std::vector<Point> ordinary_cells() {
    std::vector<Point> cells;
    for (const RoomSite& site : layout_.sites) {
      if (is_fork() ? !is_a_way(site) : site.stamp || &site == start_site_) continue;
      const std::vector<Point> more = furnisher_.free_cells(site.bounds);
      cells.insert(cells.end(), more.begin(), more.end());
    }
    random_.shuffle(cells);
    return cells;
  }

  void lay_hazards() {
    std::vector<Point> cells = ordinary_cells();
    const auto take_patch = [&](int squared_radius) {
      const Point middle = cells.back();
      std::vector<Point> patch;
      std::erase_if(cells, [&](Point cell) {
        return squared_distance(cell, middle) <= squared_radius && (patch.push_back(cell), true);
      });
      return patch;
    };
    for (const std::string& terrain : kind_.recipe.patches) {
      if (!cells.empty())
        furnisher_.lay_if_harmless(take_patch(random_.between(2, 8)),
                                   world_.content->terrain_named(terrain));
    }
    for (int traps = kind_.recipe.traps.roll(random_); traps > 0 && !cells.empty(); --traps) {
      const TerrainKind* trap =
          random_.weighted(world_.content->terrains.all(), [&](const TerrainKind& kind) {
            return kind.trap ? kind.habitat.weight_at(world_.difficulty()) : 0;
          });
      if (trap != nullptr)
        furnisher_.lay_if_harmless(take_patch(0), world_.content->terrain_named(trap->name));
    }
  }

  void put_out_lights() {
    for (const RoomSite& site : layout_.sites) {
      const bool dark = room_of(site) != nullptr
                            ? room_of(site)->dark
                            : &site != start_site_ && random_.percent(kind_.dark_percent);
      if (dark) furnisher_.darken(site.bounds);
    }
  }

  void stock_ways() {
    Composer composer(world_, random_);
    for (size_t way = 0; way < layout_.mouths.size(); ++way) {
      const RoomSite& site = layout_.sites[way + 1];
      const RoomKind* room = room_of(site);
      RoomId id = no_room;
      for (const Point cell : site.bounds) id = std::max(id, map().rooms.at(cell));
      map().ways.push_back(
          {id, layout_.mouths[way],
           composer.compose(room != nullptr ? room->parts : kind_.recipe.parts, site.bounds)});
    }
  }

  void stock_rooms() {
    Placements promised = kind_.contents;
    for (const RoomSite& site : layout_.sites) {
      const RoomKind* room = room_of(site);
      if (room == nullptr) continue;
      if (room->drawing) furnisher_.stock(*room->drawing, site.bounds.corner());
      furnisher_.furnish(room->contents, site.bounds, false);
      const std::string key = is_sealed(site) ? world_.content->terrains.named(room->door).key : "";
      if (!key.empty()) promised.insert(promised.begin(), {.name = key});
    }
    if (const Placements& gambles = kind_.recipe.gambles; !gambles.empty()) {
      // Floors that share a list go round it, so that none has the last one's.
      const std::uint64_t turn =
          Random::stream(world_.seed, UINT32_MAX - 2).next() % gambles.size();
      promised.push_back(gambles[(turn + static_cast<size_t>(world_.depth())) % gambles.size()]);
    }
    furnisher_.furnish(kind_.recipe.lair, lair_site_->bounds, false);
    // A way may be lost, so nothing that is promised is left to one.
    if (is_fork()) {
      std::vector<Point> cells = furnisher_.free_cells(layout_.sites[landing()].bounds);
      furnisher_.scatter(std::exchange(promised, {}), cells);
    }
    promised.push_back({.name = "any item", .count = kind_.recipe.items});
    promised.insert(promised.end(),
                    static_cast<size_t>(std::clamp(kind_.recipe.monsters.roll(random_), 0, 500)),
                    {.name = "any monster"});
    std::vector<Point> cells = ordinary_cells();
    std::erase_if(cells, [&](Point cell) {
      return distance(cell, map().start) <= sight_range && world_.sightlines().reaches(cell);
    });
    furnisher_.scatter(promised, cells);
  }

  World& world_;
  Random& random_;
  const FloorKind& kind_;
  /// For each stamp. Those of a fork that have no name are null.
  std::vector<const RoomKind*> kinds_;
  Furnisher furnisher_;
  Layout layout_;
  Mask reached_;
  const RoomSite* start_site_ = nullptr;
  const RoomSite* lair_site_ = nullptr;
};

bool starts_quiet(const World& world) {
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  return std::ranges::none_of(world.floor().monsters, [&](const Creature& monster) {
    return world.sightlines().reaches(monster.at) ||
           rooms.at(monster.at) == rooms.at(world.hero.at);
  });
}

}  // namespace

void generate_floor(World& world, Random& random) {
  // Content can ask for a floor that the dice seldom or never give, so each wish lapses in its
  // turn.
  constexpr int tries_with_named_rooms = 150;
  constexpr int tries_with_shapes = 300;
  constexpr int tries_for_quiet = 400;
  std::vector<const RoomKind*> named = deal_named_rooms(world);
  for (int attempt = 0;; ++attempt) {
    if (attempt == tries_with_named_rooms) named.clear();
    if (FloorBuilder(world, random, named).build(attempt >= tries_with_shapes) &&
        (attempt >= tries_for_quiet || starts_quiet(world)))
      return;
  }
}

}  // namespace earshot
