#include "world/senses/senses.hpp"

#include "world/rules/combat/windups.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/mapping.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

/// A mind sensed through rock is a danger only this near.
constexpr int menace_range = 3;

void add_with_contents(KnownThing known, const Item& item, std::vector<KnownThing>& seen) {
  seen.push_back(known);
  if (item.lid != Lid::open) return;
  for (const Item& held : item.contents) {
    KnownThing inner = KnownThing::of(held);
    inner.at = known.at;
    inner.hanging = known.hanging;
    inner.holder = item.id;
    inner.is_packed = !item.kind->fixed;
    add_with_contents(inner, held, seen);
  }
}

Wounds wounds_of(const Creature& monster) {
  if (monster.health >= monster.max_health) return Wounds::none;
  if (monster.health * 2 > monster.max_health) return Wounds::light;
  return monster.health * 4 > monster.max_health ? Wounds::heavy : Wounds::grave;
}

}  // namespace

KnownFloor& Senses::floor() {
  KnownFloor& known = knowledge_.floors[world_.floor_id];
  const Grid<TerrainId>& terrain = world_.floor().map.terrain;
  if (known.cells.width() == 0) known.cells = {terrain.width(), terrain.height()};
  return known;
}

void Senses::notice(Event event) {
  if (std::visit([&](auto& happening) { return perceive(happening); }, event))
    news_.events.push_back(std::move(event));
}

void Senses::look_around() {
  world_.work.spend(1, Work::look);
  world_.work.spend(world_.floor().monsters.size() + world_.floor().things.size() +
                        floor().things.size() + floor().monsters.size(),
                    Work::record_scanned);
  see_terrain();
  const Sightlines& sight = knowledge_.sight;
  knowledge_.clouds.clear();
  for (const Cloud& cloud : world_.floor().clouds) {
    if (sight.reaches(cloud.at)) knowledge_.clouds.push_back({cloud.at, cloud.kind});
  }
  see_things(false);
  see_monsters();
  track_hero();
}

void Senses::see_terrain() {
  const FloorMap& map = world_.floor().map;
  const Outlook outlook{{world_.floor_id, world_.hero.at},
                        map.revision + world_.floor().cloud_revision,
                        range_of_sight(world_, world_.hero, false),
                        range_of_sight(world_, world_.hero, true)};
  if (std::exchange(outlook_, outlook) == outlook) return;
  const Sightlines& lines = world_.sightlines();
  const bool sees_all_that_is_lit = outlook.in_light >= sight_range;
  Sightlines sight = lines;
  lines.each([&](Point cell) {
    const bool dark = map.marked(cell, FloorMap::dark);
    if (!dark && sees_all_that_is_lit) return;
    if (distance(cell, sight.origin()) > (dark ? outlook.in_darkness : outlook.in_light))
      sight.unmark(cell);
  });
  knowledge_.sight = sight;
  learn_terrain(world_, sight, floor(), news_.stairs);
}

void Senses::track_hero() {
  const Place here{world_.floor_id, world_.hero.at};
  const Place before = std::exchange(knowledge_.stood, here);
  const bool stepped = before.floor == here.floor && distance(before.at, here.at) == 1;
  if (stepped) knowledge_.facing = arc(before.at, here.at);
  KnownFloor& known = floor();
  const RoomId id = known.cells.at(here.at).room;
  if (View(world_, knowledge_).is_doorway(here.at)) add_once(known.doors_passed, here.at);
  if (id == no_room || world_.swallowed) return;
  KnownRoom& room = known.rooms[id];
  room.dark = world_.floor().map.marked(here.at, FloorMap::dark);
  const auto in_this_room = [&](const Place& place) {
    return place.floor == here.floor && known.cells.at(place.at).room == id;
  };
  if (knowledge_.last_room && !in_this_room(*knowledge_.last_room))
    knowledge_.room_before = knowledge_.last_room;
  knowledge_.last_room = here;
  if (room.entered && in_this_room(before)) return;
  news_.rooms.emplace_back(id, !room.entered);
  news_.events_before_room = news_.events.size();
  room.entered = true;
  room.kind = world_.floor().map.room_kind(id);
  letter_doors(*world_.content, known, room);
  join_up_way(world_, known, id);
  room.came_by = stepped && room.door_at(before.at) ? std::optional(before.at) : std::nullopt;
}

void Senses::see_things(bool everywhere) {
  std::vector<KnownThing>& things = floor().things;
  const auto in_view = [&](Point cell) { return everywhere || knowledge_.sight.reaches(cell); };
  // In pitch dark, the hero can still feel for what has been seen, or put down.
  const bool gropes = !everywhere && is_in_pitch_dark(world_);
  std::vector<KnownThing> seen;
  for (const Item& item : world_.floor().things) {
    if (in_view(item.at) && (!gropes || item.dropped ||
                             std::ranges::binary_search(things, item.id, {}, &KnownThing::id)))
      add_with_contents(KnownThing::of(item), item, seen);
  }
  for (const KnownThing& thing : seen) {
    if (std::ranges::binary_search(things, thing.id, {}, &KnownThing::id)) continue;
    if (everywhere) {
      ++news_.things_detected;
    } else {
      news_.things.push_back(thing);
    }
  }
  world_.work.spend(seen.size(), Work::action);
  std::ranges::sort(seen, {}, &KnownThing::id);
  std::erase_if(things, [&](const KnownThing& thing) {
    return in_view(thing.at) || std::ranges::binary_search(seen, thing.id, {}, &KnownThing::id);
  });
  const auto added = things.insert(things.end(), seen.begin(), seen.end());
  std::ranges::inplace_merge(things, added, {}, &KnownThing::id);
}

void Senses::meet(const MonsterKind& kind) {
  if (contains(knowledge_.met, kind.name)) return;
  knowledge_.met.push_back(kind.name);
  news_.kinds_met.push_back(&kind);
}

Sighting& Senses::record(const Creature& monster) {
  std::vector<Sighting>& monsters = floor().monsters;
  auto found = std::ranges::find(monsters, monster.id, &Sighting::id);
  world_.work.spend(found - monsters.begin(), 1);
  const bool met_before = found != monsters.end();
  Sighting& sighting = met_before ? *found
                                  : monsters.emplace_back(Sighting{
                                        .id = monster.id, .kind = monster.kind, .at = monster.at});
  if (!met_before) meet(*monster.kind);
  const bool slept_on = sighting.mood == Mood::asleep && monster.mood == Mood::asleep;
  const bool undisturbed =
      met_before && sighting.at == monster.at && (slept_on || monster.behaves(Behavior::still));
  const bool was_in_view = sighting.in_view;
  const bool was_menacing = sighting.is_menacing();
  const bool returning = met_before && world_.turn - sighting.turn <= danger_turns;
  if (sighting.at != monster.at)
    sighting.heading = was_in_view ? std::optional(arc(sighting.at, monster.at)) : std::nullopt;
  sighting.at = monster.at;
  sighting.turn = world_.turn;
  sighting.in_view = true;
  sighting.by_eye = world_.swallowed || sees(world_, world_.hero, monster);
  const bool was_hostile = std::exchange(sighting.hostile, are_enemies(monster, world_.hero));
  const bool menacing = sighting.hostile && (world_.sightlines().reaches(monster.at) ||
                                             distance(monster.at, world_.hero.at) <= menace_range);
  if (menacing) sighting.menaced = world_.turn;
  sighting.mood = monster.mood;
  sighting.companion = monster.orders != Orders::none;
  sighting.busy = monster.mood == Mood::hunting && monster.target != hero_id && !sighting.companion;
  sighting.duty = monster.duty;
  sighting.wounds = wounds_of(monster);
  sighting.speed = speed_of(world_, monster);
  sighting.statuses.clear();
  for (const Condition& condition : monster.conditions) sighting.statuses.push_back(condition.kind);
  sighting.readied = monster.readied();
  sighting.threatened = threatened_cells(world_, monster);
  const bool comes_near = menacing && was_hostile && !was_menacing;
  if (!was_in_view || comes_near)
    news_.appearances.push_back({sighting, returning && was_menacing, met_before,
                                 news_.events.size(), undisturbed && (was_menacing || !menacing)});
  return sighting;
}

void Senses::see_monsters() {
  std::vector<CreatureId> perceived;
  for (const Creature& monster : world_.floor().monsters) {
    if (monster.alive() && perceives(world_, world_.hero, monster))
      perceived.push_back(record(monster).id);
  }
  std::ranges::sort(perceived);
  for (Sighting& sighting : floor().monsters) {
    sighting.in_view = std::ranges::binary_search(perceived, sighting.id);
    // Its bed is seen to be empty.
    if (!sighting.in_view && sighting.mood == Mood::asleep && knowledge_.sight.reaches(sighting.at))
      sighting.mood = Mood::idle;
  }
}

bool Senses::recognize(Actor& actor) {
  if (actor.is_hero()) return true;
  const Creature* monster = world_.floor().monsters.find(actor.id);
  if (monster == nullptr || !perceives(world_, world_.hero, *monster)) {
    // A companion that is brought down cries out.
    if (monster != nullptr && monster->is_companion() && monster->health <= 1) return true;
    actor.kind = nullptr;
    return false;
  }
  if (monster->alive()) record(*monster);
  return true;
}

void Senses::stop_ignoring(CreatureId attacker) {
  for (Sighting& sighting : floor().monsters) {
    if (sighting.id == attacker) sighting.ignored = false;
  }
}

bool Senses::perceive(PowerUsed& used) {
  if (!recognize(used.user)) return false;
  stop_ignoring(used.user.id);
  return true;
}

bool Senses::perceive(Hit& hit) {
  const bool attacker = recognize(hit.attacker);
  if (hit.target.is_hero()) stop_ignoring(hit.attacker.id);
  return recognize(hit.target) || attacker;
}

bool Senses::perceive(Harm& harm) {
  recognize(harm.source);
  return recognize(harm.target);
}

bool Senses::perceive(Miss& miss) {
  recognize(miss.attacker);
  if (miss.target.is_hero()) stop_ignoring(miss.attacker.id);
  return recognize(miss.target);
}

bool Senses::perceive(Death& death) {
  if (!recognize(death.victim)) return false;
  std::erase_if(floor().monsters,
                [&](const Sighting& sighting) { return sighting.id == death.victim.id; });
  return true;
}

bool Senses::perceive(PowerReadied& readied) {
  return recognize(readied.user) || contains(readied.cells, world_.hero.at);
}

bool Senses::perceive(Noise& noise) {
  // The hero's own splashing is not news.
  if (noise.at == world_.hero.at) return false;
  const int range = std::max(0, noise.loudness + stat_of(world_, world_.hero, Stat::hearing));
  if (distance(noise.at, world_.hero.at) > range) return false;
  const Router sound = spread_sound(world_, world_.hero.at, range);
  if (!sound.moves_to(noise.at)) return false;
  Sound heard = locate(sound, noise.at);
  heard.text = noise.text;
  add_once(news_.sounds, heard);
  return false;
}

bool Senses::perceive(Said& said) {
  return !said.text.empty() && (!said.place || *said.place == world_.hero.at ||
                                perceives(world_, world_.hero, *said.place));
}

bool Senses::perceive(Arrived& /*arrived*/) {
  for (auto& [id, known] : knowledge_.floors) {
    for (Sighting& sighting : known.monsters) sighting.in_view = false;
  }
  news_.appearances.clear();
  news_.sounds.clear();
  news_.things.clear();
  news_.stairs.clear();
  news_.rooms.clear();
  outlook_ = {};
  look_around();
  // No one arrives in a corridor facing its wall.
  const View view(world_, knowledge_);
  const std::vector<Direction> exits = exits_from(view, view.here());
  if (view.room() == nullptr && !exits.empty()) knowledge_.facing = exits.front();
  return true;
}

bool Senses::perceive(Revealed& revealed) {
  if (revealed.things) {
    see_things(true);
  } else {
    news_.rooms_mapped += learn_whole_floor(world_, floor());
  }
  return true;
}

bool Senses::perceive(Moment& /*moment*/) {
  look_around();
  return false;
}

bool Senses::perceive(Deed& deed) {
  // A companion is called by name, though it is out of sight.
  if (deed.kind == DeedKind::comes || deed.kind == DeedKind::stays) return true;
  // A tread is heard in any dark, and known if its owner has been met.
  if (deed.is_a_crossing()) {
    const MonsterKind* kind = deed.who.kind;
    if (!recognize(deed.who) && contains(knowledge_.met, kind->name)) deed.who.kind = kind;
    return true;
  }
  const bool by_sight = deed.place && perceives(world_, world_.hero, *deed.place);
  const bool who = deed.who.id != nobody && recognize(deed.who);
  const bool whom = deed.whom.id != nobody && recognize(deed.whom);
  if (who && deed.reached_for != 0) handle_thing(deed.reached_for);
  if (deed.kind == DeedKind::followed) {
    for (auto& [id, known] : knowledge_.floors) {
      std::erase_if(known.monsters, [&, left = id != world_.floor_id](const Sighting& sighting) {
        return left && sighting.id == deed.who.id;
      });
    }
  }
  if (who && (deed.kind == DeedKind::vanished || deed.kind == DeedKind::transformed ||
              deed.kind == DeedKind::fell)) {
    std::erase_if(floor().monsters,
                  [&](const Sighting& sighting) { return sighting.id == deed.who.id; });
  }
  const bool changes_map = deed.kind == DeedKind::found || deed.kind == DeedKind::way_lost;
  if (changes_map && deed.place && floor().cells.at(*deed.place).known()) {
    // It is known, even where it is dark or out of sight.
    floor().cells[*deed.place].terrain = world_.floor().map.terrain.at(*deed.place);
    ++floor().revision;
    for (auto& [id, room] : floor().rooms) {
      if (room.entered) letter_doors(*world_.content, floor(), room);
    }
  }
  return who || whom || by_sight;
}

void Senses::handle_thing(ItemId id) {
  std::vector<KnownThing>& things = floor().things;
  const auto known = std::ranges::find(things, id, &KnownThing::id);
  if (known == things.end()) return;
  const Item* left = find_item(world_.floor().things, id, Lid::open);
  if (left == nullptr) {
    things.erase(known);
  } else {
    known->count = left->count;
  }
}

}  // namespace earshot
