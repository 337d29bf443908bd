#include "world/rules/minds/noise.hpp"

#include "world/rules/actions/clock.hpp"
#include "world/rules/combat/reflexes.hpp"
#include "world/rules/combat/statuses.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr int loudest_noise = 40;

/// A sudden noise sets off reflexes. So does a soft one, which wakes no one.
enum class Sort : std::uint8_t { plain, sudden, soft };

void put_on_guard(Scene& scene, Creature& monster, const std::string& status) {
  constexpr int turns = 40;
  if (!status.empty() && !resists(scene.world, monster, status))
    give_status(scene, monster, scene.world.content->statuses.named(status), turns);
}

void rouse_hearers(Scene& scene, Point at, int loudness, Din din, Sort sort = Sort::plain) {
  World& world = scene.world;
  const Acoustics& acoustics = world.floor_kind().acoustics;
  const int carried = carried_for(acoustics, loudness);
  if (carried <= 0) return;
  const bool tells_of_hero = din == Din::steps || din == Din::door;
  // Two that cross a noisy floor to one lure would otherwise turn to each other.
  const bool is_a_fellows =
      din == Din::clatter &&
      std::ranges::any_of(world.floor().monsters.all_at(at),
                          [](const Creature* one) { return one->mood == Mood::searching; });
  std::optional<Router> sound;
  std::vector<CreatureId> startled;
  world.work.spend(world.floor().monsters.size(), Work::record_scanned);
  for (Creature& monster : world.floor().monsters) {
    const bool deaf = monster.behaves(Behavior::still) || !are_enemies(monster, world.hero) ||
                      monster.lurking || (sort == Sort::soft && monster.mood == Mood::asleep);
    const bool reacts = !monster.kind->qualities.reflexes.empty() && sort != Sort::plain;
    if (deaf || (monster.mood == Mood::hunting && !reacts && din != Din::alarm) ||
        (monster.at == at && !reacts) || distance(monster.at, at) > carried)
      continue;
    if (!sound) sound = spread_sound(world, at, carried, acoustics.doors);
    const auto steps = sound->moves_to(monster.at);
    if (!steps) continue;
    if (reacts) startled.push_back(monster.id);
    if (monster.mood == Mood::asleep) {
      if (!world.random.percent(waking_chance(carried, *steps))) continue;
      scene.emit(Deed{.kind = DeedKind::woke, .who = Actor::of(monster), .din = din});
    }
    // To come back for a look, and run again, would be a chase without end.
    if (monster.is_on_the_run() && tells_of_hero) continue;
    const bool keeps_on = monster.mood == Mood::searching && is_a_fellows;
    if (monster.mood != Mood::hunting && !keeps_on) set_searching(monster, at);
    if (tells_of_hero) put_on_guard(scene, monster, acoustics.forewarns);
    if (din == Din::alarm && monster.at != at) put_on_guard(scene, monster, acoustics.alarms);
  }
  for (const CreatureId id : startled) {
    if (Creature* monster = find_creature(world, id)) react(scene, *monster, Occasion::noise);
  }
}

void take_toll(Scene& scene, int loudness) {
  advance_clock(scene, std::clamp(loudness, 0, loudest_noise) *
                           scene.world.floor_kind().acoustics.toll / 100);
}

}  // namespace

Router spread_sound(const World& world, Point from, int loudness, int muffling) {
  Router sound(Rect::around(from, loudness), world.work);
  sound.spread(from, loudness, [&](Point cell) {
    const TerrainKind& terrain = terrain_at(world, cell);
    const bool clear = !terrain.stops_shots();
    const bool door = terrain.is_door() && !world.floor().map.marked(cell, FloorMap::hidden);
    return Footing{clear || door, clear, clear ? 0 : muffling};
  });
  return sound;
}

int carried_for(const Acoustics& acoustics, int loudness) {
  return std::min(std::min(loudness, loudest_noise) * acoustics.carry / 100, loudest_noise);
}

int waking_chance(int carried, int steps) { return std::clamp(12 * (carried - steps), 0, 100); }

int loudness_of_steps(const World& world, const Creature& creature) {
  return has_trait(world, creature, Trait::silent)
             ? 0
             : std::max(0, world.floor_kind().acoustics.steps -
                               (stat_of(world, creature, Stat::stealth) / 2));
}

int loudness_of_blows(const World& world, const Creature& creature) {
  return std::max(0, 6 - (stat_of(world, creature, Stat::stealth) / 2));
}

void make_noise(Scene& scene, Point at, int loudness, const std::string& text) {
  if (!text.empty())
    scene.emit(Noise{at, carried_for(scene.world.floor_kind().acoustics, loudness), text});
  rouse_hearers(scene, at, loudness, Din::clatter, text.empty() ? Sort::plain : Sort::sudden);
  take_toll(scene, loudness);
}

void make_lure(Scene& scene, Point at, int loudness, bool is_soft) {
  rouse_hearers(scene, at, loudness, Din::clatter, is_soft ? Sort::soft : Sort::sudden);
  if (!is_soft) take_toll(scene, loudness);
}

void make_outcry(Scene& scene, Point at) {
  constexpr int loudness = 16;
  rouse_hearers(scene, at, loudness, Din::alarm);
  take_toll(scene, loudness);
}

void make_clash(Scene& scene, const Creature& attacker) {
  const int loudness = loudness_of_blows(scene.world, attacker);
  rouse_hearers(scene, attacker.at, loudness, Din::fight);
  if (attacker.is_of_the_party()) take_toll(scene, loudness);
}

void make_footfall(Scene& scene, const Creature& walker) {
  if (walker.is_of_the_party())
    rouse_hearers(scene, walker.at, loudness_of_steps(scene.world, walker), Din::steps);
}

void make_creak(Scene& scene, const Creature& opener, Point door) {
  if (!opener.is_of_the_party()) return;
  const int loudness = scene.world.floor_kind().acoustics.steps + 1;
  rouse_hearers(scene, door, loudness, Din::door);
  take_toll(scene, loudness);
}

}  // namespace earshot
