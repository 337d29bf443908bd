#include "world/rules/combat/effects.hpp"

#include "world/rules/combat/landing.hpp"

namespace earshot {
namespace {

constexpr int deepest_effect_chain = 12;

const EffectRule& rule_of(const Effect& effect) {
  static const auto by_kind = [] {
    std::array<const EffectRule*, values_in<EffectKind>> rules{};
    for (const EffectRules table : {rules_on_creatures(), rules_on_hero(), rules_on_places()}) {
      for (const EffectRule& rule : table) rules.at(static_cast<size_t>(rule.kind)) = &rule;
    }
    return rules;
  }();
  return *by_kind.at(static_cast<size_t>(effect.kind));
}

bool is_proof_against(const World& world, const Creature& creature, const Effect& effect) {
  return form_of(effect.kind).on == On::creature &&
         resists(world, creature, name_in(effect_names, effect.kind));
}

}  // namespace

bool is_cured_by(const Effect& effect, const StatusKind& status) {
  return effect.kind == EffectKind::cure &&
         (effect.name.empty() ? status.harmful : status.name == effect.name);
}

Scope scope_of(const Effect& effect) {
  const On on = effect.on_source ? On::place : form_of(effect.kind).on;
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
  const int growth =
      impact.source != nullptr ? effect.per_level * level_of(world, *impact.source) : 0;
  const Landing landing{scene, world, effect, impact, effect.amount.roll(world.random) + growth};
  const On on = form_of(effect.kind).on;
  if (on == On::hero && !is_hero(impact.target) && !is_hero(impact.source)) return;
  if (on == On::creature && (impact.target == nullptr || !impact.target->alive())) return;
  if (impact.target != nullptr && is_proof_against(world, *impact.target, effect))
    return landing.tell(DeedKind::resisted, *impact.target);
  ++scene.effect_depth;
  rule_of(effect).apply(landing);
  --scene.effect_depth;
}

void apply_effects(Scene& scene, const Effects& effects, Creature* source, Creature& target,
                   const Cause& cause) {
  for (const Effect& effect : effects)
    apply_effect(scene, effect,
                 {.source = source, .target = &target, .at = target.at, .cause = cause});
}

}  // namespace earshot
