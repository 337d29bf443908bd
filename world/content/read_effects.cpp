// Reads effects, and the powers that deliver them.

#include <fmt/core.h>

#include "world/content/readers.hpp"

namespace earshot {
namespace {

void read_element(Fields& fields, Effect& effect) { effect.name = fields.text("element"); }
void read_sound(Fields& fields, Effect& effect) { effect.text = fields.fragment("text"); }
void read_sentences(Fields& fields, Effect& effect) { effect.text = fields.sentences("text"); }
void read_slot(Fields& fields, Effect& effect) {
  effect.name = name_in(slot_names, fields.choice<Slot>("name", slot_names).value_or(Slot::weapon));
}
void read_enchanted(Fields& fields, Effect& effect) {
  if (!fields.flag("chosen")) read_slot(fields, effect);
}
template <Refers What>
void read_name(Fields& fields, Effect& effect) {
  effect.name = fields.reference("name", What);
}

/// How an effect is written. What it does is in rules/effects.cpp.
struct EffectForm {
  EffectKind kind;
  void (*read)(Fields&, Effect&) = nullptr;
  /// The field that it cannot do without.
  std::string_view needs;
  int usual_amount = 1;
};

constexpr auto effect_forms = std::to_array<EffectForm>({
    {EffectKind::damage, read_element},
    {EffectKind::heal},
    {EffectKind::drain, read_element},
    {EffectKind::status, read_name<Refers::status>, "name", 10},
    {EffectKind::cure, read_name<Refers::status>},
    {EffectKind::vigor},
    {EffectKind::strength},
    {EffectKind::experience},
    {EffectKind::teleport},
    {EffectKind::blink},
    {EffectKind::push},
    {EffectKind::pull},
    {EffectKind::swap},
    {EffectKind::swallow},
    {EffectKind::steal},
    {EffectKind::summon, read_name<Refers::monster>},
    {EffectKind::split},
    {EffectKind::transform, read_name<Refers::monster>},
    {EffectKind::vanish},
    {EffectKind::noise, read_sound, "", 10},
    {EffectKind::cloud, read_name<Refers::cloud>, "name", 0},
    {EffectKind::terrain, read_name<Refers::terrain>, "name"},
    {EffectKind::dig},
    {EffectKind::light},
    {EffectKind::darken},
    {EffectKind::map},
    {EffectKind::detect},
    {EffectKind::search},
    {EffectKind::identify},
    {EffectKind::enchant, read_enchanted},
    {EffectKind::corrode, read_slot},
    {EffectKind::recharge},
    {EffectKind::give, read_name<Refers::item>, "name"},
    {EffectKind::fall},
    {EffectKind::delay},
    {EffectKind::say, read_sentences, "text"},
    {EffectKind::win, read_sentences},
    {EffectKind::strike, nullptr, "", 100},
    {EffectKind::shoot, nullptr, "", 100},
    {EffectKind::charge},
    {EffectKind::interrupt},
    {EffectKind::lull},
    {EffectKind::forget},
    {EffectKind::feud},
    {EffectKind::hide},
    {EffectKind::refresh, nullptr, "", 1000},
    {EffectKind::hurry},
    {EffectKind::wither},
});
static_assert(is_complete(effect_forms, &EffectForm::kind));

Power read_power(Fields& fields) {
  Power power{.shape = fields.choice<Shape>("shape", shape_names).value_or(Shape::self)};
  power.name = fields.fragment("name");
  power.range = fields.number("range", power.range, 1, 100);
  if (power.shape == Shape::touch) power.range = 1;
  power.radius = fields.number("radius", power.radius, 0, 12);
  power.effects = read_effects(fields, "effects");
  power.cooldown = fields.number("cooldown", power.cooldown, 0, 1'000'000);
  power.windup = fields.flag("windup");
  power.when_hurt = fields.choice<int>("when", words_of("always", "hurt")) == 1;
  power.allies = fields.flag("allies");
  power.aiming = fields.choice<Aiming>("aim", aiming_names).value_or(Aiming::fixed);
  power.stopped_by = fields.choice<Stopper>("stopped_by", stopper_names).value_or(Stopper::jab);
  power.crushing = fields.flag("crushing");
  return power;
}

}  // namespace

Effects read_effects(Fields& owner, std::string_view key) {
  Effects effects;
  for (const Value* entry : owner.list(key)) {
    Fields fields(*entry, owner.report());
    const std::string head = fields.head();
    const auto kind = head.empty() ? std::nullopt : fields.one_of("an effect", head, effect_names);
    if (!kind) continue;
    Effect effect{.kind = static_cast<EffectKind>(*kind)};
    const EffectForm& form = effect_forms.at(*kind);
    effect.amount = fields.dice("amount", Dice::fixed(form.usual_amount));
    effect.chance = fields.number("chance", 100, 0, 100);
    effect.on_source = fields.flag("self");
    effect.per_level = fields.number("per_level", 0, 0, 1000);
    if (form.read != nullptr) form.read(fields, effect);
    if (!form.needs.empty() && effect.name.empty() && effect.text.empty())
      fields.report().error(head, fmt::format("the effect {} needs a {}.", head, form.needs));
    fields.finish();
    effects.push_back(effect);
  }
  return effects;
}

std::vector<Power> read_powers(Fields& owner, std::string_view key) {
  std::vector<Power> powers;
  for (const Value* entry : owner.list(key)) {
    if (!entry->is(Value::Kind::table))
      owner.report().error(key, fmt::format("{} must be a table with a shape and effects.", key));
    Fields fields(*entry, owner.report());
    const Power power = read_power(fields);
    fields.finish();
    powers.push_back(power);
  }
  return powers;
}

std::vector<Reflex> read_reflexes(Fields& owner) {
  std::vector<Reflex> reflexes;
  for (const Value* entry : owner.list("reflexes")) {
    Fields fields(*entry, owner.report());
    const auto on = fields.choice<Occasion>("on", occasion_names);
    if (!fields.has("on")) owner.report().error("reflexes", "a reflex needs an on.");
    reflexes.push_back({on.value_or(Occasion::hit), read_power(fields)});
    reflexes.back().power.spares_friends = true;
    fields.finish();
  }
  return reflexes;
}

}  // namespace earshot
