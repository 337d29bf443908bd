#include "world/rules/actions/means.hpp"

#include "world/rules/actions/abilities.hpp"
#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/windups.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// At most one of these is set, and none if the user lacks the means.
struct Holding {
  const Item* item = nullptr;
  const Talent* talent = nullptr;
  const Power* innate = nullptr;
  int ready_turn = 0;
};

Holding holding_of(const Creature& user, const Means& means) {
  if (const auto* id = std::get_if<ItemId>(&means)) {
    const Item* item = user.carried(*id);
    if (item == nullptr || !item->kind->usable()) return {};
    return {.item = item, .ready_turn = item->ready_turn};
  }
  if (const auto* ability = std::get_if<const Ability*>(&means)) {
    const auto talent = std::ranges::find(user.talents, *ability, &Talent::kind);
    if (talent == user.talents.end() || !talent->kind->use) return {};
    return {.talent = &*talent, .ready_turn = talent->ready_turn};
  }
  const auto index = static_cast<size_t>(std::get<Innate>(means));
  if (user.kind == nullptr || index >= user.kind->powers.size()) return {};
  return {.innate = &user.kind->powers[index],
          .ready_turn = index < user.ready_turns.size() ? user.ready_turns[index] : 0};
}

DeedKind deed_of_using(const std::string& verb) {
  if (verb == "drink") return DeedKind::drank;
  if (verb == "read") return DeedKind::read;
  return verb == "zap" ? DeedKind::zapped : DeedKind::used;
}

void tell_why_nothing_happened(const Doer& doer, const Item& item, const Aim& aim) {
  const auto& power = item.kind->use;
  if (!power || power->shape == Shape::self ||
      std::ranges::none_of(power->effects, [](const Effect& effect) {
        return scope_of(effect) == Scope::each_creature;
      }))
    return doer.tell_of(item, power ? DeedKind::no_effect : DeedKind::used);
  for (const Point cell : trace_power(doer.world, *power, doer.me.at, aim).cells) {
    if (const Creature* struck = doer.other_at(cell);
        struck != nullptr && perceives(doer.world, doer.me, *struck))
      return doer.scene.tell(DeedKind::resisted, *struck);
  }
  doer.tell_of(item, DeedKind::struck_no_one);
}

/// False if its script says that it was not used after all.
bool lets_itself_be_used(const Doer& doer, const Item& item, const Aim& aim) {
  const Creature* target = aim.target ? doer.other_at(*aim.target) : nullptr;
  return run_item_hook(doer.scene, doer.me, item, Hook::on_use,
                       target != nullptr ? to_value(*target) : Value{})
      .value_or(true);
}

/// Spends a charge or the thing itself, and starts the wait. Gives the power's strength in percent.
int pay_for(World& world, Creature& user, const Means& means) {
  if (const auto* ability = std::get_if<const Ability*>(&means)) {
    const int mastery = mastery_of(user, (*ability)->school);
    std::ranges::find(user.talents, *ability, &Talent::kind)->ready_turn =
        world.turn + ((*ability)->use->cooldown * 100 / mastery);
    return mastery;
  }
  if (const auto* innate = std::get_if<Innate>(&means)) {
    user.ready_turns.resize(user.kind->powers.size());
    user.ready_turns[static_cast<size_t>(*innate)] = world.turn + power_of(user, means)->cooldown;
  } else if (Item* held = user.carried(std::get<ItemId>(means))) {
    held->charges = std::max(0, held->charges - 1);
    held->ready_turn = held->kind->cooldown > 0 ? world.turn + held->kind->cooldown : 0;
    if (held->kind->consumed && held->charges == 0) part_with(world, user, held->id, 1);
  }
  return 100;
}

}  // namespace

const Power* power_of(const Creature& user, const Means& means) {
  const Holding holding = holding_of(user, means);
  if (holding.item != nullptr) return holding.item->kind->use ? &*holding.item->kind->use : nullptr;
  return holding.talent != nullptr ? &*holding.talent->kind->use : holding.innate;
}

Hindrance hindrance_to(const World& world, const Creature& user, const Means& means) {
  const auto [item, talent, innate, ready_turn] = holding_of(user, means);
  if (item == nullptr && talent == nullptr && innate == nullptr) return Hindrance::lacking;
  if (ready_turn > world.turn) return Hindrance::not_ready;
  const Flags<Trait> traits = traits_of(world, user);
  if (innate != nullptr && traits.has(Trait::mute)) return Hindrance::mute;
  if (item == nullptr) return Hindrance::none;
  if (world.content->class_of(*item->kind).verb == "read" &&
      (traits.has(Trait::mute) || traits.has(Trait::blind)))
    return Hindrance::cannot_read;
  return item->kind->charged() && item->charges <= 0 ? Hindrance::spent : Hindrance::none;
}

std::vector<Means> means_of(const Creature& user) {
  std::vector<Means> all;
  for (size_t index = 0; user.kind != nullptr && index < user.kind->powers.size(); ++index)
    all.emplace_back(Innate{index});
  for (const Talent& talent : user.talents) {
    if (talent.kind->use) all.emplace_back(talent.kind);
  }
  for (const Item& item : user.pack) {
    if (item.kind->use) all.emplace_back(item.id);
  }
  return all;
}

void unleash(Scene& scene, Creature& user, const Power& power, const std::optional<Aim>& aim) {
  scene.emit(PowerUsed{Actor::of(user), &power});
  if (!aim) return;
  use_power(scene, user, power, *aim,
            power.name.empty() ? Cause{Cause::Kind::monster, user.kind->name}
                               : Cause{Cause::Kind::power, power.name});
}

int Doer::operator()(const action::Use& use) {
  constexpr int turns_exposed = 6;
  const Holding holding = holding_of(me, use.means);
  const Hindrance hindrance = hindrance_to(world, me, use.means);
  if (hindrance == Hindrance::spent && me.is_hero()) tell_of(*holding.item, DeedKind::no_charges);
  if (hindrance != Hindrance::none) return hindrance == Hindrance::spent ? 0 : refuse();
  const Power* power = power_of(me, use.means);
  // A copy, since the thing may be used up.
  const auto item = holding.item != nullptr ? std::optional(*holding.item) : std::nullopt;
  // A script speaks for itself.
  if (item && power != nullptr)
    tell_of(*item, deed_of_using(world.content->class_of(*item->kind).verb));
  const int quiet = scene.events();
  if (item && !lets_itself_be_used(*this, *item, use.aim)) {
    scene.emit(Moment{});
    return 0;
  }
  const Usage usage{pay_for(world, me, use.means), use.subject};
  if (power != nullptr && power->shape != Shape::self)
    me.exposed_until = world.turn + turns_exposed;
  if (holding.innate != nullptr && power->windup) {
    announce(scene, me, std::get<Innate>(use.means), use.aim);
  } else if (holding.innate != nullptr) {
    unleash(scene, me, *power, use.aim);
  } else if (power != nullptr) {
    use_power(scene, me, *power, use.aim,
              item ? cause_of(*item->kind) : Cause{Cause::Kind::power, power->name}, usage);
  }
  if (scene.events() == quiet && me.is_hero()) {
    item ? tell_why_nothing_happened(*this, *item, use.aim) : void(refuse(DeedKind::no_effect));
  }
  if (item) learn(*item->kind);
  return 1;
}

}  // namespace earshot
