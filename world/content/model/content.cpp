#include "world/content/model/content.hpp"

#include <ranges>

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

const Trigger* find_trigger(const std::vector<Trigger>& triggers, std::string_view word) {
  const auto found = std::ranges::find_if(
      triggers, [&](const Trigger& trigger) { return contains(trigger.words, word); });
  return found == triggers.end() ? nullptr : &*found;
}

int MonsterKind::hardest() const {
  int most = damage.most();
  for (const Power& power : powers) most = std::max(most, power.most_damage());
  return most;
}

std::optional<int> MonsterKind::price_of(const ItemKind& item) const {
  const auto listed = std::ranges::find(sells, item.name, &Prices::value_type::first);
  return listed == sells.end() ? std::nullopt : std::optional(listed->second);
}

std::optional<int> MonsterKind::offer_for(const ItemKind& item) const {
  if (item.name == currency) return std::nullopt;
  for (const std::string& wanted : {item.name, item.class_name}) {
    const auto listed = std::ranges::find(buys, wanted, &Prices::value_type::first);
    if (listed != buys.end()) return listed->second;
  }
  const int half = price_of(item).value_or(0) / 2;
  return half > 0 ? std::optional(half) : std::nullopt;
}

std::vector<const Placement*> FloorKind::placements() const {
  std::vector<const Placement*> all;
  const auto add = [&](const Placements& some) {
    for (const Placement& placement : some) all.push_back(&placement);
  };
  add(contents);
  add(recipe.lair);
  add(recipe.gambles);
  for (const RoomKind& room : rooms) add(room.contents);
  for (size_t entry = 0; drawing && entry < drawing->legend.size(); ++entry)
    add(drawing->legend[entry]);
  return all;
}

const Tongue& Content::tongue(std::string_view code) const {
  const auto found = std::ranges::find(tongues, code, &Tongue::code);
  return found != tongues.end() && found->is_offered() ? *found : base_tongue();
}

const Tongue* Content::tongue_called(std::string_view words) const {
  const auto found = std::ranges::find_if(tongues, [&](const Tongue& one) {
    return one.is_offered() && (one.code == words || one.vocabulary.lists("language.name", words));
  });
  return found != tongues.end() ? &*found : nullptr;
}

const Tongue& Content::tongue_of(std::string_view text) const {
  const auto found = written_in.empty() ? written_in.end() : written_in.find(text);
  return found != written_in.end() ? tongue(found->second) : base_tongue();
}

Tongue& Content::open_tongue(const std::string& code) {
  const auto found = std::ranges::find(tongues, code, &Tongue::code);
  return found != tongues.end() ? *found : tongues.emplace_back(Tongue{.code = code});
}

const Campaign* Content::campaign_named(std::string_view name) const {
  const auto found =
      std::ranges::find(campaigns, name, [](const Campaign& other) { return other.game->name; });
  return found == campaigns.end() ? nullptr : &*found;
}

std::vector<const FloorKind*> Content::floors_from(const FloorKind& first) const {
  std::vector<const FloorKind*> line;
  for (std::vector waiting{&first}; !waiting.empty();) {
    line.push_back(waiting.back());
    waiting.pop_back();
    for (const FloorKind& floor : std::views::reverse(floors.all())) {
      if (floor.after == line.back()->name && !contains(line, &floor)) waiting.push_back(&floor);
    }
  }
  return line;
}

const RoomKind* Content::room_named(std::string_view name, const FloorKind* floor) const {
  if (floor != nullptr) {
    auto own = std::ranges::find(floor->rooms, name, &RoomKind::name);
    if (own == floor->rooms.end())
      own = std::ranges::find_if(floor->rooms,
                                 [&](const RoomKind& room) { return contains(room.was, name); });
    if (own != floor->rooms.end()) return &*own;
  }
  return rooms.find_saved(name);
}

const Named* Content::noun_named(std::string_view name) const {
  for (const Named* kind :
       std::array<const Named*, 4>{monsters.find_saved(name), items.find_saved(name),
                                   terrains.find_saved(name), classes.find_saved(name)}) {
    if (kind != nullptr) return kind;
  }
  for (const ItemKind& item : items.all()) {
    for (const ThingState& state : item.states) {
      if (!name.empty() && state.naming.name == name) return &state.naming;
    }
  }
  return nullptr;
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

}  // namespace earshot
