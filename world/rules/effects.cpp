// What each kind of effect does. The table at the end has one entry for each.

#include "world/rules/effects.hpp"

#include "world/rules/attitude.hpp"
#include "world/rules/combat.hpp"
#include "world/rules/experience.hpp"
#include "world/rules/ground.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/noise.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/stairs.hpp"
#include "world/rules/statuses.hpp"
#include "world/rules/stocking.hpp"
#include "world/rules/wounds.hpp"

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

  Creature& target() const { return *impact.target; }
  /// A monster that the effect has made goes for whomever its maker is after, or else the hero.
  void rouse(Creature& monster) const {
    const Creature* quarry =
        impact.source != nullptr ? find_creature(world, impact.source->target) : nullptr;
    set_hunting(monster, quarry != nullptr && are_enemies(monster, *quarry) ? *quarry : world.hero);
  }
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

void deal_damage(const Landing& l) {
  Creature& target = l.target();
  const int amount = l.impact.shot
                         ? after_armor(l.world, target, l.amount * (is_unaware(target) ? 2 : 1))
                         : l.amount;
  const int done = harm(l.scene, target, amount, l.impact.cause, l.impact.source, l.effect.name);
  if (l.effect.kind == EffectKind::drain && l.impact.source != nullptr)
    heal(l.scene, *l.impact.source, done);
}

void cure(const Landing& l) {
  Creature& target = l.target();
  for (const Condition& condition : std::vector(target.conditions)) {
    if (is_cured_by(l.effect, *condition.kind)) end_status(l.scene, target, *condition.kind);
  }
}

void swallow(const Landing& l) {
  Creature& target = l.target();
  const Creature* swallower = l.impact.source;
  if (!target.is_hero() || swallower == nullptr || swallower->is_hero() || !swallower->alive() ||
      l.world.swallowed)
    return;
  l.tell(DeedKind::swallowed, *swallower, &target);
  l.world.swallowed = Swallowed{swallower->id, std::max(1, swallower->max_health / 3), l.amount};
  target.at = swallower->at;
  l.scene.emit(Moment{});
}

void steal(const Landing& l) {
  Creature& target = l.target();
  Creature* thief = l.impact.source;
  std::vector<ItemId> loose;
  for (const Item& item : target.pack) {
    // Without its key, a vault could stay shut for good.
    if (!item.in_use && item.kind->class_name != "key") loose.push_back(item.id);
  }
  if (!target.is_hero() || thief == nullptr || thief->is_hero() || !thief->pack.empty() ||
      loose.empty())
    return;
  thief->pack.push_back(take_from_pack(l.world, target, l.world.random.pick(loose), 1));
  l.tell(DeedKind::stole, *thief, thief->pack.back());
}

void summon(const Landing& l) {
  for (int i = 0; i < std::min(l.amount, 20); ++i) {
    Creature* monster =
        spawn_monster(l.world, l.world.content->monsters.named(l.effect.name), l.impact.at);
    if (monster == nullptr) return;
    monster->summoned = true;
    l.rouse(*monster);
    l.tell(DeedKind::summoned, *monster);
  }
}

void split_in_two(const Landing& l) {
  Creature& target = l.target();
  if (target.is_hero() || target.health < 2) return;
  Creature* twin = spawn_monster(l.world, *target.kind, target.at);
  if (twin == nullptr) return;
  twin->health = target.health / 2;
  twin->summoned = true;
  target.health -= twin->health;
  l.rouse(*twin);
  l.tell(DeedKind::split, target);
}

void transform(const Landing& l) {
  Creature& target = l.target();
  const MonsterKind* kind = l.effect.name.empty() ? random_monster(l.world, l.world.random)
                                                  : &l.world.content->monsters.named(l.effect.name);
  if (target.is_hero() || kind == nullptr || kind == target.kind) return;
  l.tell(DeedKind::transformed, target);
  remove_monster(l.scene, target);
  if (Creature* changed = spawn_monster(l.world, *kind, target.at)) {
    changed->summoned = target.summoned;
    l.rouse(*changed);
  }
}

void change_enchantment(const Landing& l) {
  Creature& target = l.target();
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

void recharge(const Landing& l) {
  Creature& target = l.target();
  for (Item& item : target.pack) {
    if (!item.kind->charged()) continue;
    item.charges = std::min(item.charges + l.amount, most_gain);
    l.tell(DeedKind::recharged, target, item);
  }
}

void invigorate(const Landing& l) {
  Creature& target = l.target();
  target.max_health = std::clamp(target.max_health + l.amount, 1, most_gain);
  target.health = std::clamp(target.health + l.amount, 1, target.max_health);
  l.tell(DeedKind::invigorated, target);
}

void strengthen(const Landing& l) {
  l.target().might = std::min(l.target().might + l.amount, most_gain);
  l.tell(DeedKind::strengthened, l.target());
}

void vanish(const Landing& l) {
  if (l.target().is_hero()) return;
  l.tell(DeedKind::vanished, l.target());
  remove_monster(l.scene, l.target());
}

void dig(const Landing& l) {
  dig_tunnel(l.scene, l.impact.source != nullptr ? l.impact.source->at : l.impact.at,
             l.impact.heading, l.amount);
}

void reveal_all(const Landing& l) {
  reveal_hidden(l.scene, l.world.floor().map.terrain.bounds(), [](Point) { return true; });
}

void identify_pack(const Landing& l) {
  for (const Item& item : l.world.hero.pack) identify(l.scene, *item.kind);
}

void delay_clock(const Landing& l) {
  l.world.floor().turns_spent = std::max(0, l.world.floor().turns_spent - l.amount);
  l.tell(DeedKind::clock_delayed, l.world.hero);
}

/// An effect that might fall on a creature.
struct Prospect {
  const World& world;
  const Creature& creature;
  const Effect& effect;

  const StatusKind& status() const { return world.content->statuses.named(effect.name); }
};

bool always(const Prospect& /*prospect*/) { return true; }
bool unless_resisted(const Prospect& p) { return !resists(p.world, p.creature, p.effect.name); }
bool is_bad_cloud(const Prospect& p) {
  const TerrainKind& cloud = p.world.content->terrains.named(p.effect.name);
  // Clouds that release each other are not followed round.
  return std::ranges::any_of(cloud.effects, [&](const Effect& effect) {
    return effect.kind == EffectKind::cloud || can_harm(p.world, p.creature, effect);
  });
}
bool is_wounded(const Prospect& p) { return p.creature.health < p.creature.max_health; }
bool lacks_status(const Prospect& p) {
  return std::ranges::count(p.creature.conditions, &p.status(), &Condition::kind) == 0;
}
bool has_ailment(const Prospect& p) {
  return std::ranges::any_of(p.creature.conditions, [&](const Condition& condition) {
    return is_cured_by(p.effect, *condition.kind);
  });
}

/// What an effect works on. Those on the hero are gifts of knowledge or fortune, which mean nothing
/// to a monster. Those on a place happen once, and those on a cell in each that is covered.
enum class On : std::uint8_t { creature, hero, place, cell };

struct EffectRule {
  EffectKind kind;
  On on;
  void (*apply)(const Landing&);
  /// Whether a creature would rather it did not happen. With none, it is harmless.
  bool (*harms)(const Prospect&) = nullptr;
  /// Whether it would change anything. With none, it may always.
  bool (*is_needed)(const Prospect&) = nullptr;
};

constexpr auto effect_rules = std::to_array<EffectRule>({
    {EffectKind::damage, On::creature, deal_damage, unless_resisted},
    {EffectKind::heal, On::creature, [](const Landing& l) { heal(l.scene, l.target(), l.amount); },
     nullptr, is_wounded},
    {EffectKind::drain, On::creature, deal_damage, unless_resisted},
    {EffectKind::status, On::creature,
     [](const Landing& l) {
       give_status(l.scene, l.target(), l.world.content->statuses.named(l.effect.name), l.amount);
     },
     unless_resisted, lacks_status},
    {EffectKind::cure, On::creature, cure, nullptr, has_ailment},
    {EffectKind::vigor, On::creature, invigorate},
    {EffectKind::strength, On::creature, strengthen},
    {EffectKind::experience, On::hero,
     [](const Landing& l) { gain_experience(l.scene, l.amount); }},
    {EffectKind::teleport, On::creature, [](const Landing& l) { teleport(l.scene, l.target()); },
     always},
    {EffectKind::blink, On::creature,
     [](const Landing& l) { blink(l.scene, l.target(), l.amount); }, always},
    {EffectKind::push, On::creature,
     [](const Landing& l) { shove(l.scene, l.target(), l.impact.source, l.amount, false); },
     always},
    {EffectKind::pull, On::creature,
     [](const Landing& l) { shove(l.scene, l.target(), l.impact.source, l.amount, true); }, always},
    {EffectKind::swap, On::creature,
     [](const Landing& l) { swap_places(l.scene, l.impact.source, l.target()); }, always},
    {EffectKind::swallow, On::creature, swallow, always},
    {EffectKind::steal, On::creature, steal, always},
    {EffectKind::summon, On::place, summon, always},
    {EffectKind::split, On::creature, split_in_two},
    {EffectKind::transform, On::creature, transform},
    {EffectKind::vanish, On::creature, vanish},
    {EffectKind::noise, On::place,
     [](const Landing& l) { make_noise(l.scene, l.impact.at, l.amount, l.effect.text); }, always},
    {EffectKind::cloud, On::cell,
     [](const Landing& l) {
       release_cloud(l.scene, l.impact.at, l.world.content->terrains.named(l.effect.name),
                     l.amount);
     },
     is_bad_cloud},
    {EffectKind::terrain, On::cell,
     [](const Landing& l) {
       alter_ground(l.scene, l.impact.at, l.world.content->terrain_named(l.effect.name));
     },
     always},
    {EffectKind::dig, On::place, dig},
    {EffectKind::light, On::cell, [](const Landing& l) { set_light(l.scene, l.impact.at, true); }},
    {EffectKind::darken, On::cell, [](const Landing& l) { set_light(l.scene, l.impact.at, false); },
     always},
    {EffectKind::map, On::hero, [](const Landing& l) { l.scene.emit(Revealed{false}); }},
    {EffectKind::detect, On::hero, [](const Landing& l) { l.scene.emit(Revealed{true}); }},
    {EffectKind::search, On::hero, reveal_all},
    {EffectKind::identify, On::hero, identify_pack},
    {EffectKind::enchant, On::creature, change_enchantment},
    {EffectKind::corrode, On::creature, change_enchantment, always},
    {EffectKind::recharge, On::creature, recharge},
    {EffectKind::give, On::hero,
     [](const Landing& l) {
       give_to_hero(l.scene, {.name = l.effect.name, .count = Dice::fixed(l.amount)});
     }},
    {EffectKind::fall, On::creature, [](const Landing& l) { fall(l.scene, l.target()); }, always},
    {EffectKind::delay, On::hero, delay_clock},
    {EffectKind::say, On::place,
     [](const Landing& l) { l.scene.emit(Said{l.effect.text, l.impact.at}); }},
    {EffectKind::win, On::hero,
     [](const Landing& l) { l.scene.end_game({.won = true, .text = l.effect.text}); }, always},
});
static_assert(is_complete(effect_rules, &EffectRule::kind));

const EffectRule& rule_of(const Effect& effect) {
  return effect_rules.at(static_cast<size_t>(effect.kind));
}

bool is_proof_against(const World& world, const Creature& creature, const Effect& effect) {
  return rule_of(effect).on == On::creature &&
         resists(world, creature, name_in(effect_names, effect.kind));
}

}  // namespace

bool is_cured_by(const Effect& effect, const StatusKind& status) {
  return effect.kind == EffectKind::cure &&
         (effect.name.empty() ? status.harmful : status.name == effect.name);
}

Scope scope_of(const Effect& effect) {
  const On on = effect.on_source ? On::place : rule_of(effect).on;
  if (on == On::creature) return Scope::each_creature;
  return on == On::cell ? Scope::each_cell : Scope::once;
}

bool can_harm(const World& world, const Creature& creature, const Effect& effect) {
  const EffectRule& rule = rule_of(effect);
  return rule.harms != nullptr && !is_proof_against(world, creature, effect) &&
         rule.harms({world, creature, effect});
}

bool can_harm(const World& world, const Creature& creature, const TerrainKind& terrain) {
  if (terrain.danger == Danger::none || is_untouched(traits_of(world, creature), terrain))
    return false;
  // If its effects do not account for its danger, its author is believed.
  const auto harms = [&](const Effect& effect) { return can_harm(world, creature, effect); };
  const auto could_harm = [](const Effect& effect) { return rule_of(effect).harms != nullptr; };
  return terrain.hooks.any() || std::ranges::any_of(terrain.effects, harms) ||
         std::ranges::none_of(terrain.effects, could_harm);
}

bool would_change(const World& world, const Creature& creature, const Effect& effect) {
  const EffectRule& rule = rule_of(effect);
  return rule.is_needed == nullptr || rule.is_needed({world, creature, effect});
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
  const EffectRule& rule = rule_of(effect);
  if (rule.on == On::hero && !is_hero(impact.target) && !is_hero(impact.source)) return;
  if (rule.on == On::creature && (impact.target == nullptr || !impact.target->alive())) return;
  if (impact.target != nullptr && is_proof_against(world, *impact.target, effect))
    return landing.tell(DeedKind::resisted, *impact.target);
  ++scene.effect_depth;
  rule.apply(landing);
  --scene.effect_depth;
}

void apply_effects(Scene& scene, const Effects& effects, Creature* source, Creature& target,
                   const Cause& cause) {
  for (const Effect& effect : effects)
    apply_effect(scene, effect,
                 {.source = source, .target = &target, .at = target.at, .cause = cause});
}

}  // namespace earshot
