#include "world/rules/minds/behaviors.hpp"

#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/mind.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

using Rooms = BehaviorRule::Rooms;

bool wander(Mind& mind) {
  Creature& me = mind.me;
  // One goal is as good as another, so none is worth planning a way round a creature for.
  if (me.at != me.goal && !is_taken(mind.world, me, me.at + step_along(me.at, me.goal)) &&
      mind.legs.step_toward(me.goal))
    return true;
  Random& random = mind.world.random;
  const int x = me.at.x + random.between(-Legs::detour, Legs::detour);
  const Point goal{x, me.at.y + random.between(-Legs::detour, Legs::detour)};
  me.goal = is_safe_for(mind.world, me, goal) ? goal : me.at;
  return true;
}

bool lose_heart(Mind& mind) {
  const bool beaten = mind.me.health * 3 <= mind.me.max_health;
  if (beaten && !mind.me.fleeing) mind.tell(DeedKind::fled);
  mind.me.fleeing = beaten;
  return false;
}

bool keep_off(Mind& mind) {
  constexpr int skirmish_range = 3;
  if (mind.gap() > skirmish_range || !mind.senses_foe()) return false;
  // It gives ground only half of the time, so that it can be caught.
  return (mind.world.random.percent(50) && mind.legs.step_away(mind.foe().at)) || mind.gap() > 1;
}

bool back_off(Mind& mind) {
  if (mind.me.backing_off <= 0) return false;
  --mind.me.backing_off;
  return mind.legs.step_away(mind.foe().at);
}

bool track_hero(Mind& mind) {
  const bool busy = mind.me.mood == Mood::hunting && mind.me.target != hero_id;
  const bool is_fooled =
      mind.traits.has(Trait::blind) && mind.world.hero.posture == Posture::hidden;
  if (!busy && !is_fooled && are_enemies(mind.me, mind.world.hero))
    set_hunting(mind.me, mind.world.hero);
  return false;
}

int count_pack(const World& world, const Creature& attacker, const Creature& target) {
  const auto is_mate = [&](const Creature& other) {
    return other.kind == attacker.kind && other.id != attacker.id && other.id != target.id;
  };
  int mates = 0;
  for (const Point cell : Rect::around(target.at, 1))
    mates += world.floor().monsters.any_at(cell, is_mate) ? 1 : 0;
  return mates;
}

// Where an entry has no more to say, `attitude`, `lands`, `is_taken` or `open_door` asks for it.
constexpr auto behavior_rules = std::to_array<BehaviorRule>({
    {.behavior = Behavior::still, .wakeful = true, .anchored = true},
    {.behavior = Behavior::peaceful, .wakeful = true},
    {.behavior = Behavior::wanders, .when_idle = wander},
    {.behavior = Behavior::sleeps, .on_spawn = [](Creature& me) { me.mood = Mood::asleep; }},
    {.behavior = Behavior::alert, .wakeful = true},
    {.behavior = Behavior::stationary,
     .anchored = true,
     .limit_gait = [](Gait& gait, Rooms) { gait.mobile = false; }},
    {.behavior = Behavior::erratic,
     .after_powers = [](Mind& mind) { return mind.legs.stagger(33); }},
    {.behavior = Behavior::coward, .before_powers = lose_heart},
    {.behavior = Behavior::skirmish, .after_powers = keep_off},
    {.behavior = Behavior::hit_and_run,
     .before_powers = back_off,
     .after_blow =
         [](Mind& mind) {
           mind.me.backing_off = 2;
           return false;
         }},
    {.behavior = Behavior::ambush,
     .wakeful = true,
     .on_spawn = [](Creature& me) { me.lurking = true; }},
    {.behavior = Behavior::pack, .blow_bonus = count_pack},
    {.behavior = Behavior::guard,
     .homebound = true,
     .limit_gait = [](Gait& gait, Rooms rooms) { gait.keeps_to = rooms.home; },
     .when_idle = [](Mind& mind) { return mind.legs.step_toward(mind.me.home); }},
    {.behavior = Behavior::shouts, .on_noticing = [](Mind& mind) { return mind.cry_out(); }},
    {.behavior = Behavior::relentless, .while_awake = track_hero},
    {.behavior = Behavior::shy,
     .limit_gait = [](Gait& gait, Rooms rooms) { gait.shuns_corridors = rooms.here != no_room; }},
    {.behavior = Behavior::ceiling,
     .gives = Trait::flying,
     .before_blow =
         [](Mind& mind) {
           return mind.gap() > 0 && mind.legs.try_step(arc(mind.me.at, mind.foe().at));
         }},
    {.behavior = Behavior::aquatic,
     .gives = Trait::swimming,
     .homebound = true,
     .limit_gait =
         [](Gait& gait, Rooms) {
           gait.keeps_to_liquid = true;
           gait.opens_doors = false;
         }},
    {.behavior = Behavior::handless,
     .limit_gait = [](Gait& gait, Rooms) { gait.opens_doors = false; }},
    {.behavior = Behavior::smashes},
    {.behavior = Behavior::companion,
     .wakeful = true,
     .on_spawn = [](Creature& me) { me.orders = Orders::unmet; }},
    {.behavior = Behavior::guardian, .wakeful = true},
});
static_assert(is_complete(behavior_rules, &BehaviorRule::behavior));

bool any_rule(const MonsterKind* kind, bool BehaviorRule::* says) {
  return kind != nullptr &&
         kind->behavior.any_of([&](Behavior behavior) { return rule_of(behavior).*says; });
}

template <class Visit>
void each_rule(Flags<Behavior> behaviors, Visit visit) {
  behaviors.any_of([&](Behavior behavior) {
    visit(rule_of(behavior));
    return false;
  });
}

}  // namespace

const BehaviorRule& rule_of(Behavior behavior) {
  return behavior_rules.at(static_cast<size_t>(behavior));
}

Flags<Trait> traits_from(Flags<Behavior> behaviors) {
  Flags<Trait> traits;
  each_rule(behaviors, [&](const BehaviorRule& rule) {
    if (rule.gives) traits.add(*rule.gives);
  });
  return traits;
}

bool is_wakeful(const MonsterKind& kind) { return any_rule(&kind, &BehaviorRule::wakeful); }
bool is_anchored(const Creature& creature) {
  return any_rule(creature.kind, &BehaviorRule::anchored);
}
bool is_homebound(const Creature& creature) {
  return any_rule(creature.kind, &BehaviorRule::homebound);
}

void start_behaving(Creature& monster) {
  each_rule(monster.kind->behavior, [&](const BehaviorRule& rule) {
    if (rule.on_spawn != nullptr) rule.on_spawn(monster);
  });
}

int blow_bonus(const World& world, const Creature& attacker, const Creature& target) {
  int bonus = 0;
  each_rule(attacker.is_hero() ? Flags<Behavior>{} : attacker.kind->behavior,
            [&](const BehaviorRule& rule) {
              if (rule.blow_bonus != nullptr) bonus += rule.blow_bonus(world, attacker, target);
            });
  return bonus;
}

}  // namespace earshot
