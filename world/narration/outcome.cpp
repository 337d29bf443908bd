#include "world/narration/outcome.hpp"

#include "world/narration/folding.hpp"

namespace earshot {
namespace {

void note(Outcome& outcome, const Hit& hit) {
  outcome.fighters.insert({hit.attacker.id, hit.target.id});
  outcome.landed.insert(kind_key(hit.attacker) + kind_key(hit.target));
  if (hit.attacker.is_hero()) outcome.fought.insert(kind_key(hit.target));
  if (hit.attacker.is_hero()) outcome.harmed_by_hero.insert(hit.target.id);
  if (hit.target.is_hero()) outcome.attackers.insert(kind_key(hit.attacker));
}
void note(Outcome& outcome, const Harm& harm) {
  outcome.harmful.insert(harm.cause.name);
  if (harm.source.is_hero()) outcome.harmed_by_hero.insert(harm.target.id);
  if (harm.cause.kind == Cause::Kind::power || harm.cause.kind == Cause::Kind::item)
    outcome.struck_with.insert(kind_key(harm.source) +
                               (harm.source.is_hero() ? "" : harm.cause.name));
}
void note(Outcome& outcome, const Miss& miss) {
  outcome.fighters.insert(miss.attacker.id);
  if (miss.attacker.is_hero()) outcome.fought.insert(kind_key(miss.target));
  if (is_by_power_of(miss.attacker, miss.cause))
    outcome.struck_with.insert(kind_key(miss.attacker) + miss.cause.name);
}
void note(Outcome& outcome, const PowerUsed& used) { outcome.fighters.insert(used.user.id); }
void note(Outcome& outcome, const PowerReadied& ready) { outcome.fighters.insert(ready.user.id); }
void note(Outcome& outcome, const StatusChange& change) {
  if (!change.target.is_hero()) outcome.changed_status.insert(change.target.id);
}
void note(Outcome& outcome, const Death& death) { outcome.dead.insert(death.victim.id); }
void note(Outcome& outcome, const Deed& deed) {
  if (deed.kind == DeedKind::identified) outcome.identified.insert(deed.thing.kind);
  if (deed.kind == DeedKind::noticed) outcome.someone_noticed = true;
  if (deed.kind == DeedKind::resisted) outcome.someone_resisted = true;
  if (deed.kind == DeedKind::found && deed.terrain != nullptr && !deed.terrain->trap)
    outcome.found_door = true;
}
void note(Outcome& /*outcome*/, const auto& /*event*/) {}

}  // namespace

std::string kind_key(const Actor& actor) {
  if (actor.is_hero()) return "/hero";
  return actor.kind != nullptr ? "/" + actor.kind->name : "/unseen";
}

Outcome::Outcome(const std::vector<Event>& events) {
  for (const Event& event : events) {
    if (const Actor* victim = victim_of(event)) wounded.insert(victim->id);
    std::visit([this](const auto& happening) { note(*this, happening); }, event);
  }
}

}  // namespace earshot
