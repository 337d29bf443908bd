#include "world/rules/combat/experience.hpp"

#include "world/rules/actions/abilities.hpp"

namespace earshot {

void gain_experience(Scene& scene, int amount) {
  constexpr int most_experience = 1'000'000'000;
  World& world = scene.world;
  if (world.ending) return;
  world.experience = std::min(world.experience + amount, most_experience);
  const std::vector<int>& levels = world.game->levels;
  while (world.level <= count_of(levels) &&
         world.experience >= levels[static_cast<size_t>(world.level) - 1]) {
    ++world.level;
    world.hero.max_health += world.game->level_health;
    world.hero.health += world.game->level_health;
    scene.emit(
        Deed{.kind = DeedKind::leveled, .who = Actor::of(world.hero), .amount = world.level});
    for (Creature& monster : world.floor().monsters) {
      if (!monster.is_companion() || !monster.alive()) continue;
      monster.max_health += world.game->level_health;
      monster.health += world.game->level_health;
      ++monster.might;
      scene.tell(DeedKind::strengthened, monster);
    }
    if (!abilities_on_offer(world).empty()) scene.tell(DeedKind::offered, world.hero);
  }
}

}  // namespace earshot
