#include "world/prose/trip.hpp"

#include "world/senses/ways.hpp"

namespace earshot {
namespace {

Speech tell_legs(const Voice& voice, const Trip& trip, bool entered) {
  Speech line;
  const Leg* last = nullptr;
  int steps = 0;
  for (const Leg& leg : trip.legs) {
    steps += leg.steps;
    if (voice.settings.verbosity() != Verbosity::full || trip.manner == Trip::Manner::step)
      continue;
    if (last != nullptr)
      line.extend(voice.say(leg.in_corridor ? "trip.turn_corridor" : "trip.turn",
                            {{"way", voice.way(leg.way, last->way)}}));
    line.extend(voice.say("trip.leg", {{"distance", voice.length(leg.steps)}}));
    last = &leg;
  }
  if (steps == 0 || last != nullptr || (entered && trip.manner != Trip::Manner::follow))
    return line;
  if (trip.manner == Trip::Manner::step)
    line.extend(voice.say("trip.step", {{"way", voice.way(trip.legs.front().way)}}));
  if (trip.manner == Trip::Manner::run)
    line.extend(voice.say("trip.run", {{"distance", voice.length(steps)}}));
  const bool corridor = std::ranges::any_of(trip.legs, &Leg::in_corridor);
  if (trip.manner == Trip::Manner::follow && corridor && !entered)
    line.extend(voice.say("trip.follow"));
  if (trip.manner == Trip::Manner::walk || trip.manner == Trip::Manner::errand ||
      (trip.manner == Trip::Manner::follow && !corridor && !entered))
    line.extend(voice.say("trip.walk", {{"distance", voice.length(steps)}}));
  return line;
}

}  // namespace

Speech tell_trip(const Voice& voice, const Trip& trip, bool entered) {
  const View& view = voice.view;
  Speech speech = tell_legs(voice, trip, entered);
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
  const std::string stop = voice.say("stop.", name_in(stop_names, trip.stop), slots);
  if (voice.settings.verbosity() == Verbosity::full) {
    speech.add(stop);
  } else {
    speech.extend(stop);
  }
  return speech;
}

}  // namespace earshot
