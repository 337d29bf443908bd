#include "world/rules/minds/mind.hpp"

#include "world/rules/actions/actions.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/windups.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/companions.hpp"
#include "world/rules/minds/power_choice.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

Mind::Mind(Scene& its_scene, Creature& monster, bool is_thoughtful,
           std::span<const CreatureId> companions)
    : scene(its_scene),
      world(its_scene.world),
      me(monster),
      traits(traits_of(its_scene.world, monster)),
      thoughtful(is_thoughtful),
      legs(its_scene, monster, traits, is_thoughtful),
      companions_(companions) {}

void Mind::act() {
  if (me.behaves(Behavior::still)) return;
  if (!is_stealthy(me)) me.posture = Posture::plain;
  if (world.swallowed && world.swallowed->by == me.id) {
    harm(scene, world.hero, world.swallowed->harm, {Cause::Kind::monster, me.kind->name}, &me);
    return;
  }
  if (me.windup) {
    perform(scene, me, action::Release{});
    return;
  }
  if (me.orders != Orders::none) return accompany();
  if (watch() || me.mood == Mood::asleep || me.lurking || is_spent_by_hook()) return;
  if (foe_ != nullptr && foe_->alive()) return fight();
  if (find_body()) return;
  if (me.mood == Mood::searching) return search();
  if (make_rounds()) return;
  if (me.duty != Duty::none) return do_duty();
  ask_behaviors(&BehaviorRule::when_idle);
}

bool Mind::is_spent_by_hook() {
  const FloorId floor = world.floor_id;
  return scene.run_hook({me.kind, me.id}, Hook::on_turn).value_or(false) || !me.alive() ||
         world.floor_id != floor;
}

bool Mind::senses_foe() const { return perceives(world, me, *foe_); }

bool Mind::ask_behaviors(BehaviorRule::Moment BehaviorRule::* moment) {
  return me.kind->behavior.any_of([&](Behavior behavior) {
    const BehaviorRule::Moment answer = rule_of(behavior).*moment;
    return answer != nullptr && answer(*this);
  });
}

/// Of those that it perceives. Of two as near, it keeps to the one that it is hunting.
Creature* Mind::nearest_enemy() const {
  Creature* nearest = nullptr;
  std::pair least(sight_range + 1, false);
  const auto consider = [&](Creature& other) {
    const std::pair rank(std::max(1, distance(me.at, other.at)), other.id != me.target);
    if (rank >= least || !other.alive() || !are_enemies(me, other) || !perceives(world, me, other))
      return;
    nearest = &other;
    least = rank;
  };
  // Whoever it has fallen out with comes before all.
  for (const CreatureId id : {me.grudge, me.target}) {
    Creature* rival = id > hero_id ? find_creature(world, id) : nullptr;
    if (rival != nullptr && (id == me.grudge || rival->grudge == me.id)) consider(*rival);
  }
  if (nearest != nullptr) return nearest;
  consider(world.hero);
  // A party that steals along is noticed as one, so that the hero's odds are the whole of it.
  const bool sees_each = thoughtful && (me.mood == Mood::hunting || !is_stealthy(world.hero));
  for (const CreatureId id : sees_each ? companions_ : std::span<const CreatureId>{}) {
    if (Creature* companion = find_creature(world, id);
        companion != nullptr && !is_down(*companion))
      consider(*companion);
  }
  if (!me.kind->feuds || !thoughtful) return nearest;
  world.work.spend(world.floor().monsters.size(), Work::cell_routed);
  for (Creature& other : world.floor().monsters) consider(other);
  return nearest;
}

int Mind::notice_chance(const Creature& enemy) const {
  return earshot::notice_chance(
      {me.mood, is_vigilant(*me.kind, me.duty), distance(me.at, enemy.at),
       stat_of(world, enemy, Stat::stealth),
       world.floor().map.marked(enemy.at, FloorMap::dark) &&
           stat_of(world, enemy, Stat::light) <= 0,
       enemy.posture,
       enemy.posture == Posture::walking ? world.floor_kind().acoustics.steps : Acoustics{}.steps});
}

/// Two of different kinds that come to one noise each take the other for its maker.
void Mind::search() {
  for (const Point cell : Rect::around(me.at, distance(me.at, me.goal) <= 2 ? 1 : 0)) {
    for (Creature* other : world.floor().monsters.all_at(cell)) {
      if (other->kind != me.kind && other->mood == Mood::searching && other->goal == me.goal)
        start_quarrel(scene, me, *other);
    }
  }
  if (me.mood != Mood::searching) return;
  // It lingers a little at the place, to look about.
  constexpr int lingering = 4;
  if (!legs.step_toward(me.goal)) me.patience = std::min(me.patience, lingering);
  if (--me.patience <= 0) me.mood = Mood::idle;
}

void Mind::keep_up_hunt(Creature* sensed) {
  foe_ = sensed != nullptr ? sensed : find_creature(world, me.target);
  if (sensed != nullptr) set_hunting(me, *sensed);
  if (foe_ != nullptr && foe_->alive() && are_enemies(me, *foe_) && !is_down(*foe_) &&
      --me.patience > 0) {
    me.goal = foe_->at;
    return;
  }
  foe_ = nullptr;
  me.mood = Mood::idle;
}

/// Looks out for enemies. Noticing one takes a monster's whole action, which is the hero's warning.
bool Mind::watch() {
  constexpr int ambush_range = 2;
  if (traits.has(Trait::calm)) return false;
  if (me.mood != Mood::asleep && !me.lurking) ask_behaviors(&BehaviorRule::while_awake);
  Creature* enemy = nearest_enemy();
  if (me.mood == Mood::hunting) {
    keep_up_hunt(enemy);
    return false;
  }
  if (enemy == nullptr || (me.lurking ? distance(me.at, enemy->at) > ambush_range
                                      : !world.random.percent(notice_chance(*enemy))))
    return false;
  const bool sprang = me.lurking;
  if (!sprang && (me.mood == Mood::asleep || enemy->is_hero()))
    tell(me.mood == Mood::asleep ? DeedKind::woke : DeedKind::noticed);
  set_hunting(me, *enemy);
  if (sprang) {
    tell(DeedKind::sprang);
  } else {
    ask_behaviors(&BehaviorRule::on_noticing);
  }
  return true;
}

void Mind::fight() {
  // This comes an action after it notices, which is time to silence it.
  if (me.duty == Duty::watch && foe_->is_of_the_party() && cry_out()) {
    me.duty = Duty::post;
    return;
  }
  if (ask_behaviors(&BehaviorRule::before_powers)) return;
  // A runner stumbles now and then, so that no chase goes on for ever. Cornered, it fights.
  if ((me.is_on_the_run() || traits.has(Trait::afraid)) &&
      (world.random.percent(20) || legs.run_from(foe_->at) || gap() > 1))
    return;
  if (traits.has(Trait::confused) && legs.stagger(50)) return;
  if (thoughtful && answer_warning()) return;
  if (thoughtful && (!me.kind->powers.empty() || !me.pack.empty()) && senses_foe()) {
    if (const auto attack = choose_attack(world, me, *foe_);
        attack && perform(scene, me, *attack) > 0)
      return;
  }
  if (ask_behaviors(&BehaviorRule::after_powers)) return;
  if (can_strike(world, me, *foe_)) return melee();
  legs.step_toward(me.goal);
}

bool Mind::answer_warning() {
  const Power* power = foe_->readied();
  const std::vector<Point> cells = threatened_cells(world, *foe_);
  if (!contains(cells, me.at)) return false;
  const auto gets_clear = [&](Direction way) {
    return power->aiming == Aiming::fixed && !contains(cells, me.at + way) && legs.try_step(way);
  };
  return std::ranges::any_of(compass, gets_clear) ||
         (can_brace_for(traits, *power) && perform(scene, me, action::Brace{}) > 0);
}

void Mind::melee() {
  if (blow_of(world, me).most() <= 0 || is_swallowed(world, *foe_) ||
      ask_behaviors(&BehaviorRule::before_blow) ||
      (traits.has(Trait::afraid) && world.random.percent(50)))
    return;
  perform(scene, me, action::Strike{foe_->id});
  ask_behaviors(&BehaviorRule::after_blow);
}

void take_action(Scene& scene, Creature& monster, Thinking& thinking) {
  const World& world = scene.world;
  std::int64_t& left =
      distance(monster.at, world.hero.at) <= sight_range ? thinking.nearby : thinking.far_off;
  const std::int64_t before = scene.work_outside_scripts();
  Mind(scene, monster, left > 0, thinking.companions).act();
  left -= scene.work_outside_scripts() - before;
}

}  // namespace earshot
