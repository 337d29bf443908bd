// Taking, dropping, wearing and using things.

#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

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
      return doer.scene.emit(Deed{.kind = DeedKind::resisted, .who = Actor::of(*struck)});
  }
  doer.tell_of(item, DeedKind::struck_no_one);
}

}  // namespace

Cause cause_of(const ItemKind& kind) {
  return kind.use && !kind.use->name.empty() ? Cause{Cause::Kind::power, kind.use->name}
                                             : Cause{Cause::Kind::item, kind.name};
}

const Item* displaced_by(const Creature& bearer, const ItemKind& kind) {
  const auto worn = std::ranges::count_if(
      bearer.pack, [&](const Item& item) { return item.in_use && item.kind->slot == kind.slot; });
  return worn >= (kind.slot == Slot::ring ? 2 : 1) ? item_in_slot(bearer, kind.slot) : nullptr;
}

bool enchants_a_choice(const ItemKind& kind) {
  return kind.use && std::ranges::any_of(kind.use->effects, [](const Effect& effect) {
           return effect.kind == EffectKind::enchant && effect.name.empty();
         });
}

bool can_be_enchanted(const ItemKind& kind) {
  return contains(std::array{Slot::weapon, Slot::launcher, Slot::armor, Slot::shield, Slot::head},
                  kind.slot) ||
         (kind.slot == Slot::none && kind.charged());
}

void Doer::tell_of(const Item& item, DeedKind kind, int count) const {
  Label label = label_of(world, item);
  label.count = count;
  scene.emit(Deed{.kind = kind, .who = Actor::of(me), .thing = label});
}

void Doer::learn(const ItemKind& kind) const {
  if (me.is_hero()) identify(scene, kind);
}

Creature* Doer::other_at(Point cell) const {
  if (swallowed()) return find_creature(world, world.swallowed.value_or(Swallowed{}).by);
  for (Creature* creature : creatures_at(world, cell)) {
    if (creature != &me) return creature;
  }
  return nullptr;
}

bool Doer::is_at_hand(Point cell) const {
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  return !swallowed() &&
         (cell == me.at || (rooms.at(me.at) != no_room && rooms.at(me.at) == rooms.at(cell)));
}

void Doer::let_fall(Item item, Point at) const {
  const TerrainKind& terrain = terrain_at(world, at);
  if (terrain.danger == Danger::none || terrain.trap) return lay_down(world, std::move(item), at);
  scene.emit(Deed{.kind = DeedKind::lost,
                  .who = Actor::of(me),
                  .thing = label_of(world, item),
                  .terrain = &terrain});
}

int Doer::operator()(const action::Take& take) {
  std::vector<Item>& things = world.floor().things;
  const auto lying = std::ranges::find(things, take.thing, &Item::id);
  if (lying == things.end()) {
    if (me.is_hero())
      scene.emit(
          Deed{.kind = DeedKind::no_effect, .who = Actor::of(me), .reached_for = take.thing});
    return 0;
  }
  if (!is_at_hand(lying->at) || lying->kind->fixed || take.count < 1 ||
      (lying->hanging && !has_trait(world, me, Trait::flying)))
    return refuse();
  Item item = *lying;
  if (take.count < lying->count) {
    lying->count -= take.count;
    item.count = take.count;
    item.id = ++world.last_id;
  } else {
    things.erase(lying);
  }
  const ItemKind& kind = *item.kind;
  scene.emit(Deed{.kind = DeedKind::took,
                  .who = Actor::of(me),
                  .thing = label_of(world, item),
                  .reached_for = take.thing});
  const ItemId held = add_to_pack(me, std::move(item));
  apply_effects(scene, kind.take_effects, &me, me, {Cause::Kind::item, kind.name});
  if (me.is_hero()) scene.run_hook({.definition = &kind, .item = held}, Hook::on_take);
  return 1;
}

int Doer::operator()(const action::Drop& drop) {
  if (me.carried(drop.item) == nullptr || drop.count < 1) return refuse();
  Item dropped = take_from_pack(world, me, drop.item, drop.count);
  dropped.dropped = me.is_hero();
  tell_of(dropped, DeedKind::dropped, dropped.count);
  let_fall(std::move(dropped), me.at);
  return 1;
}

int Doer::operator()(const action::Equip& equip) {
  Item* chosen = me.carried(equip.item);
  if (chosen == nullptr || chosen->in_use || chosen->kind->slot == Slot::none) return refuse();
  const Slot slot = chosen->kind->slot;
  if (const Item* rival = displaced_by(me, *chosen->kind)) {
    me.carried(rival->id)->in_use = false;
    if (slot != Slot::weapon && slot != Slot::launcher) tell_of(*rival, DeedKind::took_off);
  }
  chosen->in_use = true;
  tell_of(*chosen,
          slot == Slot::weapon || slot == Slot::launcher ? DeedKind::wielded : DeedKind::put_on);
  learn(*chosen->kind);
  return 1;
}

int Doer::operator()(const action::Unequip& unequip) {
  Item* chosen = me.carried(unequip.item);
  if (chosen == nullptr || !chosen->in_use) return refuse();
  chosen->in_use = false;
  tell_of(*chosen, DeedKind::took_off);
  return 1;
}

int Doer::operator()(const action::Use& use) {
  if (me.carried(use.item) == nullptr) return refuse();
  const Item before = *me.carried(use.item);
  const ItemKind& kind = *before.kind;
  const std::string& verb = world.content->class_of(kind).verb;
  const Flags<Trait> traits = traits_of(world, me);
  if (!kind.usable() || before.ready_turn > world.turn ||
      (verb == "read" && (traits.has(Trait::mute) || traits.has(Trait::blind))))
    return refuse();
  if (kind.charged() && before.charges <= 0) {
    if (me.is_hero()) tell_of(before, DeedKind::no_charges);
    return 0;
  }
  // A script speaks for itself.
  if (kind.use) tell_of(before, deed_of_using(verb));
  const int quiet = scene.events();
  const Creature* target = use.aim.target ? other_at(*use.aim.target) : nullptr;
  if (me.is_hero() && !scene
                           .run_hook({.definition = &kind, .item = use.item}, Hook::on_use,
                                     target != nullptr ? to_value(*target) : Value{})
                           .value_or(true)) {
    scene.emit(Moment{});
    return 0;
  }
  if (Item* held = me.carried(use.item)) {
    held->charges = std::max(0, held->charges - 1);
    held->ready_turn = kind.cooldown > 0 ? world.turn + kind.cooldown : 0;
    if (kind.consumed && held->charges == 0) take_from_pack(world, me, use.item, 1);
  }
  if (kind.use) use_power(scene, me, *kind.use, use.aim, cause_of(kind), {.subject = use.subject});
  if (me.is_hero() && scene.events() == quiet) tell_why_nothing_happened(*this, before, use.aim);
  learn(kind);
  return 1;
}

int Doer::operator()(const action::Study& study) {
  const Item* item = me.carried(study.item);
  if (item == nullptr) return refuse();
  learn(*item->kind);
  return 1;
}

}  // namespace earshot
