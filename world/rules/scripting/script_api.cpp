#include "world/rules/scripting/script_api.hpp"

#include "world/rules/actions/ground.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/scripting/script_call.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

constexpr size_t longest_list = 1000;

/// Those of `entries` within reach of the call's place, nearest first.
template <class Range, class Convert>
Value nearby(const Call& call, const Range& entries, Convert convert) {
  const Point from = call.has(0) ? call.place(0) : call.world.hero.at;
  const int reach = call.has(1) ? call.number(1) : INT32_MAX;
  std::vector<const typename Range::value_type*> found;
  for (const auto& entry : entries) {
    if (distance(from, entry.at) <= reach) found.push_back(&entry);
  }
  std::ranges::stable_sort(found, {}, [&](const auto* entry) { return distance(from, entry->at); });
  Value list = Value::table();
  for (const auto* entry : found) {
    if (Value value = convert(*entry); value.truthy() && list.keys.size() < longest_list)
      list.append(std::move(value));
  }
  return list;
}

Value spawn_named(const Call& call) {
  const Point place = call.has(1) ? call.place(1) : call.world.hero.at;
  if (call.world.content->what_is(call.text(0)) == Placed::item) {
    const Point at = terrain_at(call.world, place).solid ? call.world.hero.at : place;
    for (Item& item : make_items(call.world, call.world.random, {.name = call.text(0)}))
      lay_down(call.world, std::move(item), at);
    return {};
  }
  const Creature* monster =
      spawn_monster(call.world, call.named(0, call.world.content->monsters), place);
  return monster != nullptr ? to_value(*monster) : Value{};
}

Value find_terrain(const Call& call) {
  const TerrainId wanted =
      call.world.content->terrain_named(call.named(0, call.world.content->terrains).name);
  const Grid<TerrainId>& terrain = call.world.floor().map.terrain;
  Value list = Value::table();
  for (const Point cell : terrain.bounds()) {
    if (terrain.at(cell) == wanted && list.keys.size() < longest_list) list.append(to_value(cell));
  }
  return list;
}

Value change_terrain(const Call& call) {
  const TerrainKind& kind = call.named(1, call.world.content->terrains);
  const Point cell = call.place(0);
  const bool possible = call.world.floor().map.terrain.bounds().grown(-1).holds(cell) &&
                        (!kind.solid || creatures_at(call.world, cell).empty());
  if (kind.cloud) {
    release_cloud(call.scene, cell, kind, 0);
  } else if (possible) {
    set_terrain(call.world, cell, call.world.content->terrain_named(kind.name));
  }
  return Value::of(possible);
}

Value move_creature(const Call& call) {
  Creature* creature = call.creature(0);
  const Point cell = call.place(1);
  const bool possible = creature != nullptr && !call.world.swallowed &&
                        !terrain_at(call.world, cell).solid &&
                        !is_taken(call.world, *creature, cell);
  if (possible) move_to(call.scene, *creature, cell);
  return Value::of(possible);
}

Value set_status(const Call& call) {
  const StatusKind& status = call.named(1, call.world.content->statuses);
  const int turns = call.has(2) ? call.rolled(2) : 10;
  if (Creature* creature = call.creature(0)) {
    if (turns > 0) give_status(call.scene, *creature, status, turns);
    if (turns <= 0) end_status(call.scene, *creature, status);
  }
  return {};
}

const ItemKind& portable(const Call& call) {
  const ItemKind& kind = call.named(0, call.world.content->items);
  if (kind.fixed) Call::refuse(0, "an item, not a feature,");
  return kind;
}

Value give_item(const Call& call) {
  Placement gift{.name = portable(call).name};
  if (call.has(1)) gift.count = Dice::fixed(call.count(1));
  give_to_hero(call.scene, gift);
  return {};
}

Value take_item(const Call& call) {
  return Value::of(
      take_carried(call.world, call.world.hero, portable(call), call.has(1) ? call.count(1) : 1));
}

Value count_carried(const Call& call) {
  return Value::of(number_carried(call.world.hero, call.named(0, call.world.content->items)));
}

Value offset_place(const Call& call) {
  const auto way = std::ranges::find(compass, call.text(1), name_of);
  if (way == compass.end()) Call::refuse(1, "a direction of the compass");
  return to_value(call.place(0) + offset(*way) * (call.has(2) ? call.number(2) : 1));
}

Value finish_game(const Call& call, bool won) {
  call.scene.end_game({.won = won, .text = call.has(0) ? as_sentence(call.text(0)) : ""});
  return {};
}

MethodTable dungeon_methods() {
  return {
      {"say",
       [](const Call& call) {
         for (const std::string& line : split(call.text(0), '\n'))
           call.scene.emit(Said{as_sentence(line), {}});
         return Value{};
       }},
      {"play",
       [](const Call& call) {
         call.scene.emit(Sounded{&call.named(0, call.world.content->sounds)});
         return Value{};
       }},
      {"roll", [](const Call& call) { return Value::of(call.rolled(0)); }},
      {"hero", [](const Call& call) { return to_value(call.world.hero); }},
      {"creatures",
       [](const Call& call) {
         return nearby(call, call.world.floor().monsters, [](const Creature& monster) {
           return monster.alive() ? to_value(monster) : Value{};
         });
       }},
      {"things",
       [](const Call& call) {
         std::vector<Item> things;
         for (const Item& loose : call.world.floor().things) {
           things.push_back(loose);
           for (const Item* held :
                loose.lid == Lid::open ? all_on_show(loose.contents) : std::vector<const Item*>{})
             things.emplace_back(*held).at = loose.at;
         }
         return nearby(call, things, [](const Item& item) { return to_value(item, item.at); });
       }},
      {"sees",
       [](const Call& call) {
         return Value::of(perceives(call.world, call.world.hero, call.place(0)));
       }},
      {"room",
       [](const Call& call) {
         const RoomKind* room =
             call.world.floor().map.room_kind_at(call.has(0) ? call.place(0) : call.world.hero.at);
         return room != nullptr ? Value::of(room->name) : Value{};
       }},
      {"terrain",
       [](const Call& call) { return Value::of(terrain_at(call.world, call.place(0)).name); }},
      {"find_terrain", find_terrain},
      {"distance",
       [](const Call& call) { return Value::of(distance(call.place(0), call.place(1))); }},
      {"direction",
       [](const Call& call) { return Value::of(name_of(arc(call.place(0), call.place(1)))); }},
      {"offset", offset_place},
      {"turn", [](const Call& call) { return Value::of(call.world.turn); }},
      {"depth", [](const Call& call) { return Value::of(call.world.depth()); }},
      {"carries", count_carried},
      {"has_status",
       [](const Call& call) {
         const StatusKind* status = &call.named(1, call.world.content->statuses);
         const Creature* creature = call.creature(0);
         return Value::of(creature != nullptr &&
                          std::ranges::count(creature->conditions, status, &Condition::kind) > 0);
       }},
      {"noise",
       [](const Call& call) {
         make_noise(call.scene, call.place(0), call.number(1),
                    call.has(2) ? on_one_line(call.text(2)) : "");
         return Value{};
       }},
      {"harm",
       [](const Call& call) {
         if (Creature* creature = call.creature(0))
           harm(call.scene, *creature, call.rolled(1),
                call.has(2) ? Cause{Cause::Kind::power, on_one_line(call.text(2))} : Cause{},
                nullptr);
         return Value{};
       }},
      {"heal",
       [](const Call& call) {
         if (Creature* creature = call.creature(0)) heal(call.scene, *creature, call.rolled(1));
         return Value{};
       }},
      {"status", set_status},
      {"quarrel",
       [](const Call& call) {
         Creature* one = call.creature(0);
         Creature* other = call.creature(1);
         if (one != nullptr && other != nullptr) start_quarrel(call.scene, *one, *other);
         return Value{};
       }},
      {"move", move_creature},
      {"spawn", spawn_named},
      {"remove",
       [](const Call& call) {
         Creature* creature = call.creature(0);
         if (creature != nullptr && !creature->is_hero()) remove_monster(call.scene, *creature);
         return Value{};
       }},
      {"give", give_item},
      {"take", take_item},
      {"set_terrain", change_terrain},
      {"win", [](const Call& call) { return finish_game(call, true); }},
      {"lose", [](const Call& call) { return finish_game(call, false); }},
  };
}

const MethodTable& method_table() {
  static const MethodTable table = [] {
    MethodTable all = dungeon_methods();
    all.merge(story_methods());
    all.merge(things_methods());
    return all;
  }();
  return table;
}

}  // namespace

Strings script_methods() {
  Strings names;
  for (const auto& method : method_table()) names.emplace_back(method.first);
  return names;
}

Value call_script_method(Scene& scene, std::string_view method,
                         const std::vector<Value>& arguments) {
  return method_table().at(method)({scene, scene.world, arguments});
}

Value to_value(Point place) {
  return Value::table().set("x", Value::of(place.x)).set("y", Value::of(place.y));
}

Value to_value(const Creature& creature) {
  return Value::table()
      .set("id", Value::of(creature.id))
      .set("name", Value::of(creature.is_hero() ? std::string_view("hero") : creature.kind->name))
      .set("place", to_value(creature.at))
      .set("health", Value::of(creature.health))
      .set("max_health", Value::of(creature.max_health))
      .set("hero", Value::of(creature.is_hero()))
      .set("hunting", Value::of(creature.mood == Mood::hunting))
      .set("companion", Value::of(creature.is_companion()))
      .set("hostile", Value::of(are_enemies(creature, Creature{.id = hero_id})));
}

Value to_value(const Item& item, Point place) {
  const std::string_view usual = item.kind->container ? name_in(lid_names, item.lid) : plain_state;
  return Value::table()
      .set("state", Value::of(item.state != nullptr ? item.state->name : usual))
      .set("name", Value::of(item.kind->name))
      .set("class", Value::of(item.kind->class_name))
      .set("place", to_value(place))
      .set("count", Value::of(item.count));
}

std::optional<bool> run_item_hook(Scene& scene, const Creature& bearer, const Item& item, Hook hook,
                                  Value other) {
  if (!bearer.is_hero()) return std::nullopt;
  return scene.run_hook({.definition = item.kind, .item = item.id}, hook, std::move(other));
}

void run_item_hooks(Scene& scene, const Creature& bearer, Hook hook, const Creature* other) {
  std::vector<Item> items;
  for (const Item& item : bearer.pack) {
    if (item.active() && item.kind->hooks.has(hook)) items.push_back({item.id, item.kind});
  }
  for (const Item& item : items)
    run_item_hook(scene, bearer, item, hook, other != nullptr ? to_value(*other) : Value{});
}

}  // namespace earshot
