// What the hero learns of the places that are out of sight.

#include "world/rules/actions/clock.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/senses.hpp"
#include "world/senses/view.hpp"

namespace earshot {
namespace {

/// What is farther off can wait for the next door or bend.
constexpr int farthest_overheard = 18;
/// Those whose blows together would take less than this part of the hero's health are no news.
constexpr int least_part_that_matters = 5;

int range_of_hearing(const World& world) {
  constexpr int usual = 20;
  return std::clamp(
      usual + stat_of(world, world.hero, Stat::hearing) + world.floor_kind().acoustics.hearing, 1,
      60);
}

/// Like sounds are one, and are counted if their maker is known.
void count_in(std::vector<Sound>& sounds, const Sound& sound) {
  for (Sound& other : sounds) {
    Sound alike = sound;
    alike.count = other.count;
    if (alike != other) continue;
    if (sound.maker != nullptr) ++other.count;
    return;
  }
  sounds.push_back(sound);
}

bool is_down_an_open_way(const Floor& floor, Point cell) {
  return std::ranges::any_of(floor.map.ways, [&](const Way& way) {
    return way.room == floor.map.rooms.at(cell) && is_open(floor, way);
  });
}

bool are_deadly(const World& world, const std::vector<const Creature*>& monsters) {
  constexpr int floors_out_of_place = 2;
  int round = 0;
  for (const Creature* monster : monsters) {
    if (monster->kind->habitat.shallowest >= world.difficulty() + floors_out_of_place) return true;
    round += blow_of(world, *monster).most();
  }
  return round >= 2 * world.hero.max_health;
}

}  // namespace

Sound Senses::locate(const Router& sound, Point source) const {
  const Path path = sound.path_to(source);
  const KnownRoom* room = View(world_, knowledge_).room();
  if (path.empty()) return {.way = Direction::below};
  if (room == nullptr) return {.way = arc(world_.hero.at, path.front())};
  const auto way_out = std::ranges::find_if(
      path, [&](Point cell) { return world_.floor().map.rooms.at(cell) != room->id; });
  if (way_out == path.end()) return {.way = arc(world_.hero.at, source)};
  return {.door = room->door_at(*way_out) ? std::optional(*way_out) : std::nullopt,
          .way = arc(world_.hero.at, *way_out)};
}

bool Senses::is_audible(const Creature& monster) const {
  return monster.alive() && !perceives(world_, world_.hero, monster) &&
         !has_trait(world_, monster, Trait::silent);
}

Sound Senses::sound_of(const Creature& monster, const Bestiary& bestiary) const {
  const MonsterKind& kind = monster.kind->mimics.empty()
                                ? *monster.kind
                                : world_.content->monsters.named(monster.kind->mimics);
  const bool asleep = monster.mood == Mood::asleep;
  Sound sound{.text = asleep ? "" : kind.sound, .asleep = asleep};
  if (!asleep) sound.cue = kind.voice;
  if (!contains(knowledge_.met, kind.name) && !bestiary.contains(kind.name)) return sound;
  sound.maker = &kind;
  if (monster.mood == Mood::idle && monster.duty > Duty::post) sound.duty = monster.duty;
  sound.coming = monster.mood == Mood::searching || monster.hunts(hero_id);
  return sound;
}

std::vector<Sound> Senses::listen(const Bestiary& bestiary) const {
  const int range = range_of_hearing(world_);
  const Router paths = spread_sound(world_, world_.hero.at, range);
  std::vector<std::pair<int, Sound>> heard;
  const bool is_muddled = stat_of(world_, world_.hero, Stat::hearing) < perfect_ear &&
                          !listen_at_fork(bestiary).ways.empty();
  const auto hear = [&](Point source, Sound sound) {
    const auto steps = paths.moves_to(source);
    if (!steps || (is_muddled && is_down_an_open_way(world_.floor(), source))) return;
    const Sound place = locate(paths, source);
    sound.door = place.door;
    sound.way = place.way;
    heard.emplace_back(*steps, std::move(sound));
  };
  for (const Creature& monster : world_.floor().monsters) {
    if (paths.moves_to(monster.at) && is_audible(monster))
      hear(monster.at, sound_of(monster, bestiary));
  }
  for (const Item& thing : world_.floor().things) {
    if (!thing.kind->sound.empty())
      hear(thing.at, {.text = thing.kind->sound, .cue = thing.kind->cue});
  }
  for (const Point cell : Rect::around(world_.hero.at, range)) {
    const TerrainKind& terrain = terrain_at(world_, cell);
    if (!terrain.sound.empty() && !knowledge_.sight.reaches(cell))
      hear(cell, {.text = terrain.sound, .cue = terrain.cue});
  }
  std::ranges::stable_sort(heard, {}, [](const auto& entry) { return entry.first; });
  std::vector<Sound> sounds;
  for (const auto& entry : heard) count_in(sounds, entry.second);
  return sounds;
}

std::vector<const Creature*> Senses::heard_in(RoomId room) const {
  std::vector<const Creature*> there;
  for (const Creature& monster : world_.floor().monsters) {
    if (world_.floor().map.rooms.at(monster.at) == room && is_audible(monster) &&
        monster.kind->mimics.empty() && are_enemies(monster, world_.hero))
      there.push_back(&monster);
  }
  return range_of_hearing(world_) > 1 ? there : std::vector<const Creature*>{};
}

/// The kind that could do most harm together. One snore is much like another, so a stranger who
/// sleeps gives way to one who can be told apart.
Sound Senses::loudest_of(const std::vector<const Creature*>& there,
                         const Bestiary& bestiary) const {
  const auto count_like = [&](const Creature* one) {
    return static_cast<int>(std::ranges::count(there, one->kind, &Creature::kind));
  };
  // They are called asleep only if all are.
  const Creature* loudest = std::ranges::max(there, {}, [&](const Creature* one) {
    const bool is_awake = one->mood != Mood::asleep;
    return std::tuple(is_awake || sound_of(*one, bestiary).maker != nullptr,
                      count_like(one) * one->kind->hardest(), is_awake);
  });
  Sound sound = sound_of(*loudest, bestiary);
  sound.duty = Duty::none;
  if (sound.maker != nullptr && count_like(loudest) > 1)
    sound.count = stat_of(world_, world_.hero, Stat::hearing) >= keen_ear ? count_like(loudest) : 0;
  return sound;
}

Fork Senses::listen_at_fork(const Bestiary& bestiary) const {
  const Floor& floor = world_.floor();
  const int ear = stat_of(world_, world_.hero, Stat::hearing);
  const bool hears = range_of_hearing(world_) > 1;
  const View view(world_, knowledge_);
  const KnownRoom* room = view.room();
  Fork fork;
  for (size_t door = 0; room != nullptr && door < room->doors.size(); ++door) {
    const Point mouth = room->doors[door].at;
    const auto way = std::ranges::find_if(
        floor.map.ways, [&](const Way& one) { return contains(one.mouths, mouth); });
    if (way == floor.map.ways.end() && !contains(view.floor().doors_passed, mouth))
      fork.onward = mouth;
    if (way == floor.map.ways.end() || !is_open(floor, *way)) continue;
    Fork::Branch& branch = fork.ways.emplace_back(Fork::Branch{mouth});
    const std::vector<const Creature*> there = heard_in(way->room);
    if (!there.empty()) branch.threat = loudest_of(there, bestiary);
    branch.is_deadly = are_deadly(world_, there);
    if (const Item* prize = hears && ear > dull_ear ? prize_of(floor, way->room) : nullptr)
      branch.prize = {prize->kind, prize->count, 0, ear >= keen_ear || prize->kind->fixed};
  }
  for (const Creature& monster : floor.monsters) {
    if (hears && monster.behaves(Behavior::guardian) && is_audible(monster))
      fork.guardian = sound_of(monster, bestiary);
  }
  return fork;
}

std::optional<Overheard> Senses::overhear_way(Point door, const Bestiary& bestiary) {
  const Floor& real = world_.floor();
  const auto way = std::ranges::find_if(real.map.ways, [&](const Way& one) {
    return is_open(real, one) && std::ranges::any_of(cardinals, [&](Direction side) {
             return real.map.rooms.at(door + side) == one.room;
           });
  });
  if (way == real.map.ways.end()) return std::nullopt;
  Overheard heard;
  bool is_news = false;
  for (const Creature& monster : real.monsters) {
    if (real.map.rooms.at(monster.at) != way->room || !are_enemies(monster, world_.hero)) continue;
    is_news = is_news || !contains(floor().overheard, monster.id);
    add_once(floor().overheard, monster.id);
    if (!is_audible(monster) || range_of_hearing(world_) <= 1) continue;
    Sound sound = sound_of(monster, bestiary);
    sound.way = arc(world_.hero.at, door);
    count_in(heard.sounds, sound);
  }
  for (const std::string& name : way->encounters) {
    if (const Encounter* encounter = world_.content->encounters.find_saved(name))
      heard.signs.push_back(encounter->description);
  }
  return is_news ? std::optional(heard) : std::nullopt;
}

std::optional<Overheard> Senses::overhear(Point step, const Bestiary& bestiary) {
  KnownFloor& known = floor();
  const int range = std::min(range_of_hearing(world_), farthest_overheard);
  std::vector<const Creature*> makers;
  world_.work.spend(world_.floor().monsters.size(), Work::record_scanned);
  for (const Creature& monster : world_.floor().monsters) {
    if (distance(monster.at, world_.hero.at) <= range && are_enemies(monster, world_.hero) &&
        !contains(known.overheard, monster.id) && is_audible(monster) &&
        !is_down_an_open_way(world_.floor(), monster.at) &&
        std::ranges::count(known.monsters, monster.id, &Sighting::id) == 0)
      makers.push_back(&monster);
  }
  if (makers.empty()) return {};
  const Router paths = spread_sound(world_, world_.hero.at, range);
  const Router onward = spread_sound(world_, step, range);
  std::erase_if(makers, [&](const Creature* monster) {
    const auto from_here = paths.moves_to(monster->at);
    return !from_here || onward.moves_to(monster->at).value_or(INT32_MAX) >= *from_here;
  });
  std::int64_t weight = 0;
  for (const Creature* monster : makers) weight += monster->kind->hardest();
  if (weight * least_part_that_matters < world_.hero.max_health) return {};
  std::vector<Sound> sounds;
  for (const Creature* monster : makers) {
    known.overheard.push_back(monster->id);
    Sound sound = sound_of(*monster, bestiary);
    sound.way = arc(world_.hero.at, step);
    count_in(sounds, sound);
  }
  return Overheard{sounds};
}

Glimpse Senses::peek(Point door) {
  const Sightlines lines = lines_from(world_, door);
  world_.work.spend(1, Work::look);
  const auto shows = [&](Point cell, bool glows) {
    const bool dark = world_.floor().map.marked(cell, FloorMap::dark) && !glows;
    return lines.reaches(cell) && !knowledge_.sight.reaches(cell) &&
           distance(door, cell) <= range_of_sight(world_, world_.hero, dark);
  };
  Glimpse glimpse;
  for (const Creature& monster : world_.floor().monsters) {
    const Flags<Trait> traits = traits_of(world_, monster);
    const bool is_unseen =
        monster.lurking ||
        (traits.has(Trait::invisible) && !has_trait(world_, world_.hero, Trait::sees_invisible));
    if (!monster.alive() || is_unseen || !shows(monster.at, traits.has(Trait::glowing))) continue;
    meet(*monster.kind);
    add_once(floor().overheard, monster.id);
    count_in(glimpse.monsters, {.asleep = monster.mood == Mood::asleep,
                                .maker = monster.kind,
                                .duty = monster.duty > Duty::post ? monster.duty : Duty::none});
  }
  for (const Item& thing : world_.floor().things) {
    if (shows(thing.at, false)) glimpse.things.push_back(label_of(world_, thing));
  }
  return glimpse;
}

}  // namespace earshot
