// Taking, dropping and wearing things.

#include "world/rules/actions/doer.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/scripting/watching.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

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
  if (me.is_hero() || perceives(world, world.hero, me)) identify(scene, kind);
}

Creature* Doer::other_at(Point cell) const {
  if (swallowed()) return find_creature(world, world.swallowed->by);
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
  if (!terrain.destroys_things()) return lay_down(world, std::move(item), at);
  scene.emit(Deed{.kind = DeedKind::lost,
                  .who = Actor::of(me),
                  .thing = label_of(world, item),
                  .terrain = &terrain});
}

int Doer::operator()(const action::Take& take) {
  std::vector<Item>& things = world.floor().things;
  const Item* wanted = within_reach(take.thing);
  if (wanted == nullptr && find_item(things, take.thing, Lid::open) == nullptr) {
    if (me.is_hero())
      scene.emit(
          Deed{.kind = DeedKind::no_effect, .who = Actor::of(me), .reached_for = take.thing});
    return 0;
  }
  if (wanted == nullptr || wanted->kind->fixed || take.count < 1 ||
      (wanted->hanging && !has_trait(world, me, Trait::flying)))
    return refuse();
  if (me.carried(take.thing) != nullptr) {
    Item own = take_from_pack(world, me, take.thing, take.count);
    tell_of(own, DeedKind::took, own.count);
    add_to_pack(me, std::move(own));
    return 1;
  }
  const std::vector<CreatureId> robbed =
      me.is_hero() ? witnesses_of_theft(world, *wanted) : std::vector<CreatureId>{};
  Item item = take_out_of(world, things, take.thing, take.count);
  const ItemKind& kind = *item.kind;
  scene.emit(Deed{.kind = DeedKind::took,
                  .who = Actor::of(me),
                  .thing = label_of(world, item),
                  .reached_for = take.thing});
  const Item held = *me.carried(add_to_pack(me, std::move(item)));
  apply_effects(scene, kind.take_effects, &me, me, {Cause::Kind::item, kind.name});
  run_item_hook(scene, me, held, Hook::on_take);
  for (const CreatureId witness : robbed) cry_thief(scene, witness, held);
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
  if (holder_of(me.pack, equip.item) != nullptr)
    chosen = me.carried(add_to_pack(me, take_from_pack(world, me, equip.item, 1)));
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

int Doer::operator()(const action::Study& study) {
  const Item* item = me.carried(study.item);
  if (item == nullptr) return refuse();
  learn(*item->kind);
  return 1;
}

int Doer::operator()(const action::Kindle& kindle) {
  Item* item = within_reach(kindle.item);
  if (item == nullptr || item->kind->state_named(lit_state) == nullptr ||
      is_in_state(*item, lit_state) == kindle.lit)
    return refuse();
  if (!kindle.lit) set_state(*item, plain_state);
  tell_of(*item, kindle.lit ? DeedKind::kindled : DeedKind::doused);
  if (kindle.lit) set_state(*item, lit_state);
  return 1;
}

}  // namespace earshot
