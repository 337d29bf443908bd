// What each kind of effect does to a creature. Those that change the floor are in ground.cpp.

#include "world/rules/effects.hpp"

#include "world/rules/combat.hpp"
#include "world/rules/ground.hpp"
#include "world/rules/health.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/stocking.hpp"

namespace earshot {
namespace {

constexpr int deepest_effect_chain = 12;
constexpr int most_gain = 10'000'000;

/// An effect whose dice have been rolled.
struct Landing {
  Scene& scene;
  World& world;
  const Effect& effect;
  const Impact& impact;
  int amount;

  void tell(DeedKind kind, const Creature& who, const Creature* whom = nullptr) const {
    scene.emit(Deed{.kind = kind,
                    .who = Actor::of(who),
                    .whom = whom != nullptr ? Actor::of(*whom) : Actor{},
                    .amount = amount});
  }
  void tell(DeedKind kind, const Creature& who, const Item& item) const {
    scene.emit(Deed{.kind = kind, .who = Actor::of(who), .thing = label_of(world, item)});
  }
};

void deal_damage(const Landing& l, Creature& target) {
  const int amount = l.impact.shot
                         ? after_armor(l.world, target, l.amount * (is_unaware(target) ? 2 : 1))
                         : l.amount;
  const int done = harm(l.scene, target, amount, l.impact.means, l.impact.source, l.effect.name);
  if (l.effect.kind == EffectKind::drain && l.impact.source != nullptr)
    heal(l.scene, *l.impact.source, done);
}

void cure(const Landing& l, Creature& target) {
  for (const Condition& condition : std::vector(target.conditions)) {
    if (l.effect.name.empty() ? condition.kind->harmful : condition.kind->name == l.effect.name)
      end_status(l.scene, target, *condition.kind);
  }
}

void swallow(const Landing& l, Creature& target) {
  const Creature* swallower = l.impact.source;
  if (!target.is_hero() || swallower == nullptr || swallower->is_hero() || !swallower->alive() ||
      l.world.swallowed)
    return;
  l.tell(DeedKind::swallowed, *swallower, &target);
  l.world.swallowed = Swallowed{swallower->id, std::max(1, swallower->max_health / 3), l.amount};
  target.at = swallower->at;
  l.scene.emit(Moment{});
}

void steal(const Landing& l, Creature& target) {
  Creature* thief = l.impact.source;
  std::vector<ItemId> loose;
  for (const Item& item : target.pack) {
    // Without its key, a vault could stay shut for good.
    if (!item.in_use && item.kind->class_name != "key") loose.push_back(item.id);
  }
  if (!target.is_hero() || thief == nullptr || thief->is_hero() || !thief->pack.empty() ||
      loose.empty())
    return;
  thief->pack.push_back(take_from_pack(l.world, l.world.random.pick(loose), 1));
  l.tell(DeedKind::stole, *thief, thief->pack.back());
}

void summon(const Landing& l) {
  for (int i = 0; i < std::min(l.amount, 20); ++i) {
    Creature* monster =
        spawn_monster(l.world, l.world.content->monsters.named(l.effect.name), l.impact.at);
    if (monster == nullptr) return;
    monster->summoned = true;
    alert(l.world, *monster);
    l.tell(DeedKind::summoned, *monster);
  }
}

void split_in_two(const Landing& l, Creature& target) {
  if (target.is_hero() || target.health < 2) return;
  Creature* twin = spawn_monster(l.world, *target.kind, target.at);
  if (twin == nullptr) return;
  twin->health = target.health / 2;
  twin->summoned = true;
  target.health -= twin->health;
  alert(l.world, *twin);
  l.tell(DeedKind::split, target);
}

void transform(const Landing& l, Creature& target) {
  const MonsterKind* kind = l.effect.name.empty() ? random_monster(l.world, l.world.random)
                                                  : &l.world.content->monsters.named(l.effect.name);
  if (target.is_hero() || kind == nullptr || kind == target.kind) return;
  l.tell(DeedKind::transformed, target);
  remove_monster(l.scene, target);
  if (Creature* changed = spawn_monster(l.world, *kind, target.at)) {
    changed->summoned = target.summoned;
    alert(l.world, *changed);
  }
}

void change_enchantment(const Landing& l, Creature& target) {
  constexpr int worst = -2;
  constexpr int best = 99;
  const bool better = l.effect.kind == EffectKind::enchant;
  for (Item& item : target.pack) {
    if (!item.in_use || name_in(slot_names, item.kind->slot) != l.effect.name ||
        (!better && item.enchantment <= worst))
      continue;
    l.tell(better ? DeedKind::enchanted : DeedKind::corroded, target, item);
    item.enchantment = std::min(best, item.enchantment + (better ? l.amount : -1));
    return;
  }
}

void recharge(const Landing& l, Creature& target) {
  for (Item& item : target.pack) {
    if (!item.kind->charged()) continue;
    item.charges = std::min(item.charges + l.amount, most_gain);
    l.tell(DeedKind::recharged, target, item);
  }
}

void give(const Landing& l) {
  for (Item& item : make_items(l.world, l.world.random,
                               {.name = l.effect.name, .count = Dice::fixed(l.amount)})) {
    l.tell(DeedKind::received, l.world.hero, item);
    add_to_pack(l.world, std::move(item));
  }
}

void affect_creature(const Landing& l, Creature& target) {
  Scene& scene = l.scene;
  if (resists(l.world, target, name_in(effect_names, l.effect.kind)))
    return l.tell(DeedKind::resisted, target);
  switch (l.effect.kind) {
    case EffectKind::damage:
    case EffectKind::drain: return deal_damage(l, target);
    case EffectKind::heal: return heal(scene, target, l.amount);
    case EffectKind::status:
      return give_status(scene, target, l.world.content->statuses.named(l.effect.name), l.amount);
    case EffectKind::cure: return cure(l, target);
    case EffectKind::vigor:
      target.max_health = std::clamp(target.max_health + l.amount, 1, most_gain);
      target.health = std::clamp(target.health + l.amount, 1, target.max_health);
      return l.tell(DeedKind::invigorated, target);
    case EffectKind::strength:
      target.might = std::min(target.might + l.amount, most_gain);
      return l.tell(DeedKind::strengthened, target);
    case EffectKind::teleport: return teleport(scene, target);
    case EffectKind::blink: return blink(scene, target, l.amount);
    case EffectKind::push:
    case EffectKind::pull:
      return shove(scene, target, l.impact.source, l.amount, l.effect.kind == EffectKind::pull);
    case EffectKind::swap: return swap_places(scene, l.impact.source, target);
    case EffectKind::swallow: return swallow(l, target);
    case EffectKind::steal: return steal(l, target);
    case EffectKind::split: return split_in_two(l, target);
    case EffectKind::transform: return transform(l, target);
    case EffectKind::vanish:
      if (target.is_hero()) return;
      l.tell(DeedKind::vanished, target);
      return remove_monster(scene, target);
    case EffectKind::enchant:
    case EffectKind::corrode: return change_enchantment(l, target);
    case EffectKind::recharge: return recharge(l, target);
    case EffectKind::fall: return fall(scene, target);
    default: return;
  }
}

/// These are gifts of knowledge or fortune, and mean nothing to a monster.
void affect_hero(const Landing& l) {
  switch (l.effect.kind) {
    case EffectKind::experience: return gain_experience(l.scene, l.amount);
    case EffectKind::map: return l.scene.emit(Revealed{false});
    case EffectKind::detect: return l.scene.emit(Revealed{true});
    case EffectKind::search:
      return reveal_hidden(l.scene, l.world.floor().map.terrain.bounds(),
                           [](Point) { return true; });
    case EffectKind::identify:
      for (const Item& item : l.world.hero.pack) identify(l.scene, *item.kind);
      return;
    case EffectKind::give: return give(l);
    case EffectKind::delay:
      l.world.floor().turns_spent = std::max(0, l.world.floor().turns_spent - l.amount);
      return l.tell(DeedKind::clock_delayed, l.world.hero);
    case EffectKind::win: return end_game(l.scene, {.won = true, .text = l.effect.text});
    default: return;
  }
}

/// False if the effect is not one that works on a place.
bool affect_place(const Landing& l) {
  const Point at = l.impact.at;
  switch (l.effect.kind) {
    case EffectKind::summon: summon(l); break;
    case EffectKind::noise: make_noise(l.scene, at, l.amount, l.effect.text); break;
    case EffectKind::say: l.scene.emit(Said{l.effect.text, at}); break;
    case EffectKind::cloud:
      release_cloud(l.scene, at, l.world.content->terrains.named(l.effect.name), l.amount);
      break;
    case EffectKind::terrain:
      alter_ground(l.scene, at, l.world.content->terrain_named(l.effect.name));
      break;
    case EffectKind::dig:
      dig_tunnel(l.scene, l.impact.source != nullptr ? l.impact.source->at : at, l.impact.heading,
                 l.amount);
      break;
    case EffectKind::light:
    case EffectKind::darken: set_light(l.scene, at, l.effect.kind == EffectKind::light); break;
    default: return false;
  }
  return true;
}

}  // namespace

Scope scope_of(const Effect& effect) {
  if (effect.on_source) return Scope::once;
  switch (effect.kind) {
    case EffectKind::cloud:
    case EffectKind::terrain:
    case EffectKind::light:
    case EffectKind::darken: return Scope::each_cell;
    case EffectKind::summon:
    case EffectKind::noise:
    case EffectKind::say:
    case EffectKind::dig:
    case EffectKind::map:
    case EffectKind::detect:
    case EffectKind::search:
    case EffectKind::identify:
    case EffectKind::give:
    case EffectKind::delay:
    case EffectKind::experience:
    case EffectKind::win: return Scope::once;
    default: return Scope::each_creature;
  }
}

void apply_effect(Scene& scene, const Effect& effect, Impact impact) {
  World& world = scene.world;
  if (world.ending || scene.effect_depth >= deepest_effect_chain ||
      !world.random.percent(effect.chance))
    return;
  if (effect.on_source && impact.source != nullptr) {
    impact.target = impact.source;
    impact.at = impact.source->at;
    impact.shot = false;
  }
  // The hero's fall leaves everyone else on the floor above.
  if (impact.target != nullptr && find_creature(world, impact.target->id) == nullptr) return;
  const Landing landing{scene, world, effect, impact, effect.amount.roll(world.random)};
  const auto is_hero = [](const Creature* creature) {
    return creature != nullptr && creature->is_hero();
  };
  ++scene.effect_depth;
  if (!affect_place(landing)) {
    if (impact.target != nullptr && impact.target->alive())
      affect_creature(landing, *impact.target);
    if (is_hero(impact.target) || is_hero(impact.source)) affect_hero(landing);
  }
  --scene.effect_depth;
}

void apply_effects(Scene& scene, const Effects& effects, Creature* source, Creature& target,
                   const Means& means) {
  for (const Effect& effect : effects)
    apply_effect(scene, effect,
                 {.source = source, .target = &target, .at = target.at, .means = means});
}

}  // namespace earshot
