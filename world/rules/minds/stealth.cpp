#include "world/rules/minds/stealth.hpp"

#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

bool hunts_hero(const Creature& monster) {
  return monster.alive() && monster.mood == Mood::hunting && monster.target == hero_id;
}

int chance_when_hidden(const Vigil& vigil) {
  if (vigil.mood == Mood::asleep) return 0;
  const int chance = (vigil.steps <= 1 ? 35 : 5 - vigil.steps) - (2 * vigil.stealth);
  return std::max(1, chance) * (vigil.alert ? 3 : 1);
}

int chance_when_sneaking(const Vigil& vigil) {
  if (vigil.mood == Mood::asleep) return std::max(1, 3 - (vigil.stealth / 2) - vigil.steps);
  const int wariness = (vigil.alert ? 30 : 0) + (vigil.mood == Mood::searching ? 8 : 0);
  return std::max(1,
                  11 + wariness - vigil.stealth - (2 * vigil.steps) - (vigil.in_the_dark ? 6 : 0));
}

}  // namespace

int notice_chance(const Vigil& vigil) {
  if (vigil.posture == Posture::hidden) return std::min(100, chance_when_hidden(vigil));
  if (vigil.posture == Posture::sneaking) return std::min(100, chance_when_sneaking(vigil));
  if (vigil.mood == Mood::asleep)
    return std::max(1, (10 * vigil.footfall) - (2 * vigil.steps) - (2 * vigil.stealth));
  if (vigil.alert || vigil.mood == Mood::searching) return 100;
  return std::max(5, 80 + (10 * vigil.footfall) - (vigil.stealth * (2 + vigil.steps)) -
                         (vigil.in_the_dark ? 8 * vigil.steps : 0));
}

int turns_to_sneak(Flags<Trait> traits) { return traits.has(Trait::prowling) ? 1 : 2; }

bool is_off_guard(const World& world, const Creature& monster) {
  const bool is_entranced =
      std::ranges::any_of(monster.conditions, &StatusKind::is_a_trance, &Condition::kind);
  return !monster.is_hero() && !monster.is_companion() && !monster.behaves(Behavior::still) &&
         (is_entranced || !hunts_hero(monster)) && !world.swallowed;
}

bool is_watched(const World& world) {
  return std::ranges::any_of(world.floor().monsters, [&](const Creature& monster) {
    return hunts_hero(monster) && perceives(world, monster, world.hero);
  });
}

void go_to_ground(Scene& scene) {
  World& world = scene.world;
  world.hero.posture = Posture::hidden;
  for (Creature& monster : world.floor().monsters) {
    if (hunts_hero(monster) && !perceives(world, monster, world.hero))
      set_searching(monster, world.hero.at);
  }
  scene.emit(Deed{.kind = DeedKind::hid, .who = Actor::of(world.hero)});
}

int Doer::operator()(const action::Hide& /*hide*/) {
  if (!me.is_hero() || swallowed()) return refuse();
  if (is_watched(world)) return refuse(DeedKind::watched);
  go_to_ground(scene);
  react(scene, me, Occasion::hide);
  return 1;
}

}  // namespace earshot
