// What each effect on a place, or on each cell of one, does.

#include "world/rules/actions/ground.hpp"
#include "world/rules/combat/landing.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/noise.hpp"

namespace earshot {
namespace {

/// A kind drawn at random may find no ground that suits it, and then another is drawn.
Creature* call_up(const Landing& l) {
  constexpr int most_draws = 8;
  for (int draw = 0; draw < (l.effect.name.empty() ? most_draws : 1); ++draw) {
    const MonsterKind* kind = l.named_or_any();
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

void dig(const Landing& l) {
  dig_tunnel(l.scene, l.impact.source != nullptr ? l.impact.source->at : l.impact.at,
             l.impact.heading, l.amount);
}

bool is_bad_cloud(const Prospect& p) {
  const TerrainKind& cloud = p.world.content->terrains.named(p.effect.name);
  // Clouds that release each other are not followed round.
  return std::ranges::any_of(cloud.effects, [&](const Effect& effect) {
    return effect.kind == EffectKind::cloud || can_harm(p.world, p.creature, effect);
  });
}

constexpr auto places_rules = std::to_array<EffectRule>({
    {EffectKind::summon, summon, always},
    {EffectKind::noise,
     [](const Landing& l) { make_noise(l.scene, l.impact.at, l.amount, l.effect.text); }, always},
    {EffectKind::cloud,
     [](const Landing& l) {
       release_cloud(l.scene, l.impact.at, l.world.content->terrains.named(l.effect.name),
                     l.amount);
     },
     is_bad_cloud},
    {EffectKind::terrain,
     [](const Landing& l) {
       alter_ground(l.scene, l.impact.at, l.world.content->terrain_named(l.effect.name));
     },
     always},
    {EffectKind::dig, dig},
    {EffectKind::light, [](const Landing& l) { set_light(l.scene, l.impact.at, true); }},
    {EffectKind::darken, [](const Landing& l) { set_light(l.scene, l.impact.at, false); }, always},
    {EffectKind::say, [](const Landing& l) { l.scene.emit(Said{l.effect.text, l.impact.at}); }},
});
static_assert(has_all_on(places_rules, {On::place, On::cell}));

}  // namespace

EffectRules rules_on_places() { return places_rules; }

}  // namespace earshot
