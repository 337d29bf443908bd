#pragma once

#include <algorithm>

#include "world/content/model/enums.hpp"

// The kinds of effect, and how each is written. What each does is in rules/combat/effects_on_*.cpp.

namespace earshot {

enum class EffectKind : std::uint8_t {
  damage,
  heal,
  drain,
  status,
  cure,
  vigor,
  strength,
  experience,
  teleport,
  blink,
  push,
  pull,
  swap,
  swallow,
  steal,
  summon,
  split,
  transform,
  vanish,
  noise,
  cloud,
  terrain,
  dig,
  light,
  darken,
  map,
  detect,
  search,
  identify,
  enchant,
  corrode,
  recharge,
  give,
  fall,
  delay,
  say,
  win,
  strike,
  shoot,
  charge,
  interrupt,
  lull,
  forget,
  feud,
  hide,
  refresh,
  hurry,
  wither
};

/// What an effect works on. Those on the hero are gifts of knowledge or fortune, which mean nothing
/// to a monster. Those on a place happen once, and those on a cell in each that is covered.
enum class On : std::uint8_t { creature, hero, place, cell };

/// What an effect takes besides its amount.
enum class Extra : std::uint8_t {
  none,
  element,
  sound,
  sentences,
  slot,
  slot_or_chosen,
  status,
  monster,
  item,
  cloud,
  terrain
};

struct EffectForm {
  EffectKind kind;
  std::string_view name;
  On on;
  Extra extra = Extra::none;
  /// The field that it cannot do without.
  std::string_view needs;
  int usual_amount = 1;
};

inline constexpr auto effect_forms = std::to_array<EffectForm>({
    {EffectKind::damage, "damage", On::creature, Extra::element},
    {EffectKind::heal, "heal", On::creature},
    {EffectKind::drain, "drain", On::creature, Extra::element},
    {EffectKind::status, "status", On::creature, Extra::status, "name", 10},
    {EffectKind::cure, "cure", On::creature, Extra::status},
    {EffectKind::vigor, "vigor", On::creature},
    {EffectKind::strength, "strength", On::creature},
    {EffectKind::experience, "experience", On::hero},
    {EffectKind::teleport, "teleport", On::creature},
    {EffectKind::blink, "blink", On::creature},
    {EffectKind::push, "push", On::creature},
    {EffectKind::pull, "pull", On::creature},
    {EffectKind::swap, "swap", On::creature},
    {EffectKind::swallow, "swallow", On::creature},
    {EffectKind::steal, "steal", On::creature},
    {EffectKind::summon, "summon", On::place, Extra::monster},
    {EffectKind::split, "split", On::creature},
    {EffectKind::transform, "transform", On::creature, Extra::monster},
    {EffectKind::vanish, "vanish", On::creature},
    {EffectKind::noise, "noise", On::place, Extra::sound, "", 10},
    {EffectKind::cloud, "cloud", On::cell, Extra::cloud, "name", 0},
    {EffectKind::terrain, "terrain", On::cell, Extra::terrain, "name"},
    {EffectKind::dig, "dig", On::place},
    {EffectKind::light, "light", On::cell},
    {EffectKind::darken, "darken", On::cell},
    {EffectKind::map, "map", On::hero},
    {EffectKind::detect, "detect", On::hero},
    {EffectKind::search, "search", On::hero},
    {EffectKind::identify, "identify", On::hero},
    {EffectKind::enchant, "enchant", On::creature, Extra::slot_or_chosen},
    {EffectKind::corrode, "corrode", On::creature, Extra::slot},
    {EffectKind::recharge, "recharge", On::creature},
    {EffectKind::give, "give", On::hero, Extra::item, "name"},
    {EffectKind::fall, "fall", On::creature},
    {EffectKind::delay, "delay", On::hero},
    {EffectKind::say, "say", On::place, Extra::sentences, "text"},
    {EffectKind::win, "win", On::hero, Extra::sentences},
    {EffectKind::strike, "strike", On::creature, Extra::none, "", 100},
    {EffectKind::shoot, "shoot", On::creature, Extra::none, "", 100},
    {EffectKind::charge, "charge", On::creature},
    {EffectKind::interrupt, "interrupt", On::creature},
    {EffectKind::lull, "lull", On::creature},
    {EffectKind::forget, "forget", On::creature},
    {EffectKind::feud, "feud", On::creature},
    {EffectKind::hide, "hide", On::hero},
    {EffectKind::refresh, "refresh", On::hero, Extra::none, "", 1000},
    {EffectKind::hurry, "hurry", On::hero},
    {EffectKind::wither, "wither", On::creature},
});
template <>
inline constexpr size_t values_in<EffectKind> = effect_forms.size();
static_assert(is_complete(effect_forms, &EffectForm::kind));

inline constexpr auto effect_names = [] {
  std::array<std::string_view, effect_forms.size()> names;
  std::ranges::transform(effect_forms, names.begin(), &EffectForm::name);
  return names;
}();

constexpr const EffectForm& form_of(EffectKind kind) {
  return effect_forms.at(static_cast<size_t>(kind));
}

}  // namespace earshot
