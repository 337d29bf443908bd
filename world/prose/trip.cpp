#include "world/prose/trip.hpp"

#include "world/senses/ways.hpp"

namespace earshot {
namespace {

Speech tell_legs(const Voice& voice, const Trip& trip, bool speaks_for) {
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
  if (steps == 0 || last != nullptr || speaks_for) return line;
  const Slots slots{{"way", voice.way(trip.legs.front().way)}, {"distance", voice.length(steps)}};
  std::string_view key = "trip.walk";
  if (trip.manner == Trip::Manner::step) key = "trip.step";
  if (trip.manner == Trip::Manner::run) key = "trip.run";
  if (trip.manner == Trip::Manner::follow && std::ranges::any_of(trip.legs, &Leg::in_corridor))
    key = "trip.follow";
  line.extend(voice.say(key, slots));
  return line;
}

}  // namespace

Speech tell_trip(const Voice& voice, const Trip& trip, bool speaks_for) {
  const View& view = voice.view;
  Speech speech = tell_legs(voice, trip, speaks_for);
  if (trip.stop == Stop::none) return speech;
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
