#include "world/rules/actions/clock.hpp"

#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"

namespace earshot {
namespace {

constexpr int turns_between_hunters = 100;
constexpr int longest_stay = 1'000'000'000;

int hunters_due(int overdue) { return overdue < 0 ? 0 : 1 + (overdue / turns_between_hunters); }

}  // namespace

void advance_clock(Scene& scene, int turns) {
  World& world = scene.world;
  const FloorKind& kind = world.floor_kind();
  int& spent = world.floor().turns_spent;
  const int before = spent - kind.clock;
  spent = std::min(spent + turns, longest_stay);
  const int overdue = spent - kind.clock;
  if (kind.clock == 0) return;
  if (before < -clock_warning && overdue >= -clock_warning && overdue < 0)
    scene.emit(
        Deed{.kind = DeedKind::clock_warned, .who = Actor::of(world.hero), .amount = -overdue});
  if (hunters_due(overdue) <= hunters_due(before)) return;
  if (Creature* hunter = spawn_monster(world, world.content->monsters.named(kind.hunter),
                                       world.floor().map.start)) {
    hunter->summoned = true;
    set_hunting(*hunter, world.hero);
    scene.emit(Deed{.kind = DeedKind::clock_struck, .who = Actor::of(world.hero)});
  }
}

}  // namespace earshot
