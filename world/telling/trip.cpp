#include "world/telling/trip.hpp"

#include "world/senses/ways.hpp"
#include "world/telling/warnings.hpp"

namespace earshot {

Message tell_walk(const Voice& voice, const Trip& trip, bool by_legs) {
  Speech line;
  const Leg* last = nullptr;
  int steps = 0;
  for (const Leg& leg : trip.legs) {
    steps += leg.steps;
    if (!by_legs) continue;
    if (last != nullptr)
      line.extend(voice.say(leg.in_corridor ? "trip.turn_corridor" : "trip.turn",
                            {{"way", voice.way(leg.way, last->way)}}));
    line.extend(voice.say("trip.leg", {{"distance", voice.length(leg.steps)}}));
    last = &leg;
  }
  if (by_legs) return line.line();
  if (trip.manner == Trip::Manner::step)
    return voice.say("trip.step", {{"way", voice.way(trip.legs.front().way, trip.faced)}});
  if (trip.manner == Trip::Manner::incidental)
    return voice.say("trip.leg", {{"distance", voice.length(steps)}});
  return voice.say(trip.manner == Trip::Manner::run ? "trip.run" : "trip.follow",
                   {{"distance", voice.length(steps)}});
}

Message tell_barrier(const Voice& voice, std::optional<Point> barrier) {
  if (!barrier) return {};
  const View& view = voice.view;
  if (const KnownRoom* room = avoided_room_at(view, *barrier))
    return voice.say("go.avoided", {{"room", voice.room_number(*room)}});
  const TerrainKind& terrain = view.terrain(*barrier);
  const Message where = distance(*barrier, view.here()) <= sight_range
                            ? voice.where(*barrier)
                            : voice.place({view.floor_id(), *barrier});
  const bool locked = !terrain.key.empty() && !view.carries(terrain.key);
  if (const Sighting* caged = locked ? nullptr : caged_behind(view, *barrier))
    return voice.say("go.caged", {{"door", voice.door(*barrier)},
                                  {"where", where},
                                  {"who", Noun::of(*caged->kind).counted()}});
  Speech line;
  line.extend(voice.say("go.barred", {{"what", Noun::of(terrain).counted()}, {"where", where}}));
  if (locked) {
    const KnownThing key{.kind = &view.content().items.named(terrain.key)};
    line.extend(voice.say("pass.key", {{"key", voice.item(view.label(key))}}));
  } else if (terrain.is_wall()) {
    line.extend(voice.say("pass.script"));
  } else if (view.has(Trait::flying)) {
    line.extend(voice.say("pass.longer_flight"));
  } else {
    line.extend(voice.say(terrain.liquid ? "pass.swim" : "pass.fly"));
    if (terrain.danger != Danger::deadly) line.extend(voice.say("pass.step"));
  }
  return line.line();
}

Message tell_halt(const Voice& voice, const Trip& trip) {
  const View& view = voice.view;
  Slots slots{
      {"distance", voice.length(1)},
      {"floor", view.trunk_of(view.floor_id()) ? voice.floor(view.floor_id()) : view.depth()},
      {"where", voice.where(trip.obstacle)},
      {"door", voice.door(trip.obstacle)}};
  std::vector<Direction> exits = exits_from(view, view.here());
  std::erase(exits, opposite(view.facing()));
  slots.insert(slots.end(),
               {{"from", voice.from(opposite(view.facing()))}, {"ways", voice.ways(exits)}});
  for (const KnownRoom* room : view.rooms_beside(trip.obstacle)) {
    if (room != view.room() || view.rooms_beside(trip.obstacle).size() == 1)
      slots.emplace_back("room", voice.room_number(*room));
  }
  const TerrainKind* hazard = trip.stop == Stop::hazard ? hazard_at(view, trip.obstacle) : nullptr;
  if (hazard != nullptr) slots.emplace_back("what", Noun::of(*hazard).counted());
  for (const Sighting* monster : view.monsters()) {
    if (monster->at == trip.obstacle)
      slots.emplace_back("what", Noun::of(*monster->kind).counted());
  }
  if (trip.stop == Stop::sound)
    slots.emplace_back("list", name_sounds(voice, trip.overheard.sounds));
  slots.emplace_back("what", voice.say("actor.unseen"));
  slots.emplace_back("room", voice.say("room.unknown"));
  Speech line;
  line.extend(voice.say("stop.", name_in(stop_names, trip.stop), slots));
  for (const std::string& sign : trip.overheard.signs) line.extend(sign);
  if (hazard != nullptr && hazard->cloud) line.extend(voice.say("pass.wait"));
  line.extend(tell_barrier(voice, trip.barrier));
  return line.line();
}

Message tell_flight(const Voice& voice, const Path& path) {
  const View& view = voice.view;
  const Point refuge = path.back();
  if (view.terrain(refuge).stairs != Stairs::none)
    return voice.say("flee.for", {{"what", Noun::of(view.terrain(refuge)).definite()}});
  const KnownRoom* goal = view.room_at(refuge);
  if (goal != nullptr && goal != view.room() && goal->number > 0)
    return voice.say("flee.for", {{"what", voice.room_number(*goal)}});
  for (const Point cell : path) {
    if (view.room() != nullptr && view.room()->door_at(cell))
      return voice.say("flee.by", {{"door", voice.door(cell)}});
  }
  return voice.say("flee.way", {{"way", voice.way(arc(view.here(), refuge))}});
}

}  // namespace earshot
