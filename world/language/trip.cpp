#include "world/language/trip.hpp"

#include "world/senses/ways.hpp"

namespace earshot {

std::string tell_walk(const Voice& voice, const Trip& trip, bool by_legs) {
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
    return voice.say("trip.step", {{"way", voice.way(trip.legs.front().way)}});
  return voice.say(trip.manner == Trip::Manner::run ? "trip.run" : "trip.follow",
                   {{"distance", voice.length(steps)}});
}

std::string tell_barrier(const Voice& voice, std::optional<Point> barrier) {
  if (!barrier) return "";
  const View& view = voice.view;
  const bool is_near = distance(*barrier, view.here()) <= sight_range;
  return voice.say("go.barred", {{"what", Noun::of(view.terrain(*barrier)).counted()},
                                 {"where", is_near ? voice.where(*barrier)
                                                   : voice.place({view.depth(), *barrier})}});
}

std::string tell_halt(const Voice& voice, const Trip& trip) {
  const View& view = voice.view;
  Slots slots{{"distance", voice.length(1)},
              {"floor", view.depth()},
              {"where", voice.where(trip.obstacle)},
              {"door", voice.door(trip.obstacle)}};
  std::vector<Direction> exits = exits_from(view, view.here());
  std::erase(exits, opposite(view.facing()));
  slots.insert(slots.end(),
               {{"from", voice.from(opposite(view.facing()))}, {"ways", voice.ways(exits)}});
  for (const KnownRoom* room : view.rooms_beside(trip.obstacle)) {
    if (room != view.room() || view.rooms_beside(trip.obstacle).size() == 1)
      slots.emplace_back("room", voice.say("room.number", {{"number", room->number}}));
  }
  if (const TerrainKind* hazard = hazard_at(view, trip.obstacle))
    slots.emplace_back("what", Noun::of(*hazard).counted());
  if (const Sighting* monster = view.monster_at(trip.obstacle))
    slots.emplace_back("what", Noun::of(*monster->kind).counted());
  slots.emplace_back("what", voice.say("actor.unseen"));
  slots.emplace_back("room", voice.say("room.unknown"));
  Speech line;
  line.extend(voice.say("stop.", name_in(stop_names, trip.stop), slots));
  line.extend(tell_barrier(voice, trip.barrier));
  return line.line();
}

}  // namespace earshot
