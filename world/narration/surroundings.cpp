#include <functional>

#include "world/narration/gathering.hpp"
#include "world/senses/spaces.hpp"
#include "world/senses/worth.hpp"

namespace earshot {
namespace {

using Part = When::Part;

/// Past this many monsters, a turn leaves the lines by direction to `look`.
constexpr size_t most_told_by_direction = 14;

bool looks_by_direction(const Turn& turn) {
  const size_t monsters = turn.view.strangers().size();
  const bool stopped = !turn.trip.legs.empty() || turn.trip.stop == Stop::monster;
  return turn.trip.by_direction && stopped && monsters <= most_told_by_direction &&
         (turn.view.room() == nullptr ? monsters > 0 : turn.view.sees_hostile()) &&
         (!turn.style.danger_first || turn.newcomers.empty());
}

void gather_walk(const Turn& turn, Facts& facts) {
  const Trip& trip = turn.trip;
  if (trip.turns_rested > 0)
    facts.push_back({fact::Rest{trip.turns_rested, !turn.rested_whole()}, {Part::act}});
  if (turn.arrived) return;
  if (turn.view.is_story() && trip.stop == Stop::new_room) return;
  const bool by_legs = turn.style.tells_all && trip.manner != Trip::Manner::step;
  const bool followed =
      trip.manner == Trip::Manner::follow && std::ranges::any_of(trip.legs, &Leg::in_corridor);
  // A room or a sound speaks for the walk to it, and how far the hero walked is no news.
  const bool is_spoken_for = turn.entered || trip.stop == Stop::sound;
  const bool told = !trip.legs.empty() && !turn.view.is_story() &&
                    (by_legs || (!is_spoken_for && (followed || trip.manner == Trip::Manner::step ||
                                                    trip.manner == Trip::Manner::run)));
  if (told) facts.push_back({fact::Walk{by_legs}, {Part::act}, Urgency::scenery, Subject::steps});
  if (trip.stop == Stop::none || trip.stop_is_expected) return;
  const bool with_walk = trip.manner == Trip::Manner::follow || trip.stop == Stop::dodged;
  // What is heard ahead still stands, even when all is quiet here.
  const Part last = trip.stop == Stop::sound ? Part::warning : Part::outcome;
  facts.push_back({fact::Halt{with_walk && told && !by_legs && !turn.style.danger_first},
                   {with_walk ? Part::act : last, trip.stop == Stop::sound ? SIZE_MAX : 0}});
  for (const Sound& sound : trip.overheard.sounds) facts.back().cues.push_back(cue_of(sound));
}

/// On a new floor, at a fork, before a rest is chosen, and after whatever spent much of it. Once it
/// is short, the warning has told it.
bool is_lead_news(const Turn& turn) {
  const bool is_new_floor =
      turn.arrived && std::get<Arrived>(turn.news.events[*turn.arrived]).first_visit;
  const bool was_warned = std::ranges::any_of(turn.news.events, is_deed(DeedKind::clock_warned));
  const Creature& hero = turn.view.hero();
  const bool is_won_dearly =
      hero.health < hero.max_health - (hero.max_health / 4) &&
      std::ranges::any_of(
          turn.news.events,
          [](const Event& event) { return std::holds_alternative<Death>(event); });
  return turn.view.clock() > 0 && !was_warned && turn.view.enemies().empty() &&
         (is_new_floor || is_won_dearly || !turn.fork.ways.empty() ||
          turn.trip.stop == Stop::rested || turn.trip.studied);
}

bool has_other_features(const View& view, const KnownRoom& room) {
  const Rect near = room.bounds.within(Rect::around(view.here(), 2 * sight_range));
  for (const Point cell : near) {
    const TerrainKind& terrain = view.terrain(cell);
    if (terrain.is_hazard() || (terrain.stairs != Stairs::none && cell != view.here())) return true;
  }
  return !view.knowledge().clouds.empty();
}

/// Then each thing is named when it is taken, and need not be named before.
bool is_all_picked_up(const Turn& turn) {
  return std::ranges::all_of(turn.view.floor().things, [&](const KnownThing& thing) {
    return turn.view.room_at(thing.at) != turn.view.room() ||
           is_picked_up(turn.view, thing, turn.picked_up);
  });
}

/// The room as the hero finds it on stepping in, or what is left to tell of it afterwards.
void gather_room(const Turn& turn, const KnownRoom& room, When when, bool on_entering,
                 Facts& facts) {
  const View& view = turn.view;
  const auto add = [&](Topic topic) {
    facts.push_back({std::move(topic), when, Urgency::scenery});
  };
  // Little of a dark room is known from its door, so its layout is left to `look`.
  // Where a floor opens with a fork, its ways are all the layout that matters.
  const bool is_fork = !turn.fork.ways.empty();
  const bool whole = on_entering && turn.style.tells_layout && !(is_fork && turn.arrived) &&
                     ((!room.told && !room.dark) || turn.style.tells_all);
  Sightings friends = view.monsters();
  std::erase_if(friends, [&](const Sighting* other) {
    return other->companion ? !turn.appeared.contains(other->id)
                            : other->is_familiar() && view.room_at(other->at) != &room;
  });
  if (whole && (!extent_of(view, room).compact || view.has(Trait::blind))) {
    add(fact::ByDirection{});
  } else {
    if (whole) add(fact::DoorCount{});
    const bool unheard_of = std::ranges::any_of(
        friends, [&](const Sighting* other) { return !turn.heard.monsters.contains(other->id); });
    const bool has_people = on_entering && std::ranges::any_of(friends, &Sighting::is_familiar);
    const bool says_it_is_empty = whole && (!turn.trip.exploring || turn.style.tells_all);
    if (says_it_is_empty || (whole && !friends.empty()) || has_people || (unheard_of && !room.told))
      add(fact::Company{friends});
    if (on_entering || !is_all_picked_up(turn)) add(fact::Contents{});
    // The stairs that the hero has just come by go without saying, if there is nothing else.
    if (on_entering && (turn.style.tells_all || !turn.arrived || has_other_features(view, room)))
      add(fact::Features{});
  }
  if (whole || (!room.told && room.dark)) add(fact::Obscurity{});
  if (!is_fork && (on_entering || turn.style.tells_layout)) add(fact::WaysOn{});
  if (!room.told && room.kind != nullptr)
    facts.push_back({fact::Description{room.kind}, when, Urgency::scenery, Subject::descriptions});
}

void gather_setting(const Turn& turn, const KnownRoom& room, Facts& facts) {
  const bool is_revealed = turn.heard.in_pitch_dark && !turn.view.is_in_pitch_dark();
  if (!turn.new_scene() && !is_revealed) return;
  const When when =
      turn.new_scene()
          ? turn.before_event(turn.entered ? turn.news.events_before_room : 0, When::Beat::place)
          : When{Part::story, 0, When::Beat::after};
  Sightings people = turn.view.monsters();
  for (size_t index = turn.news.events.size(); index-- > when.event;) {
    const auto* deed = std::get_if<Deed>(&turn.news.events[index]);
    const Sighting* walker = deed != nullptr ? turn.view.monster(deed->who.id) : nullptr;
    if (walker != nullptr && deed->kind == DeedKind::came) std::erase(people, walker);
    if (walker != nullptr && deed->kind == DeedKind::left) add_once(people, walker);
  }
  facts.push_back(
      {fact::Setting{turn.entered && !turn.arrived, !room.told || turn.style.tells_all, people},
       when, Urgency::peril});
  if (turn.entered) facts.back().cues.push_back({"room"});
}

void gather_place(const Turn& turn, Facts& facts) {
  const View& view = turn.view;
  const KnownRoom* room = view.room();
  When when = turn.before_event(turn.entered ? turn.news.events_before_room : 0, When::Beat::place);
  if (turn.displaced) when = std::max(when, When{Part::story, *turn.displaced, When::Beat::after});
  const bool entering = turn.entered && !turn.arrived && !turn.displaced;
  const bool has_leisure = (tells_room(turn) && !turn.violent) || looks_by_direction(turn);
  const bool sized = (turn.new_room && turn.style.tells_layout && has_leisure &&
                      (!turn.arrived || turn.fork.ways.empty())) ||
                     turn.style.tells_all;
  facts.push_back(
      {fact::Location{entering, sized,
                      !turn.style.tells_layout && room != nullptr && room->label.empty()},
       when});
  if (turn.entered) facts.back().cues.push_back({"room"});
  if (room == nullptr) {
    if (!view.sees_hostile() && !view.swallowed())
      facts.push_back({fact::Corridor{}, when, Urgency::scenery});
  } else if (tells_room(turn) && !turn.violent) {
    gather_room(turn, *room, when, true, facts);
  } else if (!looks_by_direction(turn)) {
    // A way out, or a place not to step, cannot wait until it is quiet.
    facts.push_back({fact::Features{}, when});
  }
}

/// What it holds is told as it is opened.
bool is_a_find_in_a_container(const Event& event) {
  const auto* deed = std::get_if<Deed>(&event);
  return deed != nullptr && deed->kind == DeedKind::held_inside;
}

void gather_finds(const Turn& turn, Facts& facts) {
  const View& view = turn.view;
  const bool walked = !turn.trip.legs.empty() && !view.is_story();
  const auto worth_telling = [&](Point cell) {
    return view.cell(cell).room == no_room || view.room_at(cell) == view.room();
  };
  const bool tells_things = walked && view.enemies().empty() &&
                            std::ranges::none_of(turn.news.events, is_a_find_in_a_container);
  fact::Finds finds{.features = turn.news.stairs};
  for (const KnownThing& thing : view.floor().things) {
    if (!tells_things) break;
    if (thing.holder != 0) continue;
    const bool underfoot = thing.at == view.here() && turn.trip.manner != Trip::Manner::incidental;
    if (underfoot || (!thing.dropped && worth_telling(thing.at) &&
                      std::ranges::count(turn.news.things, thing.id, &KnownThing::id) > 0))
      finds.things.push_back(&thing);
  }
  std::erase_if(finds.features, std::not_fn(worth_telling));
  const TerrainKind& ground = view.terrain(view.here());
  const bool stepped_onto =
      walked && turn.trip.stop != Stop::arrived && &ground != &view.terrain(turn.heard.place.at);
  // On the way to a fight, only ground that does something is worth a word.
  const bool matters =
      turn.trip.manner == Trip::Manner::step || ground.is_hazard() || ground.stairs != Stairs::none;
  if (stepped_onto && matters && !ground.scenery && !ground.is_door())
    add_once(finds.features, view.here());
  if (finds.things.empty() && finds.features.empty()) return;
  const auto subject = finds.features.empty() ? std::optional(Subject::finds) : std::nullopt;
  facts.push_back({std::move(finds), {Part::scene}, Urgency::scenery, subject});
}

}  // namespace

bool tells_room(const Turn& turn) {
  const KnownRoom* room = turn.view.room();
  if (room == nullptr || turn.view.sees_hostile() || turn.view.is_in_pitch_dark()) return false;
  if (turn.new_scene() && !turn.violent) return true;
  return (turn.new_scene() || !room->told) && !turn.view.in_danger();
}

void gather_scene(const Turn& turn, Facts& facts) {
  const View& view = turn.view;
  gather_walk(turn, facts);
  if (turn.arrived) {
    const auto& arrival = std::get<Arrived>(turn.news.events[*turn.arrived]);
    const When when{Part::story, *turn.arrived};
    facts.push_back({fact::NewFloor{}, when, Urgency::peril});
    if (arrival.first_visit && view.enemies().empty())
      facts.push_back(
          {fact::Description{&view.floor_kind()}, when, Urgency::scenery, Subject::descriptions});
  }
  const bool drawn_out = turn.trip.manner == Trip::Manner::incidental && turn.violent &&
                         !view.swallowed() && view.room() == nullptr &&
                         view.room_at(turn.heard.place.at) != nullptr;
  const bool is_a_setting = view.is_story() && view.room() != nullptr && !view.sees_hostile();
  if (is_a_setting) {
    gather_setting(turn, *view.room(), facts);
  } else if (turn.new_scene()) {
    gather_place(turn, facts);
  } else if (drawn_out) {
    facts.push_back({fact::Location{}, {Part::scene}, Urgency::scenery});
  }
  if (!is_a_setting && tells_room(turn) && (turn.violent || !turn.new_scene())) {
    gather_room(turn, *view.room(), {Part::warning}, false, facts);
  } else if (looks_by_direction(turn)) {
    facts.push_back({fact::ByDirection{!view.enemies().empty() && !turn.style.tells_all},
                     {Part::scene},
                     Urgency::danger});
  } else if (!turn.new_scene()) {
    gather_finds(turn, facts);
  }
  if (is_lead_news(turn)) facts.push_back({fact::Lead{}, {Part::scene}});
  // A choice closes the reply, as a warning does.
  if (!turn.fork.ways.empty()) facts.push_back({fact::Ways{}, {Part::warning, SIZE_MAX}});
  if (turn.news.sounds.empty()) return;
  // In a fight, what is beyond the walls can wait for `listen`.
  Fact sounds{.when = {Part::scene}, .urgency = Urgency::scenery, .subject = Subject::sounds};
  const bool fighting =
      turn.violent || std::ranges::any_of(turn.news.events, [](const Event& event) {
        return std::holds_alternative<PowerUsed>(event);
      });
  if (!fighting || turn.style.tells_all) sounds.topic = fact::Sounds{turn.news.sounds};
  for (const Sound& sound : turn.news.sounds) sounds.cues.push_back(cue_of(sound));
  facts.push_back(std::move(sounds));
}

}  // namespace earshot
