// What those do who were posted somewhere, and how word of an intruder spreads among them.

#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/mind.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/state/perception.hpp"

namespace earshot {

bool Mind::cry_out() {
  if (!thoughtful || traits.has(Trait::mute)) return false;
  tell(DeedKind::shouted);
  make_outcry(scene, me.at);
  // It goes on beyond earshot, from post to post: sleepers get up, and patrols turn this way.
  bool has_spread = false;
  for (Creature& other : world.floor().monsters) {
    if (other.duty == Duty::none || !other.alive() || attitude(me, other) != Attitude::friendly)
      continue;
    const bool turns = other.duty == Duty::patrol && other.mood == Mood::idle;
    has_spread = has_spread || turns || other.mood == Mood::asleep;
    if (turns) other.beat = me.at;
    if (other.mood == Mood::asleep) other.mood = Mood::idle;
  }
  if (has_spread) scene.tell(DeedKind::alarm_spread, world.hero);
  return true;
}

bool Mind::find_body() {
  constexpr int plain_to_see = 4;
  if (me.duty == Duty::none || traits.has(Trait::mindless) || traits.has(Trait::calm)) return false;
  std::vector<Point>& bodies = world.floor().bodies;
  const auto is_found = [&](Point body) {
    return distance(body, me.at) <= plain_to_see && perceives(world, me, body);
  };
  const auto found = std::ranges::find_if(bodies, is_found);
  if (found == bodies.end()) return false;
  set_searching(me, *found);
  std::erase_if(bodies, is_found);
  tell(DeedKind::found_body);
  cry_out();
  return true;
}

void Mind::do_duty() {
  if (me.duty != Duty::patrol) {
    legs.step_toward(me.home);
  } else if (!legs.step_toward(me.beat)) {
    std::swap(me.home, me.beat);
  }
}

}  // namespace earshot
