// What each kind of effect does. The table at the end has one entry for each.

#include "world/rules/effects.hpp"

#include "world/rules/attitude.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/combat.hpp"
#include "world/rules/experience.hpp"
#include "world/rules/ground.hpp"
#include "world/rules/landing.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/noise.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/stairs.hpp"
#include "world/rules/statuses.hpp"
#include "world/rules/stealth.hpp"
#include "world/rules/stocking.hpp"
#include "world/rules/windups.hpp"
#include "world/rules/wounds.hpp"

namespace earshot {
namespace {

constexpr int deepest_effect_chain = 12;
constexpr int most_gain = 10'000'000;

void deal_damage(const Landing& l) {
  Creature& target = l.target();
  const int amount = l.impact.shot
                         ? after_armor(l.world, target, l.amount * (is_unaware(target) ? 2 : 1))
                         : l.amount;
  const int done = harm(l.scene, target, percent_of(amount, l.impact.usage.share), l.impact.cause,
                        l.impact.source, l.effect.name);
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

const MonsterKind* named_or_any(const Landing& l) {
  return l.effect.name.empty() ? random_monster(l.world, l.world.random)
                               : &l.world.content->monsters.named(l.effect.name);
}

/// A kind drawn at random may find no ground that suits it, and then another is drawn.
Creature* call_up(const Landing& l) {
  constexpr int most_draws = 8;
  for (int draw = 0; draw < (l.effect.name.empty() ? most_draws : 1); ++draw) {
    const MonsterKind* kind = named_or_any(l);
    Creature* monster = kind != nullptr ? spawn_monster(l.world, *kind, l.impact.at) : nullptr;
    if (monster != nullptr) return monster;
  }
  return nullptr;
}

void summon(const Landing& l) {
  for (int i = 0; i < std::min(l.amount, 20); ++i) {
    Creature* monster = call_up(l);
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
  const MonsterKind* kind = named_or_any(l);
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
    const bool is_meant =
        l.effect.name.empty()
            ? item.id == l.impact.usage.subject
            : item.in_use && name_in(slot_names, item.kind->slot) == l.effect.name;
    if (!is_meant || (!better && item.enchantment <= worst)) continue;
    if (item.kind->slot == Slot::none) {
      constexpr int charges_for_each = 3;
      item.charges = std::min(item.charges + (charges_for_each * l.amount), most_gain);
      return l.tell(DeedKind::recharged, target, item);
    }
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

void wither(const Landing& l) {
  Creature& target = l.target();
  target.max_health = std::clamp(target.max_health - l.amount, 1, most_gain);
  target.health = std::min(target.health, target.max_health);
  l.tell(DeedKind::withered, target);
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

void hurry_clock(const Landing& l) {
  l.tell(DeedKind::clock_hurried, l.world.hero);
  advance_clock(l.scene, std::max(0, l.amount));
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
    {EffectKind::strike, On::creature, land_strike, always},
    {EffectKind::shoot, On::creature, land_shoot, always},
    {EffectKind::charge, On::creature, land_charge},
    {EffectKind::interrupt, On::creature,
     [](const Landing& l) { break_windup(l.scene, l.target()); }},
    {EffectKind::lull, On::creature, land_lull},
    {EffectKind::forget, On::creature, land_forget},
    {EffectKind::feud, On::creature, land_feud},
    {EffectKind::hide, On::hero, [](const Landing& l) { go_to_ground(l.scene); }},
    {EffectKind::refresh, On::hero, land_refresh},
    {EffectKind::hurry, On::hero, hurry_clock, always},
    {EffectKind::wither, On::creature, wither, always},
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
  const auto is_hero = [](const Creature* creature) {
    return creature != nullptr && creature->is_hero();
  };
  const int growth = is_hero(impact.source) ? effect.per_level * world.level : 0;
  const Landing landing{scene, world, effect, impact, effect.amount.roll(world.random) + growth};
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
