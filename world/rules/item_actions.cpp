// The hero's actions with items.

#include "world/rules/actions.hpp"
#include "world/rules/combat.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/health.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/script_api.hpp"
#include "world/rules/stocking.hpp"
#include "world/rules/turns.hpp"

namespace earshot::act {
namespace {

constexpr int clatter_loudness = 5;

void tell_of_item(Scene& scene, DeedKind kind, const Item& item, int count = 1) {
  Label label = label_of(scene.world, item);
  label.count = count;
  scene.emit(Deed{.kind = kind, .who = Actor::of(scene.world.hero), .thing = label});
}

DeedKind deed_of_using(const std::string& verb) {
  if (verb == "drink") return DeedKind::drank;
  if (verb == "read") return DeedKind::read;
  return verb == "zap" ? DeedKind::zapped : DeedKind::used;
}

Means means_of(const ItemKind& kind) {
  return kind.use && !kind.use->name.empty() ? Means{Means::Kind::power, kind.use->name}
                                             : Means{Means::Kind::item, kind.name};
}

Creature* monster_at(World& world, Point cell) {
  if (world.swallowed) return find_creature(world, world.swallowed->by);
  for (Creature* creature : creatures_at(world, cell)) {
    if (!creature->is_hero()) return creature;
  }
  return nullptr;
}

Point landing_of(const World& world, const Aim& aim) {
  std::vector<Point> cells = trace_power(world, missile_flight, world.hero.at, aim).cells;
  while (!cells.empty() && terrain_at(world, cells.back()).solid) cells.pop_back();
  return cells.empty() || world.swallowed ? world.hero.at : cells.back();
}

/// A flask breaks, and what was in it falls on whatever is there.
void shatter(Scene& scene, const ItemKind& kind, Point at) {
  World& world = scene.world;
  scene.emit(Deed{.kind = DeedKind::shattered,
                  .who = Actor::of(world.hero),
                  .thing = {&kind, 1, 0, is_known(world, kind)}});
  const int before = scene.events();
  Creature* target = monster_at(world, at);
  if (kind.use && kind.use->shape == Shape::self) {
    for (const Effect& effect : kind.use->effects) {
      if (!effect.on_source)
        apply_effect(scene, effect,
                     {.source = target != nullptr ? &world.hero : nullptr,
                      .target = target,
                      .at = at,
                      .means = means_of(kind)});
    }
  } else if (kind.use) {
    Power splash = *kind.use;
    splash.radius = splash.shape == Shape::burst ? splash.range : splash.radius;
    splash.shape = Shape::blast;
    splash.range = missile_flight.range;
    use_power(scene, world.hero, splash, {Direction::north, at}, means_of(kind));
  }
  if (scene.events() > before) identify(scene, kind);
}

/// A thrown or shot thing meets whatever is where it lands.
void strike_with(Scene& scene, const ItemKind& missile, const ItemKind* launcher, Dice damage,
                 Point at) {
  World& world = scene.world;
  Creature* target = monster_at(world, at);
  if (target == nullptr) return make_noise(scene, at, clatter_loudness);
  const Means means{Means::Kind::item, missile.name};
  if (!lands(world, world.hero, *target))
    return scene.emit(Miss{Actor::of(world.hero), Actor::of(*target), means});
  damage.bonus += stat_of(world, world.hero, Stat::might) -
                  (item_in_slot(world.hero, Slot::weapon) != nullptr
                       ? item_in_slot(world.hero, Slot::weapon)->enchantment
                       : 0);
  const int force = std::max(1, damage.roll(world.random)) * (is_unaware(*target) ? 2 : 1);
  harm(scene, *target, after_armor(world, *target, force), means, &world.hero);
  apply_effects(scene, missile.hit_effects, &world.hero, *target, means);
  if (launcher != nullptr && launcher != &missile)
    apply_effects(scene, launcher->hit_effects, &world.hero, *target, means);
}

void tell_why_nothing_happened(Scene& scene, const Item& item, const Aim& aim) {
  World& world = scene.world;
  const auto& power = item.kind->use;
  if (!power || power->shape == Shape::self ||
      std::ranges::none_of(power->effects, [](const Effect& effect) {
        return scope_of(effect) == Scope::each_creature;
      }))
    return tell_of_item(scene, power ? DeedKind::no_effect : DeedKind::used, item);
  for (const Point cell : trace_power(world, *power, world.hero.at, aim).cells) {
    if (const Creature* struck = monster_at(world, cell);
        struck != nullptr && hero_perceives(world, *struck))
      return scene.emit(Deed{.kind = DeedKind::resisted, .who = Actor::of(*struck)});
  }
  tell_of_item(scene, DeedKind::struck_no_one, item);
}

void come_to_rest(Scene& scene, Item item, Point at) {
  const TerrainKind& terrain = terrain_at(scene.world, at);
  if (terrain.danger == Danger::none || terrain.trap)
    return lay_down(scene.world, std::move(item), at);
  scene.emit(Deed{.kind = DeedKind::lost,
                  .who = Actor::of(scene.world.hero),
                  .thing = label_of(scene.world, item),
                  .terrain = &terrain});
}

}  // namespace

void take(Scene& scene, ItemId thing, int count) {
  World& world = scene.world;
  std::vector<Item>& things = world.floor().things;
  const auto lying = std::ranges::find(things, thing, &Item::id);
  if (lying == things.end())
    return scene.emit(
        Deed{.kind = DeedKind::no_effect, .who = Actor::of(world.hero), .amount = thing});
  Item item = *lying;
  if (count < lying->count) {
    lying->count -= count;
    item.count = count;
    item.id = ++world.last_id;
  } else {
    things.erase(lying);
  }
  const ItemKind& kind = *item.kind;
  scene.emit(Deed{.kind = DeedKind::took,
                  .who = Actor::of(world.hero),
                  .thing = label_of(world, item),
                  .amount = thing});
  const ItemId held = add_to_pack(world, std::move(item));
  apply_effects(scene, kind.take_effects, &world.hero, world.hero, {Means::Kind::item, kind.name});
  scene.run_hook({.definition = &kind, .item = held}, Hook::on_take);
  end_turn(scene);
}

void drop(Scene& scene, ItemId item, int count) {
  Item dropped = take_from_pack(scene.world, item, count);
  dropped.dropped = true;
  tell_of_item(scene, DeedKind::dropped, dropped, dropped.count);
  come_to_rest(scene, std::move(dropped), scene.world.hero.at);
  end_turn(scene);
}

void equip(Scene& scene, ItemId item) {
  World& world = scene.world;
  Item& chosen = *find_carried(world, item);
  const Slot slot = chosen.kind->slot;
  std::vector<Item*> rivals;
  for (Item& other : world.hero.pack) {
    if (other.in_use && other.kind->slot == slot) rivals.push_back(&other);
  }
  if (count_of(rivals) >= (slot == Slot::ring ? 2 : 1)) {
    rivals.front()->in_use = false;
    if (slot == Slot::ring) tell_of_item(scene, DeedKind::took_off, *rivals.front());
  }
  chosen.in_use = true;
  tell_of_item(
      scene, slot == Slot::weapon || slot == Slot::launcher ? DeedKind::wielded : DeedKind::put_on,
      chosen);
  identify(scene, *chosen.kind);
  end_turn(scene);
}

void unequip(Scene& scene, ItemId item) {
  Item& chosen = *find_carried(scene.world, item);
  chosen.in_use = false;
  tell_of_item(scene, DeedKind::took_off, chosen);
  end_turn(scene);
}

void use(Scene& scene, ItemId item, const Aim& aim) {
  World& world = scene.world;
  const Item before = *find_carried(world, item);
  const ItemKind& kind = *before.kind;
  if (kind.charged() && before.charges <= 0)
    return tell_of_item(scene, DeedKind::no_charges, before);
  // A script speaks for itself.
  if (kind.use) tell_of_item(scene, deed_of_using(world.content->class_of(kind).verb), before);
  const int quiet = scene.events();
  const Creature* target = aim.target ? monster_at(world, *aim.target) : nullptr;
  if (!scene
           .run_hook({.definition = &kind, .item = item}, Hook::on_use,
                     target != nullptr ? to_value(*target) : Value{})
           .value_or(true)) {
    return scene.emit(Moment{});
  }
  if (Item* held = find_carried(world, item)) {
    held->charges = std::max(0, held->charges - 1);
    held->ready_turn = kind.cooldown > 0 ? world.turn + kind.cooldown : 0;
    if (kind.consumed && held->charges == 0) take_from_pack(world, item, 1);
  }
  if (kind.use) use_power(scene, world.hero, *kind.use, aim, means_of(kind));
  if (scene.events() == quiet) tell_why_nothing_happened(scene, before, aim);
  identify(scene, kind);
  end_turn(scene);
}

void hurl(Scene& scene, ItemId item, const Aim& aim) {
  World& world = scene.world;
  Item thrown = take_from_pack(world, item, 1);
  const ItemKind& kind = *thrown.kind;
  const Point at = landing_of(world, aim);
  tell_of_item(scene, DeedKind::threw, thrown);
  if (world.content->class_of(kind).shatters) {
    shatter(scene, kind, at);
  } else {
    strike_with(scene, kind, nullptr, kind.thrown.most() > 0 ? kind.thrown : Dice::fixed(1), at);
    if (!kind.consumed || kind.thrown.most() == 0) come_to_rest(scene, std::move(thrown), at);
  }
  end_turn(scene);
}

void shoot(Scene& scene, const Aim& aim) {
  World& world = scene.world;
  const Item launcher = *item_in_slot(world.hero, Slot::launcher);
  const Point at = landing_of(world, aim);
  Dice damage = launcher.kind->damage;
  damage.bonus += launcher.enchantment;
  const auto quiver = std::ranges::find(
      world.hero.pack, world.content->items.find(launcher.kind->ammo), &Item::kind);
  const int quiet = scene.events();
  if (quiver == world.hero.pack.end()) {
    strike_with(scene, *launcher.kind, launcher.kind, damage, at);
  } else {
    Item shot = take_from_pack(world, quiver->id, 1);
    strike_with(scene, *shot.kind, launcher.kind, damage, at);
    come_to_rest(scene, std::move(shot), at);
  }
  if (scene.events() == quiet) tell_of_item(scene, DeedKind::shot, launcher);
  end_turn(scene);
}

}  // namespace earshot::act
