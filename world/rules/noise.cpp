#include "world/rules/noise.hpp"

#include "world/rules/attitude.hpp"
#include "world/rules/queries.hpp"

namespace earshot {
namespace {

constexpr int door_muffling = 3;
constexpr int search_patience = 25;
constexpr int loudest_noise = 40;

}  // namespace

Router spread_sound(const World& world, Point from, int loudness) {
  Router sound(Rect::around(from, loudness), world.work);
  sound.spread(from, loudness, [&](Point cell) {
    const TerrainKind& terrain = terrain_at(world, cell);
    const bool clear = !terrain.solid || !terrain.opaque;
    const bool door = terrain.is_door() && !world.floor().map.marked(cell, FloorMap::hidden);
    return Footing{clear || door, clear, clear ? 0 : door_muffling};
  });
  return sound;
}

void make_noise(Scene& scene, Point at, int loudness, const std::string& text) {
  World& world = scene.world;
  loudness = std::min(loudness, loudest_noise);
  if (!text.empty()) scene.emit(Noise{at, loudness, text});
  std::optional<Router> sound;
  world.work.spend(world.floor().monsters.size(), Work::record_scanned);
  for (Creature& monster : world.floor().monsters) {
    const bool deaf =
        monster.behaves(Behavior::still) || !are_enemies(monster, world.hero) || monster.lurking;
    if (deaf || monster.mood == Mood::hunting || monster.at == at ||
        distance(monster.at, at) > loudness)
      continue;
    if (!sound) sound = spread_sound(world, at, loudness);
    const auto steps = sound->moves_to(monster.at);
    if (!steps) continue;
    if (monster.mood == Mood::asleep) {
      constexpr int waking_chance_per_step = 12;
      if (!world.random.percent(waking_chance_per_step * (loudness - *steps))) continue;
      scene.emit(Deed{.kind = DeedKind::woke, .who = Actor::of(monster)});
    }
    monster.mood = Mood::searching;
    monster.goal = at;
    monster.patience = search_patience;
  }
}

}  // namespace earshot
