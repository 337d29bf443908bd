#include "world/rules/queries.hpp"

namespace earshot {
namespace {

constexpr int sight_in_the_dark = 2;
constexpr int door_muffling = 3;
constexpr Dice bare_hands{1, 3, 0};

template <class Visit>
void each_quality(const World& world, const Creature& creature, Visit visit) {
  if (creature.kind != nullptr) visit(creature.kind->qualities);
  for (const Condition& condition : creature.conditions) visit(condition.kind->qualities);
  // What a thief has stolen gives it nothing.
  if (!creature.is_hero()) return;
  if (world.calling != nullptr) visit(world.calling->qualities);
  for (const Item& item : creature.pack) {
    if (item.active()) visit(item.kind->qualities);
  }
}

bool is_easy_ground(const Content& content, const FloorMap& map, Point cell) {
  const TerrainKind& terrain = content.terrains[map.terrain.at(cell)];
  return !terrain.is_wall() && terrain.key.empty() && terrain.danger == Danger::none &&
         !map.marked(cell, FloorMap::hidden);
}

}  // namespace

const Sightlines& World::sightlines() const {
  const FloorMap& map = floor().map;
  if (cached_for != std::pair(depth, map.revision) || cached_sightlines.origin() != hero.at) {
    std::array<bool, UINT8_MAX + 1> opaque{};
    size_t id = 0;
    for (const TerrainKind& terrain : content->terrains.all()) opaque.at(id++) = terrain.opaque;
    cached_sightlines = Sightlines(hero.at, [&](Point cell) {
      return opaque[map.terrain.at(cell)] || !map.terrain.holds(cell);
    });
    cached_for = {depth, map.revision};
  }
  return cached_sightlines;
}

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

int stat_of(const World& world, const Creature& creature, Stat stat) {
  constexpr int levels_per_might = 3;
  int total = stat == Stat::might ? creature.might : 0;
  each_quality(world, creature, [&](const Qualities& qualities) { total += qualities[stat]; });
  if (!creature.is_hero()) return total;
  if (stat == Stat::accuracy) total += (world.level - 1) * world.game->level_accuracy;
  if (stat == Stat::might) total += world.level / levels_per_might;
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
  if (creature.behaves(Behavior::ceiling)) traits.add(Trait::flying);
  if (creature.behaves(Behavior::aquatic)) traits.add(Trait::swimming);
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

int speed_of(const World& world, const Creature& creature) {
  return std::clamp(100 + stat_of(world, creature, Stat::haste), 25, 400);
}

int hit_chance(int accuracy, int evasion) { return std::clamp(75 + accuracy - evasion, 15, 95); }

Dice blow_of(const World& world, const Creature& creature) {
  const Item* weapon = creature.is_hero() ? item_in_slot(creature, Slot::weapon) : nullptr;
  Dice blow = creature.is_hero() ? bare_hands : creature.kind->damage;
  if (weapon != nullptr && weapon->kind->damage.most() > 0) blow = weapon->kind->damage;
  if (blow.most() > 0) blow.bonus += stat_of(world, creature, Stat::might);
  return blow;
}

Creature* find_creature(World& world, CreatureId id) {
  return id == hero_id ? &world.hero : world.floor().monsters.find(id);
}

Item* find_carried(World& world, ItemId id) {
  const auto found = std::ranges::find(world.hero.pack, id, &Item::id);
  return found == world.hero.pack.end() ? nullptr : &*found;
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
  return {item.kind, item.count, item.enchantment, is_known(world, *item.kind)};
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

int range_of_sight(const World& world, bool dark) {
  if (world.swallowed) return -1;
  if (has_trait(world, world.hero, Trait::blind)) return 1;
  return dark ? std::max(1, sight_in_the_dark + stat_of(world, world.hero, Stat::light))
              : sight_range;
}

bool hero_sees(const World& world, Point cell) {
  return world.sightlines().reaches(cell) &&
         distance(world.hero.at, cell) <=
             range_of_sight(world, world.floor().map.marked(cell, FloorMap::dark));
}

bool hero_sees(const World& world, const Creature& monster) {
  if (world.swallowed || monster.lurking || !world.sightlines().reaches(monster.at)) return false;
  const Flags<Trait> own = traits_of(world, world.hero);
  const Flags<Trait> theirs = traits_of(world, monster);
  if (own.has(Trait::blind) || (theirs.has(Trait::invisible) && !own.has(Trait::sees_invisible)))
    return false;
  return theirs.has(Trait::glowing) || hero_sees(world, monster.at);
}

bool hero_perceives(const World& world, const Creature& monster) {
  if (world.swallowed) return world.swallowed->by == monster.id;
  const int steps = distance(world.hero.at, monster.at);
  if (steps > sight_range) return false;
  if (steps <= 1 || hero_sees(world, monster)) return true;
  if (monster.exposed_until >= world.turn && world.sightlines().reaches(monster.at)) return true;
  return has_trait(world, world.hero, Trait::telepathic) &&
         !has_trait(world, monster, Trait::mindless);
}

Router spread_sound(const World& world, Point from, int loudness) {
  Router sound(Rect::around(from, loudness), world.work);
  sound.spread(from, loudness, [&](Point cell) {
    const TerrainKind& terrain = terrain_at(world, cell);
    const bool clear = !terrain.solid || !terrain.opaque;
    const bool door = terrain.is_door() && !world.floor().map.marked(cell, FloorMap::hidden);
    return Footing{clear || door, clear, clear ? 0 : door_muffling};
  });
  return sound;
}

}  // namespace earshot
