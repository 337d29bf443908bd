#include "world/content/content.hpp"

namespace earshot {

int Effect::most_damage() const {
  const bool harms = kind == EffectKind::damage || kind == EffectKind::drain;
  return harms && !on_source ? amount.most() : 0;
}

int Power::most_damage() const {
  int most = 0;
  for (const Effect& effect : effects) most += effect.most_damage();
  return most;
}

const RoomKind* Content::room_named(std::string_view name, const FloorKind* floor) const {
  if (floor != nullptr) {
    const auto own = std::ranges::find(floor->rooms, name, &RoomKind::name);
    if (own != floor->rooms.end()) return &*own;
  }
  return rooms.find(name);
}

Placed Content::what_is(std::string_view name) const {
  Placed what = Placed::nothing;
  Origin latest;
  const auto consider = [&](const Definition* definition, Placed kind) {
    if (definition == nullptr || (what != Placed::nothing && definition->origin < latest)) return;
    what = kind;
    latest = definition->origin;
  };
  consider(terrains.find(name), Placed::terrain);
  consider(items.find(name), Placed::item);
  consider(monsters.find(name), Placed::monster);
  if (what != Placed::nothing || !name.starts_with("any ")) return what;
  if (name == "any monster") return Placed::any_monster;
  return name == "any item" || classes.find(name.substr(4)) != nullptr ? Placed::any_item
                                                                       : Placed::nothing;
}

Grid<TerrainId> Content::terrain_of(const Drawing& drawing) const {
  std::vector<TerrainId> palette;
  for (const Placements& entry : drawing.legend) {
    palette.push_back(terrain_id::ground);
    for (const Placement& placement : entry) {
      if (what_is(placement.name) == Placed::terrain)
        palette.back() = terrain_named(placement.name);
    }
  }
  palette[0] = terrain_id::rock;
  Grid<TerrainId> terrain = drawing.cells;
  for (TerrainId& cell : terrain.cells()) cell = palette[cell];
  return terrain;
}

Strings Content::pack_names() const {
  Strings names;
  for (const Source& source : sources) {
    if (!contains(names, source.pack)) names.push_back(source.pack);
  }
  return names;
}

}  // namespace earshot
