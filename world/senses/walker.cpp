#include "world/senses/walker.hpp"

#include "world/rules/minds/gait.hpp"

namespace earshot {
namespace {

/// High enough that any fair way round is taken first.
constexpr int obstacle_toll = 40;
constexpr int long_flight = 15;
/// A crowd is judged by this many of those that are near.
constexpr int most_judged = 24;

bool hinders(const View& view, const TerrainKind& terrain) {
  return std::ranges::any_of(terrain.effects, [&](const Effect& effect) {
    return effect.kind == EffectKind::status &&
           view.content().statuses.named(effect.name).qualities.traits.has(Trait::rooted) &&
           view.is_harmed_by(effect);
  });
}

bool flight_is_ending(const View& view) {
  return std::ranges::any_of(view.hero().conditions, [](const Condition& condition) {
    return condition.kind->qualities.traits.has(Trait::flying) && condition.turns < long_flight;
  });
}

/// The doors that keep in a monster which has been seen: those of a small space that the hero is
/// not in, if it cannot open them or the space has bars.
std::vector<Point> cage_doors_of(const View& view, const Sighting& monster) {
  const Rect area = Rect::around(monster.at, sight_range);
  const KnownFloor& floor = view.floor();
  const auto terrain_at = [&](Point cell) -> const TerrainKind& {
    return view.content().terrains[floor.cells.at(cell).terrain];
  };
  Mask inside(area.width(), area.height());
  std::vector<Point> doors;
  std::vector<Point> bars;
  bool is_open = false;
  flood(monster.at, [&](Point cell) {
    view.work().spend(1, Work::cell_flooded);
    const TerrainKind& terrain = terrain_at(cell);
    if (terrain.opens()) add_once(doors, cell);
    if (terrain.is_wall() && !terrain.opaque) bars.push_back(cell);
    is_open = is_open || (!terrain.solid && (!area.holds(cell) || cell == view.here()));
    if (is_open || terrain.solid || inside.at(cell - area.corner()) != 0) return false;
    inside[cell - area.corner()] = 1;
    return true;
  });
  if (is_open) return {};
  const bool is_barred = std::ranges::any_of(bars, [&](Point bar) {
    return std::ranges::any_of(cardinals, [&](Direction side) {
      return !terrain_at(bar + side).solid && inside.at(bar + side - area.corner()) == 0;
    });
  });
  const Gait gait(*monster.kind, {}, no_room, no_room);
  std::erase_if(doors, [&](Point door) {
    return !is_barred && gait.opens_doors && terrain_at(door).key.empty();
  });
  return doors;
}

std::vector<std::pair<Point, const Sighting*>> cages(const View& view) {
  std::vector<std::pair<Point, const Sighting*>> found;
  int judged = 0;
  for (const Sighting& monster : view.floor().monsters) {
    if (!monster.hostile || !monster.by_eye || distance(monster.at, view.here()) <= 1) continue;
    if (++judged > most_judged) break;
    for (const Point door : cage_doors_of(view, monster)) found.emplace_back(door, &monster);
  }
  return found;
}

}  // namespace

const TerrainKind* hazard_at(const View& view, Point cell) {
  return hazard_at(view, cell, view.hero());
}

const TerrainKind* hazard_at(const View& view, Point cell, const Creature& hero) {
  for (const TerrainKind* kind : {&view.terrain(cell), view.cloud(cell)}) {
    if (kind != nullptr && view.would_harm(*kind, hero)) return kind;
  }
  return nullptr;
}

const TerrainKind* hazard_underfoot(const View& view) {
  const TerrainKind* hazard = view.swallowed() ? nullptr : hazard_at(view, view.here());
  return hazard != nullptr && !hazard->trap ? hazard : nullptr;
}

const Sighting* caged_behind(const View& view, Point door) {
  if (!view.terrain(door).opens()) return nullptr;
  for (const auto& [cell, monster] : cages(view)) {
    if (cell == door) return monster;
  }
  return nullptr;
}

std::optional<Point> nearest_cage_door(const View& view) {
  const auto all = cages(view);
  const auto nearest = std::ranges::min_element(
      all, {}, [&](const auto& cage) { return distance(cage.first, view.here()); });
  return nearest != all.end() ? std::optional(nearest->first) : std::nullopt;
}

const KnownRoom* avoided_room_at(const View& view, Point cell) {
  const KnownRoom* room = view.room_at(cell);
  return room != nullptr && room->avoided && room != view.room() ? room : nullptr;
}

Walker::Walker(const View& view) : floor_(view.floor()), content_(view.content()) {
  judge_terrain(view);
  judge_monsters(view);
  for (const Cloud& cloud : view.knowledge().clouds) {
    if (view.would_harm(*cloud.kind, view.hero())) tolls_.emplace_back(cloud.at, obstacle_toll);
  }
  std::ranges::sort(tolls_);
  view.work().spend(floor_.rooms.size(), Work::record_scanned);
  for (const auto& [id, room] : floor_.rooms) {
    if (room.avoided && &room != view.room()) keep_out_of(id);
  }
}

void Walker::judge_terrain(const View& view) {
  const bool flying = view.has(Trait::flying);
  const bool over_danger = view.terrain(view.here()).danger != Danger::none;
  for (const TerrainKind& terrain : content_.terrains.all()) {
    Footing footing{!terrain.is_wall() && (terrain.key.empty() || view.carries(terrain.key)),
                    !terrain.solid, terrain.solid ? 1 : 0};
    // A cobweb is no bar, but is worth a few steps to avoid.
    if (!terrain.cloud && !flying && hinders(view, terrain)) footing.toll = 2;
    if (!terrain.cloud && terrain.danger != Danger::none) {
      footing.enterable = footing.enterable && !view.would_harm(terrain, view.hero()) &&
                          (over_danger || !flight_is_ending(view));
      footing.toll = 2;
      if (flying && !over_danger) flown_over_.push_back(static_cast<TerrainId>(by_terrain_.size()));
    }
    by_terrain_.push_back(footing);
  }
}

void Walker::judge_monsters(const View& view) {
  // By the steps to a sleeper, since footsteps wake it the more surely the nearer they are.
  constexpr std::array berth{obstacle_toll, 12, 3};
  int sleepers = 0;
  for (const Sighting& monster : floor_.monsters) {
    if (!monster.hostile) continue;
    // To forget a guard on turning away from it would be to turn back, again and again.
    const bool is_at_its_post =
        monster.kind->behavior.has(Behavior::guard) && !view.sees(monster.at);
    if (monster.mood == Mood::asleep && ++sleepers <= most_judged) {
      for (const Point cell : Rect::around(monster.at, count_of(berth) - 1))
        tolls_.emplace_back(cell, berth.at(static_cast<size_t>(distance(cell, monster.at))));
    } else if ((monster.in_view || is_at_its_post) &&
               !monster.kind->behavior.has(Behavior::ceiling)) {
      tolls_.emplace_back(monster.at, obstacle_toll);
    }
  }
  for (const auto& cage : cages(view)) add_once(cage_doors_, cage.first);
}

Walker& Walker::keep_to_ground() {
  for (const TerrainId terrain : flown_over_) by_terrain_[terrain].enterable = false;
  return *this;
}

Walker& Walker::keep_out_of(RoomId room) {
  if (room != no_room) avoided_.insert(std::ranges::lower_bound(avoided_, room), room);
  return *this;
}

Walker& Walker::stop_at_nothing() {
  stops_at_nothing_ = true;
  for (size_t id = 0; id < by_terrain_.size(); ++id) {
    const TerrainKind& terrain = content_.terrains[id];
    if (!by_terrain_[id].enterable && (!terrain.is_wall() || terrain.is_door() || terrain.scripted))
      by_terrain_[id] = {true, by_terrain_[id].open, obstacle_toll};
  }
  return *this;
}

Footing Walker::operator()(Point cell) const {
  const KnownCell known = floor_.cells.at(cell);
  Footing footing = by_terrain_[known.terrain];
  if (!footing.enterable) return footing;
  if ((!footing.open && contains(cage_doors_, cell)) ||
      (!avoided_.empty() && std::ranges::binary_search(avoided_, known.room)))
    return {stops_at_nothing_, footing.open, obstacle_toll};
  for (auto toll = std::ranges::lower_bound(tolls_, std::pair(cell, 0));
       toll != tolls_.end() && toll->first == cell; ++toll)
    footing.toll += toll->second;
  return footing;
}

}  // namespace earshot
