// The calls that ask where things are and how they stand, and that send people about.

#include "world/rules/minds/rounds.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/scripting/script_call.hpp"
#include "world/rules/state/holdings.hpp"

namespace earshot {
namespace {

const std::string& thing_name(const Call& call) {
  return call.named(0, call.world.content->items).name;
}

/// The hook's own owner comes before any other of its kind.
Item* thing_meant(const Call& call) {
  Item* own = item_with_id(call.world, call.scene.running_owner().item);
  return own != nullptr && own->kind->name == thing_name(call)
             ? own
             : item_named(call.world, thing_name(call));
}

Value name_holder(const Call& call) {
  const Item* item = thing_meant(call);
  if (item == nullptr) return {};
  const Item* holder = holder_of(call.world.hero.pack, item->id);
  if (holder == nullptr) holder = holder_of(call.world.floor().things, item->id);
  return holder != nullptr ? Value::of(holder->kind->name) : Value{};
}

Value list_contents(const Call& call) {
  Value list = Value::table();
  const Item* holder = thing_meant(call);
  if (holder == nullptr) return list;
  const Point place =
      owner_of(call.world, *holder->kind, holder->id).place.value_or(call.world.hero.at);
  for (const Item& item : holder->contents) list.append(to_value(item, place));
  return list;
}

Value change_state(const Call& call) {
  Item* item = thing_meant(call);
  if (item != nullptr && !set_state(*item, call.text(1)))
    Call::refuse(1, "a state that the thing has");
  return Value::of(item != nullptr);
}

Value send_walking(const Call& call) {
  const Creature* walker =
      call.at(0).is(Value::Kind::text)
          ? monster_named(call.world, call.named(0, call.world.content->monsters).name)
          : call.creature(0);
  if (walker != nullptr && walker->is_hero()) Call::refuse(0, "a monster");
  if (walker != nullptr && !send_to(call.world, *walker, call.text(1)))
    Call::refuse(1, "a room of this floor");
  return Value::of(walker != nullptr);
}

}  // namespace

MethodTable things_methods() {
  return {
      {"wearing",
       [](const Call& call) {
         return Value::of(has_on_show(call.world.hero, thing_name(call), true));
       }},
      {"holding",
       [](const Call& call) {
         return Value::of(has_on_show(call.world.hero, thing_name(call), false));
       }},
      {"holder", name_holder},
      {"contents", list_contents},
      {"state",
       [](const Call& call) {
         const Item* item = thing_meant(call);
         return item != nullptr ? to_value(*item, {})["state"] : Value{};
       }},
      {"set_state", change_state},
      {"walk", send_walking},
      {"score",
       [](const Call& call) {
         constexpr size_t longest_name = 200;
         earn(call.scene,
              {call.text(1).substr(0, longest_name), std::clamp(call.number(0), -10'000, 10'000)});
         return Value{};
       }},
  };
}

}  // namespace earshot
