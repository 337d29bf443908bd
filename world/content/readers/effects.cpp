// Reads effects, and the powers that deliver them.

#include <fmt/core.h>

#include "world/content/readers/readers.hpp"

namespace earshot {
namespace {

void read_extra(Fields& fields, Extra extra, Effect& effect) {
  const auto refer_to = [&](Refers what) { effect.name = fields.reference("name", what); };
  switch (extra) {
    case Extra::none: return;
    case Extra::element: effect.name = fields.words("element", Use::noun); return;
    case Extra::sound: effect.text = fields.words("text", Use::text); return;
    case Extra::sentences: effect.text = fields.sentences("text"); return;
    case Extra::slot_or_chosen:
      if (fields.flag("chosen")) return;
      [[fallthrough]];
    case Extra::slot:
      effect.name =
          name_in(slot_names, fields.choice<Slot>("name", slot_names).value_or(Slot::weapon));
      return;
    case Extra::status: return refer_to(Refers::status);
    case Extra::monster: return refer_to(Refers::monster);
    case Extra::item: return refer_to(Refers::item);
    case Extra::cloud: return refer_to(Refers::cloud);
    case Extra::terrain: return refer_to(Refers::terrain);
  }
}

/// As in `{ "damage", "2d6" }` or `{ damage = "2d6" }`.
bool lacks_the_word_amount(const Value& entry) {
  if (entry.is(Value::Kind::integer)) return true;
  if (entry.is(Value::Kind::text)) return !entry.text.empty() && is_digit(entry.text.front());
  return entry.sequence().empty() && std::ranges::any_of(entry.keys, [](const Value& key) {
           return contains(effect_names, key.text);
         });
}

Power read_power(Fields& fields) {
  Power power{.shape = fields.choice<Shape>("shape", shape_names).value_or(Shape::self)};
  power.name = fields.words("name", Use::noun);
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
    if (lacks_the_word_amount(*entry)) {
      owner.report().error(
          key, "an effect opens with its kind in quotes, and its dice go in the field amount.");
      continue;
    }
    Fields fields(*entry, owner.report());
    const std::string head = fields.head();
    const auto kind = head.empty() ? std::nullopt : fields.one_of("an effect", head, effect_names);
    if (!kind) continue;
    Effect effect{.kind = static_cast<EffectKind>(*kind)};
    const EffectForm& form = form_of(effect.kind);
    effect.amount = fields.dice("amount", Dice::fixed(form.usual_amount));
    effect.chance = fields.number("chance", 100, 0, 100);
    effect.on_source = fields.flag("self");
    effect.per_level = fields.number("per_level", 0, 0, 1000);
    read_extra(fields, form.extra, effect);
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
    // A draught may well harm whoever drinks it, but a monster's attack or a wand is meant for
    // others.
    if (!fields.has("shape") && power.most_damage() > 0 &&
        (key == "powers" || owner.has("charges")))
      owner.report().warn(key,
                          "a power with no shape harms its own user. Give it one, such as bolt.");
    fields.finish();
    powers.push_back(power);
  }
  if (key == "use" && powers.size() > 1)
    owner.report().warn(key, "use takes one power, so only the first counts.");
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
