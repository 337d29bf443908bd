#include "world/rules/state/queries.hpp"

#include "world/rules/minds/behaviors.hpp"

namespace earshot {
namespace {

constexpr Dice bare_hands{1, 3, 0};

template <class Visit>
void each_quality(const World& world, const Creature& creature, Visit visit) {
  if (creature.kind != nullptr) visit(creature.kind->qualities);
  for (const Condition& condition : creature.conditions) visit(condition.kind->qualities);
  if (creature.is_hero() && world.calling != nullptr) visit(world.calling->qualities);
  for (const Rung& rung : world.rungs()) {
    if (creature.is_hero() || !creature.is_companion())
      visit(creature.is_hero() ? rung.hero : rung.enemies);
  }
  for (const Talent& talent : creature.talents) visit(talent.kind->qualities);
  for (const Item& item : creature.pack) {
    if (item.active()) visit(item.kind->qualities);
    if (item.active() && item.state != nullptr) visit(item.state->qualities);
  }
}

bool is_easy_ground(const Content& content, const FloorMap& map, Point cell) {
  const TerrainKind& terrain = content.terrains[map.terrain.at(cell)];
  return !terrain.is_wall() && terrain.key.empty() && terrain.danger == Danger::none &&
         !map.marked(cell, FloorMap::hidden);
}

}  // namespace

TerrainId apparent_terrain(const World& world, Point cell) {
  const FloorMap& map = world.floor().map;
  if (!map.marked(cell, FloorMap::hidden)) return map.terrain.at(cell);
  return terrain_at(world, cell).solid ? terrain_id::rock : terrain_id::ground;
}

const TerrainKind& terrain_at(const World& world, Point cell) {
  return world.content->terrains[world.floor().map.terrain.at(cell)];
}

const Cloud* cloud_at(const Floor& floor, Point cell) {
  const auto found = std::ranges::find(floor.clouds, cell, &Cloud::at);
  return found == floor.clouds.end() ? nullptr : &*found;
}

int level_of(const World& world, const Creature& creature) {
  return creature.is_hero() ? world.level : 0;
}

int stat_of(const World& world, const Creature& creature, Stat stat) {
  constexpr int levels_per_might = 3;
  int total = stat == Stat::might ? creature.might : 0;
  each_quality(world, creature, [&](const Qualities& qualities) { total += qualities[stat]; });
  const int level = level_of(world, creature);
  if (stat == Stat::accuracy && level > 1) total += (level - 1) * world.game->level_accuracy;
  if (stat == Stat::might) total += level / levels_per_might;
  for (const Item& item : creature.pack) {
    const Stat improved = item.kind->slot == Slot::weapon ? Stat::might : Stat::armor;
    if (item.in_use && item.kind->slot != Slot::launcher && stat == improved)
      total += item.enchantment;
  }
  return total;
}

Flags<Trait> traits_of(const World& world, const Creature& creature) {
  Flags<Trait> traits;
  each_quality(world, creature, [&](const Qualities& qualities) { traits.add(qualities.traits); });
  if (creature.kind != nullptr) traits.add(traits_from(creature.kind->behavior));
  return traits;
}

bool resists(const World& world, const Creature& creature, std::string_view name) {
  bool found = false;
  each_quality(world, creature, [&](const Qualities& qualities) {
    found = found || contains(qualities.resists, name);
  });
  return found;
}

bool is_weak_to(const World& world, const Creature& creature, std::string_view element) {
  bool found = false;
  each_quality(world, creature, [&](const Qualities& qualities) {
    found = found || contains(qualities.weak_to, element);
  });
  return found;
}

std::vector<const Power*> reflexes_of(const World& world, const Creature& creature,
                                      Occasion occasion) {
  std::vector<const Power*> powers;
  each_quality(world, creature, [&](const Qualities& qualities) {
    for (const Reflex& reflex : qualities.reflexes) {
      if (reflex.on == occasion) powers.push_back(&reflex.power);
    }
  });
  return powers;
}

int speed_of(const World& world, const Creature& creature) {
  return std::clamp(100 + stat_of(world, creature, Stat::haste), 25, 400);
}

int hit_chance(int accuracy, int evasion) { return std::clamp(75 + accuracy - evasion, 15, 95); }

Dice blow_of(const World& world, const Creature& creature) {
  const Item* weapon = item_in_slot(creature, Slot::weapon);
  Dice blow = creature.is_hero() ? bare_hands : creature.kind->damage;
  if (weapon != nullptr && weapon->kind->damage.most() > 0) blow = weapon->kind->damage;
  if (blow.most() > 0) blow.bonus += stat_of(world, creature, Stat::might);
  return blow;
}

Creature* find_creature(World& world, CreatureId id) {
  return id == hero_id ? &world.hero : world.floor().monsters.find(id);
}

const Item* item_in_slot(const Creature& creature, Slot slot) {
  const auto found = std::ranges::find_if(
      creature.pack, [&](const Item& item) { return item.in_use && item.kind->slot == slot; });
  return found == creature.pack.end() ? nullptr : &*found;
}

bool is_known(const World& world, const ItemKind& kind) {
  if (!kind.unidentified) return true;
  const auto lore = world.lore.find(kind.name);
  return lore != world.lore.end() && lore->second.known;
}

Label label_of(const World& world, const Item& item) {
  return {item.kind, item.count, item.enchantment, is_known(world, *item.kind), item.state};
}

std::vector<Creature*> creatures_at(World& world, Point cell) {
  std::vector<Creature*> found = world.floor().monsters.all_at(cell);
  if (world.hero.at == cell && !world.swallowed && world.hero.alive())
    found.insert(found.begin(), &world.hero);
  return found;
}

bool is_taken(const World& world, const Creature& mover, Point cell) {
  const auto blocks = [&](const Creature& other) {
    return other.id != mover.id &&
           other.behaves(Behavior::ceiling) == mover.behaves(Behavior::ceiling);
  };
  return (world.hero.at == cell && world.hero.alive() && blocks(world.hero)) ||
         world.floor().monsters.any_at(cell, blocks);
}

bool is_untouched(Flags<Trait> traits, const TerrainKind& terrain) {
  return !terrain.cloud &&
         (traits.has(Trait::flying) || (terrain.liquid && traits.has(Trait::swimming)));
}

bool is_safe_for(const World& world, const Creature& creature, Point cell) {
  const TerrainKind& terrain = terrain_at(world, cell);
  if (terrain.solid || !world.floor().map.terrain.holds(cell)) return false;
  if (creature.behaves(Behavior::aquatic) && !terrain.liquid) return false;
  return terrain.danger == Danger::none ||
         (!creature.is_hero() && is_untouched(traits_of(world, creature), terrain));
}

bool cuts_corner(const World& world, Point from, Direction way) {
  return is_diagonal(way) && (terrain_at(world, from + turned(way, -1)).solid ||
                              terrain_at(world, from + turned(way, 1)).solid);
}

std::optional<Point> free_cell_near(const World& world, const Creature& creature, Point near) {
  const auto survey = [&](Point cell) {
    return Footing{!terrain_at(world, cell).solid, !terrain_at(world, cell).solid};
  };
  const auto path =
      Router(Rect::around(near, sight_range), world.work).nearest(near, survey, [&](Point cell) {
        return is_safe_for(world, creature, cell) && !is_taken(world, creature, cell);
      });
  if (!path) return std::nullopt;
  return path->empty() ? near : path->back();
}

Mask easily_reached(const Content& content, const FloorMap& map) {
  return joined_to(map.start, map.terrain.width(), map.terrain.height(),
                   [&](Point cell) { return is_easy_ground(content, map, cell); });
}

std::vector<Point> landing_places(const World& world, const Creature& creature) {
  constexpr int farthest_leap = 40;
  const FloorMap& map = world.floor().map;
  const bool whole = map.terrain.bounds().area() <= roomy_floor;
  const Rect area = whole ? map.terrain.bounds() : Rect::around(creature.at, farthest_leap);
  const Mask reached = joined_to(
      (whole ? map.start : creature.at) - area.corner(), area.width(), area.height(),
      [&](Point cell) { return is_easy_ground(*world.content, map, cell + area.corner()); });
  std::vector<Point> places;
  for (const Point cell : area) {
    if (reached.at(cell - area.corner()) != 0 && is_safe_for(world, creature, cell) &&
        !is_taken(world, creature, cell))
      places.push_back(cell);
  }
  world.work.spend(area.area(), Work::cell_scanned);
  world.work.spend(places.size(), Work::cell_routed);
  return places;
}

bool is_within_blow(Point from, Point to, bool reaching, const Blocked& in_the_way) {
  if (distance(from, to) <= 1) return true;
  const auto way = lined_up(from, to);
  return reaching && way && distance(from, to) == 2 && !in_the_way(from + *way);
}

bool can_strike(const World& world, const Creature& attacker, const Creature& target) {
  // A companion darts past the hero and back, or it could never join a fight in a corridor.
  if (attacker.is_companion() && distance(attacker.at, world.hero.at) == 1 &&
      distance(target.at, world.hero.at) == 1 &&
      world.floor().map.rooms.at(world.hero.at) == no_room)
    return true;
  return is_within_blow(
      attacker.at, target.at, has_trait(world, attacker, Trait::reaching),
      [&](Point cell) { return terrain_at(world, cell).solid || is_taken(world, attacker, cell); });
}

}  // namespace earshot
