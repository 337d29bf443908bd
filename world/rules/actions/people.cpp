// Dealings with other creatures: talk, gifts, trade and orders.

#include "world/rules/actions/doer.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

Creature* Doer::perceived(CreatureId id) const {
  Creature* other = world.floor().monsters.find(id);
  return other != nullptr && other->alive() && perceives(world, me, *other) ? other : nullptr;
}

Creature* Doer::listener(CreatureId id) const {
  Creature* other = perceived(id);
  if (me.is_hero()) scene.addressed = id;
  return other != nullptr && !has_trait(world, *other, Trait::helpless) ? other : nullptr;
}

Creature* Doer::receiver(CreatureId id) const {
  Creature* other = listener(id);
  return other != nullptr && (is_at_hand(other->at) || distance(me.at, other->at) <= arms_length)
             ? other
             : nullptr;
}

int Doer::operator()(const action::Talk& talk) {
  Creature* other = listener(talk.listener);
  if (other == nullptr) return refuse();
  const MonsterKind& kind = *other->kind;
  // Whoever has been wronged has no more to do with the hero.
  if (other->provoked && kind.behavior.has(Behavior::peaceful) && !other->is_companion()) {
    scene.tell(DeedKind::nothing_to_say, *other);
    return 0;
  }
  if (const auto passage = pick_passage(world, kind.role, kind.role.dialogue)) {
    play_passage(scene, {&kind, other->id}, *passage, Hook::on_talk, to_value(me));
  } else if (!kind.says.empty()) {
    other->lines_said %= count_of(kind.says);
    scene.emit(Said{kind.says[static_cast<size_t>(other->lines_said++)], me.at});
  } else if (!kind.hooks.has(Hook::on_talk)) {
    scene.tell(DeedKind::nothing_to_say, *other);
    return 0;
  }
  scene.run_hook({&kind, other->id}, Hook::on_talk, to_value(me));
  return 1;
}

int Doer::operator()(const action::Ask& ask) {
  const Creature* other = listener(ask.listener);
  if (other == nullptr) return refuse();
  const Role& role = other->kind->role;
  const Trigger* topic = find_trigger(role.topics, ask.topic);
  const auto passage = topic != nullptr ? pick_passage(world, role, topic->reaction) : std::nullopt;
  if (!passage) return refuse();
  play_passage(scene, {other->kind, other->id}, *passage, Hook::on_talk, to_value(me));
  return 1;
}

int Doer::operator()(const action::Answer& answer) {
  answer_question(scene, answer.option);
  return 0;
}

int Doer::operator()(const action::Give& give) {
  const Creature* other = receiver(give.listener);
  if (other == nullptr || me.carried(give.item) == nullptr) return refuse();
  const Item gift = *me.carried(give.item);
  const HookOwner owner{other->kind, other->id};
  const Role& role = other->kind->role;
  const Trigger* want = find_trigger(role.wants, gift.kind->name);
  if (want == nullptr) want = find_trigger(role.wants, gift.kind->class_name);
  const auto passage = want != nullptr ? pick_passage(world, role, want->reaction) : std::nullopt;
  const auto hand_over = [&] {
    if (me.carried(give.item) == nullptr) return;
    scene.emit(Deed{.kind = DeedKind::gave,
                    .who = Actor::of(me),
                    .whom = Actor::of(*other),
                    .thing = label_of(world, part_with(world, me, give.item, 1))});
  };
  const int events = scene.events();
  if (passage) {
    // A passage that takes something says for itself what changes hands.
    if (role.passages[*passage].takes.empty()) hand_over();
    play_passage(scene, owner, *passage, Hook::on_give, to_value(gift, me.at));
  } else if (scene.run_hook(owner, Hook::on_give, to_value(gift, me.at)).value_or(false)) {
    // The hook has told its own story, if it has one.
    if (scene.events() == events) {
      hand_over();
    } else if (me.carried(give.item) != nullptr) {
      part_with(world, me, give.item, 1);
    }
  } else if (scene.events() == events) {
    scene.emit(
        Deed{.kind = DeedKind::declined, .who = Actor::of(*other), .thing = label_of(world, gift)});
    return 0;
  }
  return 1;
}

int Doer::operator()(const action::Buy& buy) {
  const Creature* seller = receiver(buy.seller);
  const auto price = seller != nullptr ? seller->kind->price_of(*buy.kind) : std::nullopt;
  if (!price || are_enemies(me, *seller) || buy.count < 1 ||
      buy.count >
          std::min(most_traded, stock_left(world, buy.seller, *buy.kind).value_or(most_traded)) ||
      !take_carried(world, me, world.content->items.named(currency), *price * buy.count))
    return refuse();
  if (stock_left(world, buy.seller, *buy.kind))
    world.story.agendas[buy.seller].sold[buy.kind->name] += buy.count;
  if (buy.kind->unidentified) world.lore_to_change(*buy.kind).known = true;
  for (Item& item :
       make_items(world, world.random, {.name = buy.kind->name, .count = Dice::fixed(buy.count)}))
    add_to_pack(me, std::move(item));
  scene.emit(Deed{.kind = DeedKind::bought,
                  .who = Actor::of(me),
                  .thing = {buy.kind, buy.count},
                  .amount = *price * buy.count});
  return 1;
}

int Doer::operator()(const action::Sell& sell) {
  const Creature* buyer = receiver(sell.buyer);
  const Item* item = me.carried(sell.item);
  const auto price =
      buyer != nullptr && item != nullptr ? buyer->kind->offer_for(*item->kind) : std::nullopt;
  if (!price || are_enemies(me, *buyer) || sell.count < 1 || sell.count > most_traded)
    return refuse();
  const Item sold = part_with(world, me, sell.item, sell.count);
  if (stock_left(world, buyer->id, *sold.kind))
    world.story.agendas[buyer->id].sold[sold.kind->name] -= sold.count;
  const int takings = *price * sold.count;
  for (Item& coins : make_items(world, world.random,
                                {.name = std::string(currency), .count = Dice::fixed(takings)}))
    add_to_pack(me, std::move(coins));
  scene.emit(Deed{.kind = DeedKind::sold,
                  .who = Actor::of(me),
                  .thing = label_of(world, sold),
                  .amount = takings});
  return 1;
}

int Doer::operator()(const action::Order& order) {
  Creature* companion = world.floor().monsters.find(order.companion);
  const Creature* target = perceived(order.target);
  if (companion == nullptr || companion->orders == Orders::none ||
      (order.orders == Orders::attack && (target == nullptr || !are_enemies(me, *target))))
    return refuse();
  companion->orders = order.orders;
  companion->target = order.target;
  companion->windup.reset();
  const DeedKind keeps_place = order.orders == Orders::stay ? DeedKind::stays : DeedKind::comes;
  scene.emit(Deed{.kind = target != nullptr ? DeedKind::obeys : keeps_place,
                  .who = Actor::of(*companion),
                  .whom = target != nullptr ? Actor::of(*target) : Actor{}});
  scene.emit(Moment{});
  return 0;
}

}  // namespace earshot
