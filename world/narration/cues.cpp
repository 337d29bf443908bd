#include "world/narration/cues.hpp"

#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

Cue cue_of_injury(const View& view, int damage) {
  constexpr int heavy_part = 5;
  return cue_for(damage * heavy_part >= view.hero().max_health ? Signal::wound : Signal::hurt,
                 "hurt");
}

Cue cue_of_hit(const View& view, const Hit& hit) {
  if (hit.target.is_hero()) return cue_at(view, hit.attacker, cue_of_injury(view, hit.damage));
  if (!hit.attacker.is_hero()) return cue_at(view, hit.target, cue_for(Signal::scuffle, "hit"));
  const Item* weapon = item_in_slot(view.hero(), Slot::weapon);
  return cue_at(view, hit.target,
                hit.unaware || weapon == nullptr
                    ? cue_for(hit.unaware ? Signal::stab : Signal::hit, "hit")
                    : cue_for(Signal::hit, "hit", weapon->kind->cue));
}

Cue cue_of_harm(const View& view, const Harm& harm) {
  const bool lingers = harm.cause.kind == Cause::Kind::status;
  if (harm.target.is_hero())
    return lingers ? cue_for(Signal::ailing, "hurt") : cue_of_injury(view, harm.damage);
  const Signal own = harm.cause.kind == Cause::Kind::item ? Signal::shot : Signal::spell;
  Cue cue = cue_for(harm.source.is_hero() ? own : Signal::scuffle, "hit");
  if (lingers) cue.sound.clear();
  return cue_at(view, harm.target, std::move(cue));
}

Cue cue_of_miss(const View& view, const Miss& miss) {
  if (miss.target.is_hero()) return cue_at(view, miss.attacker, cue_for(Signal::evade, "miss"));
  return cue_at(view, miss.target,
                cue_for(miss.attacker.is_hero() ? Signal::miss : Signal::scuffle, "miss"));
}

std::optional<Signal> signal_of(const Deed& deed) {
  using enum DeedKind;
  const auto is = [&](std::initializer_list<DeedKind> kinds) { return contains(kinds, deed.kind); };
  if (is({opened, opened_up})) return Signal::door_open;
  if (is({closed, barred})) return Signal::door_shut;
  if (is({unlocked, unlocked_up})) return Signal::unlock;
  if (is({smashed, shattered, dug, burst})) return Signal::crash;
  if (is({woke, noticed, shouted, found_body})) return Signal::noticed;
  if (is({triggered})) return Signal::trap;
  if (is({clock_warned, clock_struck, way_lost})) return Signal::toll;
  if (!deed.who.is_hero()) return std::nullopt;
  if (is({took, received})) return Signal::take;
  if (is({put_on, wielded, took_off})) return Signal::gear;
  if (is({bought, sold})) return Signal::trade;
  if (is({leveled, learned})) return Signal::level;
  if (is({found})) return Signal::found;
  if (is({drank})) return Signal::drink;
  if (is({read})) return Signal::reading;
  return is({braced}) ? std::optional(Signal::brace) : std::nullopt;
}

std::optional<Cue> cue_of_deed(const View& view, const Deed& deed) {
  const auto signal = signal_of(deed);
  if (!signal) return std::nullopt;
  if (*signal == Signal::take && deed.thing.kind != nullptr)
    return cue_for(*signal, {}, view.content().class_of(*deed.thing.kind).cue);
  return cue_at(view, deed.who, cue_for(*signal));
}

}  // namespace

Cue cue_for(Signal signal, std::string_view kind, std::string_view own) {
  using enum Signal;
  return {
      .kind = kind,
      .sound = std::string(own.empty() ? name_in(signal_names, signal) : own),
      .grave = contains(std::array{hurt, wound, warning, peril, trap, toll, death, win}, signal)};
}

Cue cue_at(const View& view, const Actor& actor, Cue cue) {
  if (actor.kind == nullptr) return cue;
  cue.name = actor.kind->spoken();
  cue.direction = view.direction_of(Sighting{.at = actor.at});
  cue.steps = distance(view.here(), actor.at);
  return cue;
}

Cue cue_of(const View& view, const Sighting& monster) {
  const MonsterKind& kind = *monster.kind;
  const bool asleep = monster.mood == Mood::asleep;
  Cue cue =
      asleep ? cue_for(Signal::snore, "monster")
             : cue_for(kind.is_person() ? Signal::person : Signal::creature, "monster", kind.voice);
  cue.grave = monster.hostile && !asleep;
  return cue_at(view, {monster.id, &kind, monster.at}, std::move(cue));
}

Cue cue_of(const Sound& sound) {
  const Signal waking = sound.maker != nullptr ? Signal::creature : Signal::noise;
  Cue cue = cue_for(sound.asleep ? Signal::snore : waking, "noise", sound.cue);
  cue.name = sound.text;
  cue.direction = sound.way;
  return cue;
}

std::optional<Cue> cue_of(const View& view, const Event& event) {
  if (const auto* hit = std::get_if<Hit>(&event)) return cue_of_hit(view, *hit);
  if (const auto* harm = std::get_if<Harm>(&event)) return cue_of_harm(view, *harm);
  if (const auto* miss = std::get_if<Miss>(&event)) return cue_of_miss(view, *miss);
  if (const auto* deed = std::get_if<Deed>(&event)) return cue_of_deed(view, *deed);
  if (const auto* death = std::get_if<Death>(&event))
    return cue_at(view, death->victim,
                  death->victim.is_hero() ? Cue{"kill"} : cue_for(Signal::kill, "kill"));
  if (const auto* readied = std::get_if<PowerReadied>(&event))
    return cue_at(view, readied->user, cue_for(Signal::warning, "warning"));
  if (const auto* healed = std::get_if<Healed>(&event);
      healed != nullptr && healed->target.is_hero())
    return cue_for(Signal::heal);
  if (const auto* sounded = std::get_if<Sounded>(&event)) return Cue{.sound = sounded->sound->name};
  if (std::holds_alternative<Arrived>(event)) return cue_for(Signal::stairs, "floor");
  return std::nullopt;
}

}  // namespace earshot
