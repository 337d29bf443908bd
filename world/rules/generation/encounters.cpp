#include "world/rules/generation/encounters.hpp"

namespace earshot {

const Encounter* Composer::draw(const std::string& part) {
  const auto among = [&](const std::vector<const Encounter*>& barred) {
    return random_.weighted(world_.content->encounters.all(), [&](const Encounter& one) {
      return one.part == part && !contains(barred, &one)
                 ? one.habitat.weight_at(world_.difficulty())
                 : 0;
    });
  };
  const Encounter* fresh = among(used_);
  return used_.emplace_back(fresh != nullptr ? fresh : among({}));
}

/// As one patch, about the middle of the room.
void Composer::lay_ground(const Placement& placement, Rect room) {
  std::vector<Point> cells = furnisher_.free_cells(room);
  if (cells.empty() || !random_.percent(placement.chance)) return;
  const Point middle = room.center() + random_.pick(compass);
  std::ranges::stable_sort(cells, {}, [&](Point cell) { return squared_distance(cell, middle); });
  const int wanted = placement.count ? placement.count->roll(random_) : 1;
  cells.resize(static_cast<size_t>(std::clamp(wanted, 0, count_of(cells) / 2)));
  for (const Point cell : cells)
    furnisher_.lay_if_harmless({cell}, world_.content->terrain_named(placement.name));
}

Strings Composer::compose(const Strings& parts, Rect room) {
  Strings names;
  Placements standing;
  Placements ground;
  for (const std::string& part : parts) {
    const Encounter* encounter = draw(part);
    if (encounter == nullptr) continue;
    names.push_back(encounter->name);
    if (encounter->dark) furnisher_.darken(room);
    for (const Placement& placement : encounter->contents) {
      const bool is_ground = world_.content->what_is(placement.name) == Placed::terrain;
      (is_ground ? ground : standing).push_back(placement);
    }
  }
  // Away from the walls, so that no one is within reach of a door that is eased open.
  furnisher_.furnish(standing, room.grown(-1), false);
  // Afterward, or it could leave them no place to stand.
  for (const Placement& placement : ground) lay_ground(placement, room);
  for (Creature& monster : world_.floor().monsters) {
    if (room.holds(monster.at) && monster.duty == Duty::none) monster.duty = Duty::post;
  }
  return names;
}

}  // namespace earshot
