// Opening and closing containers, and putting things in them.

#include "world/rules/actions/doer.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/queries.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// "18-74" and "1 8 7 4" are one code.
std::string bare_code(std::string_view code) {
  std::string bare = folded(code);
  std::erase_if(bare, [](char c) { return is_ascii({&c, 1}) && !is_letter(c) && !is_digit(c); });
  return bare;
}

/// Tells how it went.
bool unlock(Doer& doer, ItemId id, const std::string& code) {
  World& world = doer.world;
  const ItemKind& kind = *doer.within_reach(id)->kind;
  if (!kind.code.empty() && (!code.empty() || kind.key.empty())) {
    const bool is_right = bare_code(code) == bare_code(kind.code);
    doer.scene.tell(is_right ? DeedKind::dialed : DeedKind::misdialed, doer.me);
    return is_right;
  }
  // To turn it would use up the box itself.
  if (kind.key.empty() || kind.key == kind.name) return doer.refuse() > 0;
  const ItemKind& key = world.content->items.named(kind.key);
  const bool turned = turn_key(world, doer.me, key);
  item_with_id(world, id)->has_key_in_lock = turned && !world.is_story();
  doer.scene.emit(Deed{.kind = turned ? DeedKind::unlocked_up : DeedKind::locked,
                       .who = Actor::of(doer.me),
                       .thing = label_of(world, {.kind = &key})});
  return turned;
}

}  // namespace

Item* Doer::within_reach(ItemId id) const {
  if (Item* carried = find_item(me.pack, id, Lid::open)) return carried;
  std::vector<Item>& things = world.floor().things;
  Item* lying = find_item(things, id, Lid::open);
  return lying != nullptr && is_at_hand(outermost(things, id)->at) ? lying : nullptr;
}

int Doer::operator()(const action::OpenThing& open) {
  Item* box = within_reach(open.container);
  if (box == nullptr || box->lid == Lid::open) return refuse();
  // A guess takes time, whether or not it is right.
  if (box->lid == Lid::locked && !unlock(*this, open.container, open.code))
    return open.code.empty() ? 0 : 1;
  // The key may have moved it in the pack.
  box = item_with_id(world, open.container);
  box->lid = Lid::open;
  if (box->is_unfilled) fill(world, world.random, *box);
  tell_of(*box, DeedKind::opened_up);
  for (const Item& item : box->contents) tell_of(item, DeedKind::held_inside, item.count);
  if (box->contents.empty()) scene.tell(DeedKind::empty, me);
  scene.emit(Moment{});
  return 1;
}

int Doer::operator()(const action::CloseThing& close) {
  Item* box = within_reach(close.container);
  const Lid lid = close.locks ? Lid::locked : Lid::shut;
  if (box == nullptr || !box->kind->closes || box->lid >= lid ||
      (close.locks && !box->kind->locks()))
    return refuse();
  const std::string& key = box->kind->key;
  const bool frees_key = close.locks && std::exchange(box->has_key_in_lock, false);
  if (close.locks && box->kind->code.empty() && !frees_key) {
    const ItemKind& kind = world.content->items.named(key);
    const auto is_key = [&](const Item& item) { return item.kind == &kind; };
    const Item* carried = find_within(me.pack, is_key, Lid::shut);
    if (carried == nullptr || find_item(box->contents, carried->id) != nullptr) {
      scene.emit(Deed{.kind = DeedKind::keyless,
                      .who = Actor::of(me),
                      .thing = label_of(world, {.kind = &kind})});
      return 0;
    }
  }
  box->lid = lid;
  tell_of(*box, close.locks ? DeedKind::locked_up : DeedKind::closed_up);
  if (frees_key) give_to_hero(scene, {.name = key, .count = Dice::fixed(1)});
  return 1;
}

int Doer::operator()(const action::Put& put) {
  const Item* item = me.carried(put.item);
  const Item* holder = within_reach(put.holder);
  if (item == nullptr || holder == nullptr || !holder->kind->holds_things() ||
      holder->lid != Lid::open || put.count < 1 || item == holder ||
      find_item(item->contents, put.holder) != nullptr ||
      depth_within(me.pack, put.holder) + depth_within(world.floor().things, put.holder) +
              depth_of_contents(*item) >=
          deepest_nesting)
    return refuse();
  Deed deed{.kind = holder->kind->surface ? DeedKind::put_onto : DeedKind::put_in,
            .who = Actor::of(me),
            .holder = label_of(world, *holder)};
  Item moved = take_from_pack(world, me, put.item, put.count);
  moved.dropped = me.is_hero();
  deed.thing = label_of(world, moved);
  put_inside(*item_with_id(world, put.holder), std::move(moved));
  scene.emit(deed);
  return 1;
}

}  // namespace earshot
