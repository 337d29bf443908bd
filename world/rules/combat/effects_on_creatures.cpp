// What each effect on a creature does.

#include "world/rules/actions/actions.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/actions/stairs.hpp"
#include "world/rules/combat/blows.hpp"
#include "world/rules/combat/landing.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/combat/windups.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/state/perception.hpp"

namespace earshot {
namespace {

constexpr int most_gain = 10'000'000;
/// Without losing one, a monster that has lost track of the hero would only notice afresh.
constexpr int lost_action = 100;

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
  if (thief == nullptr || thief == &target || loose.empty() ||
      std::ranges::any_of(thief->pack, &Item::stolen))
    return;
  Item loot = take_from_pack(l.world, target, l.world.random.pick(loose), 1);
  l.tell(DeedKind::stole, *thief, loot);
  thief->carried(add_to_pack(*thief, std::move(loot)))->stolen = !thief->is_of_the_party();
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
  const MonsterKind* kind = l.named_or_any();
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

/// The source, if it is someone other than the target.
Creature* opponent_in(const Landing& l) {
  return l.impact.source != l.impact.target ? l.impact.source : nullptr;
}

void strike(const Landing& l) {
  Creature* attacker = opponent_in(l);
  if (attacker == nullptr || !can_strike(l.world, *attacker, l.target())) return;
  deal_blow(l.scene, *attacker, l.target(),
            {.percent = percent_of(l.amount, l.impact.usage.share)});
  make_clash(l.scene, *attacker);
}

void shoot(const Landing& l) {
  if (Creature* shooter = opponent_in(l))
    loose_shot(l.scene, *shooter, l.target(), percent_of(l.amount, l.impact.usage.share));
}

void charge(const Landing& l) {
  Creature* runner = opponent_in(l);
  if (runner == nullptr || distance(runner->at, l.target().at) <= 1 || l.world.swallowed ||
      has_trait(l.world, *runner, Trait::rooted))
    return;
  std::optional<Point> best;
  for (const Point cell : Rect::around(l.target().at, 1)) {
    if (is_safe_for(l.world, *runner, cell) && !is_taken(l.world, *runner, cell) &&
        cell != l.target().at && in_clear_line(l.world, runner->at, cell) &&
        (!best || squared_distance(cell, runner->at) < squared_distance(*best, runner->at)))
      best = cell;
  }
  if (best) carry_off(l.scene, *runner, *best, DeedKind::charged);
}

void lull(const Landing& l) {
  Creature& target = l.target();
  if (target.is_of_the_party() || target.mood == Mood::asleep) return;
  target.mood = Mood::asleep;
  target.windup.reset();
  target.energy -= lost_action;
  l.tell(DeedKind::lulled, target);
}

void forget(const Landing& l) {
  Creature& target = l.target();
  if (target.is_of_the_party() || target.mood != Mood::hunting) return;
  target.mood = Mood::idle;
  target.windup.reset();
  target.energy -= lost_action;
  l.tell(DeedKind::forgot, target);
}

void feud(const Landing& l) {
  Creature& target = l.target();
  Creature* nearest = nullptr;
  l.world.work.spend(l.world.floor().monsters.size(), Work::cell_routed);
  for (Creature& other : l.world.floor().monsters) {
    const bool is_nearer =
        nearest == nullptr || distance(other.at, target.at) < distance(nearest->at, target.at);
    if (&other != &target && other.alive() && is_nearer && are_enemies(other, l.world.hero) &&
        perceives(l.world, target, other))
      nearest = &other;
  }
  if (nearest != nullptr) start_quarrel(l.scene, target, *nearest);
}

bool unless_resisted(const Prospect& p) { return !resists(p.world, p.creature, p.effect.name); }

bool is_wounded(const Prospect& p) { return p.creature.health < p.creature.max_health; }

bool lacks_status(const Prospect& p) {
  return std::ranges::count(p.creature.conditions, &p.status(), &Condition::kind) == 0;
}

bool has_ailment(const Prospect& p) {
  return std::ranges::any_of(p.creature.conditions, [&](const Condition& condition) {
    return is_cured_by(p.effect, *condition.kind);
  });
}

constexpr auto creatures_rules = std::to_array<EffectRule>({
    {EffectKind::damage, deal_damage, unless_resisted},
    {EffectKind::heal, [](const Landing& l) { heal(l.scene, l.target(), l.amount); }, nullptr,
     is_wounded},
    {EffectKind::drain, deal_damage, unless_resisted},
    {EffectKind::status,
     [](const Landing& l) {
       give_status(l.scene, l.target(), l.world.content->statuses.named(l.effect.name), l.amount);
     },
     unless_resisted, lacks_status},
    {EffectKind::cure, cure, nullptr, has_ailment},
    {EffectKind::vigor, invigorate},
    {EffectKind::strength, strengthen},
    {EffectKind::teleport, [](const Landing& l) { teleport(l.scene, l.target()); }, always},
    {EffectKind::blink, [](const Landing& l) { blink(l.scene, l.target(), l.amount); }, always},
    {EffectKind::push,
     [](const Landing& l) { shove(l.scene, l.target(), l.impact.source, l.amount, false); },
     always},
    {EffectKind::pull,
     [](const Landing& l) { shove(l.scene, l.target(), l.impact.source, l.amount, true); }, always},
    {EffectKind::swap, [](const Landing& l) { swap_places(l.scene, l.impact.source, l.target()); },
     always},
    {EffectKind::swallow, swallow, always},
    {EffectKind::steal, steal, always},
    {EffectKind::split, split_in_two},
    {EffectKind::transform, transform},
    {EffectKind::vanish, vanish},
    {EffectKind::enchant, change_enchantment},
    {EffectKind::corrode, change_enchantment, always},
    {EffectKind::recharge, recharge},
    {EffectKind::fall, [](const Landing& l) { fall(l.scene, l.target()); }, always},
    {EffectKind::strike, strike, always},
    {EffectKind::shoot, shoot, always},
    {EffectKind::charge, charge},
    {EffectKind::interrupt, [](const Landing& l) { break_windup(l.scene, l.target()); }},
    {EffectKind::lull, lull},
    {EffectKind::forget, forget},
    {EffectKind::feud, feud},
    {EffectKind::wither, wither, always},
});
static_assert(has_all_on(creatures_rules, {On::creature}));

}  // namespace

EffectRules rules_on_creatures() { return creatures_rules; }

}  // namespace earshot
