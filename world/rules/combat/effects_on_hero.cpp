// What each effect on the hero's knowledge or fortune does.

#include "world/rules/actions/clock.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/combat/experience.hpp"
#include "world/rules/combat/landing.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/stealth.hpp"

namespace earshot {
namespace {

void reveal_all(const Landing& l) {
  reveal_hidden(l.scene, l.world.floor().map.terrain.bounds(), [](Point) { return true; });
}

void identify_pack(const Landing& l) {
  for (const Item& item : l.world.hero.pack) identify(l.scene, *item.kind);
}

void delay_clock(const Landing& l) {
  advance_clock(l.scene, -std::max(0, l.amount));
  l.tell(DeedKind::clock_delayed, l.world.hero);
}

void hurry_clock(const Landing& l) {
  l.tell(DeedKind::clock_hurried, l.world.hero);
  advance_clock(l.scene, std::max(0, l.amount));
}

void refresh(const Landing& l) {
  for (Talent& talent : l.world.hero.talents)
    talent.ready_turn = std::max(0, talent.ready_turn - l.amount);
}

constexpr auto hero_rules = std::to_array<EffectRule>({
    {EffectKind::experience, [](const Landing& l) { gain_experience(l.scene, l.amount); }},
    {EffectKind::map, [](const Landing& l) { l.scene.emit(Revealed{false}); }},
    {EffectKind::detect, [](const Landing& l) { l.scene.emit(Revealed{true}); }},
    {EffectKind::search, reveal_all},
    {EffectKind::identify, identify_pack},
    {EffectKind::give,
     [](const Landing& l) {
       give_to_hero(l.scene, {.name = l.effect.name, .count = Dice::fixed(l.amount)});
     }},
    {EffectKind::delay, delay_clock},
    {EffectKind::win,
     [](const Landing& l) { l.scene.end_game({.won = true, .text = l.effect.text}); }, always},
    {EffectKind::hide, [](const Landing& l) { go_to_ground(l.scene, l.world.hero); }},
    {EffectKind::refresh, refresh},
    {EffectKind::hurry, hurry_clock, always},
});
static_assert(has_all_on(hero_rules, {On::hero}));

}  // namespace

EffectRules rules_on_hero() { return hero_rules; }

}  // namespace earshot
