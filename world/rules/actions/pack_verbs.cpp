// The hero's use of a pack's own commands, verbs and fixtures.

#include "world/rules/actions/doer.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

Item* lying_item(World& world, ItemId id) {
  std::vector<Item>& things = world.floor().things;
  const auto found = std::ranges::find(things, id, &Item::id);
  return found == things.end() ? nullptr : &*found;
}

/// A hook's third argument: what the parser found, or else the text that was typed.
Value argument_for(World& world, const action::Object& target, const std::string& text) {
  if (const Creature* creature = find_creature(world, target.creature)) return to_value(*creature);
  if (const Item* lying = lying_item(world, target.item)) return to_value(*lying, lying->at);
  const Item* carried = world.hero.carried(target.item);
  return carried != nullptr ? to_value(*carried, world.hero.at) : Value::of(text);
}

}  // namespace

int Doer::operator()(const action::RunCommand& run) {
  const auto done = scene.run_hook({.definition = run.command, .family = "command"}, Hook::run,
                                   argument_for(world, run.target, run.text));
  scene.emit(Moment{});
  return run.command->takes_turn && done.value_or(true) ? 1 : 0;
}

int Doer::operator()(const action::Handle& handle) {
  HookOwner owner;
  const Role* role = nullptr;
  const Item* lying = lying_item(world, handle.subject.item);
  if (const Creature* creature = perceived(handle.subject.creature)) {
    owner = {creature->kind, creature->id};
    role = &creature->kind->role;
  } else if (const Item* item = lying != nullptr && is_at_hand(lying->at)
                                    ? lying
                                    : me.carried(handle.subject.item)) {
    owner = {.definition = item->kind, .item = item->id};
    if (item == lying) owner.place = item->at;
    role = &item->kind->role;
  }
  const Trigger* verb = role != nullptr ? find_trigger(role->verbs, handle.verb) : nullptr;
  if (verb == nullptr) return refuse();
  const auto passage = pick_passage(world, *role, verb->reaction);
  if (!passage) return refuse(DeedKind::no_effect);
  play_passage(scene, owner, *passage, Hook::run, argument_for(world, handle.target, handle.text));
  return 1;
}

int Doer::operator()(const action::OpenFixture& open) {
  Item* fixture = lying_item(world, open.fixture);
  if (fixture == nullptr || !fixture->kind->container || !is_at_hand(fixture->at)) return refuse();
  const ItemKind& kind = *fixture->kind;
  if (fixture->in_use) return refuse(DeedKind::empty);
  if (!kind.key.empty()) {
    const ItemKind& key = world.content->items.named(kind.key);
    const bool turned = take_carried(world, me, key, 1);
    scene.emit(Deed{.kind = turned ? DeedKind::unlocked_up : DeedKind::locked,
                    .who = Actor::of(me),
                    .thing = {&key, 1, 0, is_known(world, key)}});
    if (!turned) return 0;
  }
  fixture->in_use = true;
  tell_of(*fixture, DeedKind::opened_up);
  const Point at = fixture->at;
  const int events = scene.events();
  for (const Placement& placement : kind.holds) {
    for (Item& item : make_items(world, world.random, placement)) {
      tell_of(item, DeedKind::held_inside, item.count);
      lay_down(world, std::move(item), at);
    }
  }
  if (scene.events() == events) refuse(DeedKind::empty);
  return 1;
}

}  // namespace earshot
