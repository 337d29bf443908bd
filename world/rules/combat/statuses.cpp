#include "world/rules/combat/statuses.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

void give_status(Scene& scene, Creature& target, const StatusKind& status, int turns) {
  if (!target.alive() || turns <= 0) return;
  if (resists(scene.world, target, status.name)) return scene.tell(DeedKind::resisted, target);
  const auto held = std::ranges::find(target.conditions, &status, &Condition::kind);
  if (held == target.conditions.end()) {
    // Told first, since the status may be one that hides its bearer.
    scene.emit(StatusChange{Actor::of(target), &status, StatusChange::Kind::began});
    target.conditions.push_back({&status, turns});
  } else if (!status.qualities.traits.has(Trait::helpless)) {
    // Helplessness is never prolonged, so no one is held until dead.
    held->turns = std::max(held->turns, turns);
  }
}

void leave_reeling(Scene& scene, Creature& creature) {
  constexpr int turns = 2;
  if (const StatusKind* reeling = scene.world.content->statuses.find("reeling"))
    give_status(scene, creature, *reeling, turns);
}

void end_status(Scene& scene, Creature& target, const StatusKind& status) {
  if (std::erase_if(target.conditions,
                    [&](const Condition& condition) { return condition.kind == &status; }) > 0) {
    scene.emit(StatusChange{Actor::of(target), &status, StatusChange::Kind::ended});
  }
}

void run_statuses(Scene& scene, Creature& creature) {
  for (const Condition& condition : std::vector(creature.conditions)) {
    const StatusKind& status = *condition.kind;
    apply_effects(scene, status.effects, nullptr, creature, {Cause::Kind::status, status.name});
    if (!creature.alive()) return;
    scene.run_hook({.definition = &status, .creature = creature.id, .family = "status"},
                   Hook::on_turn);
    const auto held = std::ranges::find(creature.conditions, &status, &Condition::kind);
    if (held == creature.conditions.end()) continue;
    constexpr int warning_turns = 5;
    const bool holds_up = status.qualities.traits.has(Trait::flying);
    // Flight never gives out over something deadly.
    if (holds_up && held->turns <= 1 &&
        terrain_at(scene.world, creature.at).danger == Danger::deadly)
      continue;
    if (--held->turns <= 0) {
      end_status(scene, creature, status);
    } else if (holds_up && held->turns == warning_turns && creature.is_of_the_party()) {
      scene.emit(StatusChange{Actor::of(creature), &status, StatusChange::Kind::fading});
    }
  }
}

}  // namespace earshot
