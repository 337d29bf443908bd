#include "world/rules/minds/stealth.hpp"

#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

int chance_when_hidden(const Vigil& vigil) {
  if (vigil.mood == Mood::asleep) return 0;
  const int chance = (vigil.steps <= 1 ? 35 : 5 - vigil.steps) - (2 * vigil.stealth);
  return std::max(0, chance) * (vigil.alert ? 3 : 1);
}

int chance_when_sneaking(const Vigil& vigil) {
  if (vigil.mood == Mood::asleep) return std::max(0, 5 - vigil.stealth - vigil.steps);
  const int wariness = (vigil.alert ? 8 : 0) + (vigil.mood == Mood::searching ? 12 : 0);
  // Quiet feet are half the help against one who is looking out.
  const int quietness = vigil.stealth * (wariness > 0 && vigil.stealth > 0 ? 1 : 2);
  return std::max(1, 12 + wariness - quietness - (2 * vigil.steps) - (vigil.in_the_dark ? 6 : 0));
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

bool is_stealthy(const Creature& creature) {
  return creature.posture == Posture::sneaking || creature.posture == Posture::hidden;
}

bool is_entranced(const Creature& creature) {
  return std::ranges::any_of(creature.conditions, &StatusKind::is_a_trance, &Condition::kind);
}

bool is_off_guard(const World& world, const Creature& monster) {
  return !monster.is_of_the_party() && !monster.behaves(Behavior::still) &&
         (is_entranced(monster) || !monster.hunts(world.hero.id)) && !world.swallowed;
}

bool is_watched(const World& world, const Creature& creature) {
  return std::ranges::any_of(world.floor().monsters, [&](const Creature& monster) {
    return monster.hunts(creature.id) && perceives(world, monster, creature);
  });
}

void go_to_ground(Scene& scene, Creature& creature) {
  World& world = scene.world;
  creature.posture = Posture::hidden;
  for (Creature& monster : world.floor().monsters) {
    if (monster.hunts(creature.id) && !perceives(world, monster, creature))
      set_searching(monster, creature.at);
  }
  scene.tell(DeedKind::hid, creature);
}

int Doer::operator()(const action::Hide& /*hide*/) {
  if (swallowed()) return refuse();
  if (is_watched(world, me)) return refuse(DeedKind::watched);
  go_to_ground(scene, me);
  react(scene, me, Occasion::hide);
  return 1;
}

}  // namespace earshot
