// Throwing and shooting.

#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/blows.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int stray_shot_loudness = 5;
constexpr int lure_loudness = 15;

Point landing_of(const Doer& doer, const Aim& aim) {
  std::vector<Point> cells = trace_power(doer.world, missile_flight, doer.me.at, aim).cells;
  while (!cells.empty() && terrain_at(doer.world, cells.back()).solid) cells.pop_back();
  return cells.empty() || doer.swallowed() ? doer.me.at : cells.back();
}

Creature* struck_at(const Doer& doer, Point cell, const Aim& aim) {
  Creature* other = doer.other_at(cell);
  return other != nullptr && ducks(*other, doer.me, aim) ? nullptr : other;
}

/// What was in a flask or a bomb falls on whatever is where it breaks.
void break_open(const Doer& doer, const ItemKind& kind, const Power& burst, Point at) {
  Scene& scene = doer.scene;
  const bool shatters = doer.world.content->class_of(kind).shatters;
  scene.emit(Deed{.kind = shatters ? DeedKind::shattered : DeedKind::burst,
                  .who = Actor::of(doer.me),
                  .thing = label_of(doer.world, {.kind = &kind})});
  const int before = scene.events();
  if (burst.shape == Shape::self) {
    Creature* target = doer.other_at(at);
    for (const Effect& effect : burst.effects) {
      // What is for the hero alone, such as experience, is spilled.
      if (!effect.on_source && form_of(effect.kind).on != On::hero)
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

/// What is thrown or shot.
struct Missile {
  Cause cause;
  Dice damage;
  /// Each adds its effects to a hit.
  std::vector<const ItemKind*> parts;
  int percent = 100;
};

void strike_with(Scene& scene, Creature& shooter, Missile missile, Creature& target) {
  World& world = scene.world;
  if (!lands(world, shooter, target))
    return scene.emit(Miss{Actor::of(shooter), Actor::of(target), missile.cause});
  const Item* weapon = item_in_slot(shooter, Slot::weapon);
  missile.damage.bonus +=
      stat_of(world, shooter, Stat::might) - (weapon != nullptr ? weapon->enchantment : 0);
  const bool is_open = is_unaware(target) || has_trait(world, target, Trait::unguarded);
  const int force = std::max(1, missile.damage.roll(world.random)) * (is_open ? 2 : 1);
  if (shooter.is_hero() && !perceives(world, shooter, target))
    scene.tell(DeedKind::struck_unseen, shooter);
  harm(scene, target, after_armor(world, target, percent_of(force, missile.percent)), missile.cause,
       &shooter);
  react(scene, shooter, Occasion::shot, &target, missile.parts);
}

Missile shot_of(const Item& launcher, const ItemKind& shot) {
  Missile missile{{Cause::Kind::item, shot.name}, launcher.kind->damage, {&shot}};
  missile.damage.bonus += launcher.enchantment;
  add_once(missile.parts, launcher.kind);
  return missile;
}

const ItemKind& ammunition_of(const Content& content, const ItemKind& launcher) {
  return launcher.ammo.empty() ? launcher : content.items.named(launcher.ammo);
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

void loose_shot(Scene& scene, Creature& shooter, Creature& target, int percent) {
  const Item* launcher = item_in_slot(shooter, Slot::launcher);
  Missile missile = launcher != nullptr
                        ? shot_of(*launcher, ammunition_of(*scene.world.content, *launcher->kind))
                        : Missile{.damage = {1, 4, 0}};
  missile.percent = percent;
  strike_with(scene, shooter, std::move(missile), target);
}

int Doer::operator()(const action::Throw& hurl) {
  if (me.carried(hurl.item) == nullptr) return refuse();
  Item thrown = take_from_pack(world, me, hurl.item, 1);
  const ItemKind& kind = *thrown.kind;
  const Point at = landing_of(*this, hurl.aim);
  tell_of(thrown, DeedKind::threw);
  if (const auto burst = burst_of(*world.content, kind)) {
    break_open(*this, kind, *burst, at);
    if (other_at(at) == nullptr) make_lure(scene, at, lure_loudness);
  } else {
    if (Creature* target = struck_at(*this, at, hurl.aim)) {
      strike_with(scene, me,
                  {{Cause::Kind::item, kind.name},
                   kind.thrown.most() > 0 ? kind.thrown : Dice::fixed(1),
                   {&kind}},
                  *target);
    }
    make_lure(scene, at, other_at(at) != nullptr ? stray_shot_loudness : lure_loudness, kind.lure);
    if (!kind.consumed || kind.thrown.most() == 0) let_fall(std::move(thrown), at);
  }
  return 1;
}

int Doer::operator()(const action::Shoot& shoot) {
  if (item_in_slot(me, Slot::launcher) == nullptr) return refuse();
  const Item launcher = *item_in_slot(me, Slot::launcher);
  const Item* quiver = find_within(
      me.pack, [&](const Item& item) { return item.kind->name == launcher.kind->ammo; }, Lid::shut);
  if (quiver == nullptr && !launcher.kind->ammo.empty()) return refuse();
  const Point at = landing_of(*this, shoot.aim);
  std::optional<Item> shot;
  if (quiver != nullptr) shot = take_from_pack(world, me, quiver->id, 1);
  Creature* target = struck_at(*this, at, shoot.aim);
  const bool is_seen = target != nullptr && perceives(world, me, *target);
  const int health = target != nullptr ? target->health : 0;
  if (target != nullptr)
    strike_with(scene, me, shot_of(launcher, ammunition_of(*world.content, *launcher.kind)),
                *target);
  // To miss what is not perceived is, for all that the hero knows, to miss everything.
  if (me.is_hero() && !is_seen && (target == nullptr || target->health == health))
    tell_of(launcher, DeedKind::shot);
  if (target == nullptr) make_noise(scene, at, stray_shot_loudness);
  if (shot) let_fall(std::move(*shot), at);
  return 1;
}

}  // namespace earshot
