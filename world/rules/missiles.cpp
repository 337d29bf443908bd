// Throwing and shooting.

#include "world/rules/combat.hpp"
#include "world/rules/doer.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/noise.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/stocking.hpp"
#include "world/rules/wounds.hpp"

namespace earshot {
namespace {

constexpr int clatter_loudness = 5;

Point landing_of(const Doer& doer, const Aim& aim) {
  std::vector<Point> cells = trace_power(doer.world, missile_flight, doer.me.at, aim).cells;
  while (!cells.empty() && terrain_at(doer.world, cells.back()).solid) cells.pop_back();
  return cells.empty() || doer.swallowed() ? doer.me.at : cells.back();
}

/// What was in a flask or a bomb falls on whatever is where it breaks.
void break_open(const Doer& doer, const ItemKind& kind, const Power& burst, Point at) {
  Scene& scene = doer.scene;
  const bool shatters = doer.world.content->class_of(kind).shatters;
  scene.emit(Deed{.kind = shatters ? DeedKind::shattered : DeedKind::burst,
                  .who = Actor::of(doer.me),
                  .thing = {&kind, 1, 0, is_known(doer.world, kind)}});
  const int before = scene.events();
  if (burst.shape == Shape::self) {
    Creature* target = doer.other_at(at);
    for (const Effect& effect : burst.effects) {
      if (!effect.on_source)
        apply_effect(scene, effect,
                     {.source = target != nullptr ? &doer.me : nullptr,
                      .target = target,
                      .at = at,
                      .cause = cause_of(kind)});
    }
  } else {
    use_power(scene, doer.me, burst, {Direction::north, at}, cause_of(kind));
  }
  if (scene.events() > before) doer.learn(kind);
}

/// A thrown or shot thing meets whatever is where it lands.
void strike_with(const Doer& doer, const ItemKind& missile, const ItemKind* launcher, Dice damage,
                 Point at) {
  auto& [scene, world, me] = doer;
  Creature* target = doer.other_at(at);
  if (target == nullptr) return make_noise(scene, at, clatter_loudness);
  const Cause cause{Cause::Kind::item, missile.name};
  if (!lands(world, me, *target)) return scene.emit(Miss{Actor::of(me), Actor::of(*target), cause});
  const Item* weapon = item_in_slot(me, Slot::weapon);
  damage.bonus += stat_of(world, me, Stat::might) -
                  (weapon != nullptr && me.is_hero() ? weapon->enchantment : 0);
  const int force = std::max(1, damage.roll(world.random)) * (is_unaware(*target) ? 2 : 1);
  harm(scene, *target, after_armor(world, *target, force), cause, &me);
  apply_effects(scene, missile.hit_effects, &me, *target, cause);
  if (launcher != nullptr && launcher != &missile)
    apply_effects(scene, launcher->hit_effects, &me, *target, cause);
}

}  // namespace

std::optional<Power> burst_of(const Content& content, const ItemKind& kind) {
  const auto is_cloud = [](const Effect& effect) { return effect.kind == EffectKind::cloud; };
  const bool is_bomb =
      kind.consumed && kind.use && !kind.use->effects.empty() &&
      (kind.use->shape == Shape::blast || std::ranges::all_of(kind.use->effects, is_cloud));
  if (!is_bomb && !content.class_of(kind).shatters) return std::nullopt;
  Power burst = kind.use.value_or(Power{});
  if (burst.shape == Shape::self) return burst;
  if (burst.shape == Shape::burst) burst.radius = burst.range;
  burst.shape = Shape::blast;
  burst.range = missile_flight.range;
  return burst;
}

int Doer::operator()(const action::Throw& hurl) {
  if (me.carried(hurl.item) == nullptr) return refuse();
  Item thrown = take_from_pack(world, me, hurl.item, 1);
  const ItemKind& kind = *thrown.kind;
  const Point at = landing_of(*this, hurl.aim);
  tell_of(thrown, DeedKind::threw);
  if (const auto burst = burst_of(*world.content, kind)) {
    break_open(*this, kind, *burst, at);
  } else {
    strike_with(*this, kind, nullptr, kind.thrown.most() > 0 ? kind.thrown : Dice::fixed(1), at);
    if (!kind.consumed || kind.thrown.most() == 0) let_fall(std::move(thrown), at);
  }
  return 1;
}

int Doer::operator()(const action::Shoot& shoot) {
  if (item_in_slot(me, Slot::launcher) == nullptr) return refuse();
  const Item launcher = *item_in_slot(me, Slot::launcher);
  const auto quiver =
      std::ranges::find(me.pack, world.content->items.find(launcher.kind->ammo), &Item::kind);
  if (quiver == me.pack.end() && !launcher.kind->ammo.empty()) return refuse();
  const Point at = landing_of(*this, shoot.aim);
  Dice damage = launcher.kind->damage;
  damage.bonus += launcher.enchantment;
  const int quiet = scene.events();
  if (quiver == me.pack.end()) {
    strike_with(*this, *launcher.kind, launcher.kind, damage, at);
  } else {
    Item shot = take_from_pack(world, me, quiver->id, 1);
    strike_with(*this, *shot.kind, launcher.kind, damage, at);
    let_fall(std::move(shot), at);
  }
  if (me.is_hero() && scene.events() == quiet) tell_of(launcher, DeedKind::shot);
  return 1;
}

}  // namespace earshot
