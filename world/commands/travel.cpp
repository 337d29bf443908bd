#include "world/commands/travel.hpp"

#include "world/senses/foresight.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

constexpr int turns_to_survey_a_room = 2;

/// Something that the player would want to hear of before going on.
bool is_drastic(const Event& event) {
  if (const auto* change = std::get_if<StatusChange>(&event))
    return change->target.is_hero() && change->kind != StatusChange::Kind::ended;
  const auto* deed = std::get_if<Deed>(&event);
  if (deed == nullptr) return std::holds_alternative<Arrived>(event);
  switch (deed->kind) {
    case DeedKind::teleported:
    case DeedKind::blinked:
    case DeedKind::pushed:
    case DeedKind::pulled:
    case DeedKind::triggered:
    case DeedKind::held:
    case DeedKind::blocked:
    case DeedKind::locked:
    case DeedKind::unable:
    case DeedKind::swung:
    case DeedKind::stumbled:
    case DeedKind::asked:
    case DeedKind::watched:
    case DeedKind::accosted:
    case DeedKind::lurking:
    case DeedKind::released: return deed->who.is_hero();
    case DeedKind::swapped:
    case DeedKind::swallowed:
    case DeedKind::stole:
    case DeedKind::nearing:
    case DeedKind::came:
    case DeedKind::left:
    case DeedKind::clouded: return true;
    default: return false;
  }
}

/// What holds the hero will wear off, and nothing threatens meanwhile.
bool may_struggle_free(const View& view) {
  return !view.in_danger() &&
         std::ranges::any_of(view.hero().conditions, [](const Condition& condition) {
           return condition.kind->qualities.traits.has(Trait::rooted);
         });
}

/// A door or a bend, from which the hero would show itself to whatever is beyond.
bool is_a_threshold(const View& view, Point cell, Direction way) {
  if (view.room_at(cell) != nullptr) return false;
  if (view.is_doorway(cell)) return true;
  return std::ranges::any_of(exits_from(view, cell),
                             [&](Direction exit) { return exit != way && exit != opposite(way); });
}

/// An enemy that cannot come to the hero, and would strike one who stepped onto the cell.
const Sighting* sentry_over(const View& view, Point cell) {
  for (const Sighting* enemy : view.enemies()) {
    if (enemy->kind->behavior.has(Behavior::stationary) && !enemy->kind->is_inert() &&
        enemy->mood == Mood::hunting && !enemy->ignored && distance(enemy->at, cell) <= 1 &&
        distance(enemy->at, view.here()) > 1)
      return enemy;
  }
  return nullptr;
}

Wounds worst_among_companions(const View& view) {
  Wounds worst = Wounds::none;
  for (const Sighting& monster : view.floor().monsters) {
    if (monster.companion && monster.in_view) worst = std::max(worst, monster.wounds);
  }
  return worst;
}

std::vector<CreatureId> enemies_in_reach(const View& view) {
  std::vector<CreatureId> ids;
  for (const Sighting* enemy : view.enemies()) {
    if (distance(enemy->at, view.here()) <= 1 && !enemy->ignored) ids.push_back(enemy->id);
  }
  return ids;
}

}  // namespace

Traveler::Traveler(Request& request, Trip::Manner manner, Wary wary)
    : request_(request), view_(request.view), wary_(std::move(wary)) {
  request.trip.manner = manner;
}

bool Traveler::is_worth_a_stop(const Appearance& seen) const {
  const Sighting& monster = seen.monster;
  if (!monster.hostile)
    return !seen.met_before && !monster.is_familiar() && !view_.is_story() &&
           (!wary_.of_newcomer || wary_.of_newcomer(monster));
  // One that trails far behind comes into view at every bend.
  constexpr int hard_on_the_heels = 4;
  const bool is_gaining =
      wary_.of_pursuers && distance(monster.at, view_.here()) <= hard_on_the_heels;
  return monster.is_menacing() && !monster.ignored && !seen.undisturbed &&
         (is_gaining || !seen.returning) && (!wary_.of_newcomer || wary_.of_newcomer(monster));
}

bool Traveler::is_worth_a_stop(const Event& event) const {
  if (std::holds_alternative<PowerReadied>(event)) return wary_.of_warnings;
  const auto* deed = std::get_if<Deed>(&event);
  if (deed != nullptr && deed->kind == DeedKind::held && may_struggle_free(view_)) return false;
  if (deed != nullptr &&
      (deed->kind == DeedKind::clock_warned || deed->kind == DeedKind::clock_struck))
    return wary_.of_the_clock;
  if (deed == nullptr || (deed->kind != DeedKind::woke && deed->kind != DeedKind::noticed))
    return is_drastic(event);
  const Sighting* monster = view_.monster(deed->who.id);
  return wary_.of_being_noticed && monster != nullptr && monster->is_menacing() &&
         !monster->ignored;
}

void Traveler::weigh(std::span<const Action> actions) {
  request_.weigh(actions);
  is_weighed_ = true;
}

Stop Traveler::act(const Action& action) {
  const News& news = request_.controls.news();
  const auto old_events = std::ssize(news.events);
  const auto old_appearances = std::ssize(news.appearances);
  const FloorId floor = view_.floor_id();
  const std::vector<CreatureId> in_reach = enemies_in_reach(view_);
  const Wounds of_allies = worst_among_companions(view_);
  // Even what takes no turn costs something, so that every loop of it ends.
  view_.work().spend(1, Work::event);
  // A risky step or wait is never got so far as this unasked.
  const bool is_travel =
      std::holds_alternative<action::Step>(action) || std::holds_alternative<action::Wait>(action);
  is_travel || is_weighed_ ? request_.controls.act(action) : request_.act(action);
  if (view_.ending() || view_.floor_id() != floor) return Stop::changed;
  const auto any_event = [&](auto test) {
    return std::any_of(news.events.begin() + old_events, news.events.end(), test);
  };
  if (wary_.of_wounds && any_event(hurts_hero)) return Stop::hurt;
  // Of a list of things, one that will not be handled does not hold up the rest.
  const bool is_one_of_a_list = std::holds_alternative<action::Take>(action) ||
                                std::holds_alternative<action::Drop>(action) ||
                                std::holds_alternative<action::Put>(action);
  if (any_event(is_deed(DeedKind::thwarted)) && (!is_one_of_a_list || request_.trip.exploring))
    return Stop::changed;
  if (std::any_of(news.appearances.begin() + old_appearances, news.appearances.end(),
                  [&](const Appearance& seen) { return is_worth_a_stop(seen); }))
    return Stop::monster;
  if (any_event([&](const Event& event) { return is_worth_a_stop(event); })) return Stop::changed;
  const bool closed_in = std::ranges::any_of(
      enemies_in_reach(view_), [&](CreatureId id) { return !contains(in_reach, id); });
  if (wary_.of_reach && closed_in) return Stop::reach;
  if (of_allies < Wounds::grave && worst_among_companions(view_) == Wounds::grave &&
      any_event([](const Event& event) { return victim_of(event) != nullptr; }))
    return Stop::ally;
  return view_.work().exhausted() ? Stop::far : Stop::none;
}

Stop Traveler::step(Direction way) {
  const Place from = view_.place();
  if (request_.trip.legs.empty()) request_.trip.faced = view_.facing();
  const size_t rooms_before = request_.controls.news().rooms.size();
  Stop stop = act(action::Step{way, request_.trip.sneaking});
  if (view_.floor_id() != from.floor || distance(view_.here(), from.at) != 1) return stop;
  const Direction moved = arc(from.at, view_.here());
  const bool in_corridor = view_.room() == nullptr;
  std::vector<Leg>& legs = request_.trip.legs;
  if (legs.empty() || legs.back().way != moved) legs.push_back({moved, 0, in_corridor});
  ++legs.back().steps;
  legs.back().in_corridor = legs.back().in_corridor || in_corridor;
  const auto& rooms = request_.controls.news().rooms;
  const bool new_room = rooms.size() > rooms_before && rooms.back().second && !view_.is_story();
  for (int turn = 0;
       new_room && turn < turns_to_survey_a_room && stop == Stop::none && !view_.in_danger();
       ++turn) {
    stop = act(action::Survey{});
  }
  return stop;
}

Stop Traveler::stop_at(Stop stop, Point obstacle) {
  request_.trip.obstacle = obstacle;
  return stop;
}

Stop Traveler::careful_step(Direction way) {
  const Point cell = view_.here() + way;
  if (view_.swallowed()) request_.refuse("cannot.swallowed");
  if (tired()) return Stop::far;
  const Sighting* monster = view_.monster_at(cell);
  if (monster != nullptr && monster->hostile) return stop_at(Stop::blocked, cell);
  // From inside a cloud, the way out may be through it.
  const TerrainKind* hazard = hazard_at(view_, cell);
  if (hazard != nullptr && (!hazard->cloud || hazard != hazard_at(view_, view_.here())))
    return stop_at(Stop::hazard, cell);
  if (monster != nullptr && !foresee(view_, action::Step{way}).risks.empty())
    return stop_at(Stop::blocked, cell);
  const bool is_shut_fast = view_.terrain(cell).is_door() && view_.terrain(cell).is_wall();
  if (is_shut_fast || avoided_room_at(view_, cell) != nullptr ||
      caged_behind(view_, cell) != nullptr) {
    request_.trip.barrier = cell;
    return Stop::barred;
  }
  if (const Sighting* sentry = wary_.of_reach ? sentry_over(view_, cell) : nullptr)
    return stop_at(Stop::blocked, sentry->at);
  // No walk blunders into an encounter, unless it is a flight.
  const bool is_at_a_way = view_.terrain(cell).opens() && !view_.in_danger();
  if ((wary_.of_sounds || is_at_a_way) && is_a_threshold(view_, cell, way) &&
      !request_.voice.style.silenced.has(Subject::sounds)) {
    auto heard = request_.controls.overhear(cell, request_.profile.bestiary, !wary_.of_sounds);
    if (heard) request_.trip.overheard = std::move(*heard);
    if (heard) return Stop::sound;
  }
  // An announced attack is let fall first.
  if (is_threatened(view_, cell) && !is_threatened(view_, view_.here())) return act(action::Wait{});
  return step(way);
}

Stop Traveler::follow(const std::function<std::optional<Path>()>& plan,
                      const std::function<bool(Point)>& still_wanted) {
  while (true) {
    const std::optional<Path> path = plan();
    if (!path) return Stop::out_of_reach;
    if (path->empty()) return Stop::arrived;
    for (size_t next = 0; next < path->size();) {
      const Point cell = (*path)[next];
      const Direction way = arc(view_.here(), cell);
      const bool barred = !can_step(view_, view_.here(), way) ||
                          hazard_at(view_, cell) != nullptr || view_.monster_at(cell) != nullptr;
      if (next > 0 && (barred || (still_wanted && !still_wanted(path->back())))) break;
      const Stop stop = careful_step(way);
      if (stop != Stop::none) return stop;
      if (view_.here() == cell) ++next;
      if (next < path->size() && distance(view_.here(), (*path)[next]) != 1) return Stop::changed;
    }
  }
}

Stop Traveler::follow(const Path& path) {
  const Point goal = path.empty() ? view_.here() : path.back();
  bool first = true;
  return follow([&] { return std::exchange(first, false) ? path : route_to(view_, goal); });
}

Stop Traveler::take_stairs(const std::vector<Point>& stairs) {
  const FloorId floor = view_.floor_id();
  wary_.of_the_clock = false;
  const Stop stop = go_to({floor, [&](Point cell) { return contains(stairs, cell); }, {}});
  if (stop != Stop::arrived) return stop;
  if (view_.swallowed()) request_.refuse("cannot.swallowed");
  request_.controls.act(action::Climb{});
  if (view_.floor_id() == floor) return Stop::changed;
  return view_.enemies().empty() ? Stop::none : Stop::monster;
}

Stop Traveler::go_to(const Destination& destination) {
  while (view_.floor_id() != destination.floor && !view_.ending()) {
    const std::vector<Point> stairs = stairs_toward(view_, destination.floor);
    if (stairs.empty()) return Stop::out_of_reach;
    if (const Stop stop = take_stairs(stairs); stop != Stop::none) return stop;
    if (view_.floor_id() != destination.floor && view_.work().exhausted()) return Stop::far;
  }
  if (view_.ending()) return Stop::changed;
  const Stop stop = follow([&] { return route_to_nearest(view_, destination.reached); });
  if (stop == Stop::out_of_reach) request_.trip.barrier = barrier_to(view_, destination.reached);
  return stop;
}

Stop Traveler::doorway_ahead(Point cell) {
  if (!view_.is_doorway(cell)) return Stop::none;
  if (view_.terrain(cell).solid) return stop_at(Stop::closed_door, cell);
  return view_.rooms_beside(cell).empty() ? Stop::none : stop_at(Stop::doorway, cell);
}

Stop Traveler::follow_corridor(Direction way, bool through_doors) {
  const Point start = view_.here();
  while (true) {
    const Point from = view_.here();
    const Stop stop = careful_step(way);
    if (view_.here() == from && stop == Stop::none) continue;
    if (view_.here() != from + way) return stop == Stop::none ? Stop::changed : stop;
    if (view_.room() != nullptr) return stop == Stop::none ? Stop::new_room : stop;
    std::vector<Direction> exits = exits_from(view_, view_.here());
    std::erase(exits, opposite(way));
    const bool may_tell_doorway =
        exits.size() == 1 && !through_doors &&
        (stop == Stop::none || stop == Stop::monster || stop == Stop::reach);
    if (const Stop doorway =
            may_tell_doorway ? doorway_ahead(view_.here() + exits.front()) : Stop::none;
        doorway != Stop::none)
      return doorway;
    if (stop != Stop::none) return stop;
    if (exits.empty()) return Stop::dead_end;
    if (exits.size() == 1 && view_.here() == start) return Stop::circled;
    // A doorway that is also a junction is still a way in.
    const bool room_ahead = through_doors && view_.room_at(view_.here() + way) != nullptr;
    if (exits.size() > 1 && !room_ahead) return Stop::intersection;
    if (!room_ahead) way = exits.front();
  }
}

Stop Traveler::cross(Direction way) {
  const News& news = request_.controls.news();
  const auto walled = [&](int eighths, int steps) {
    return view_.terrain(view_.here() + offset(turned(way, eighths)) * steps).is_wall();
  };
  const auto sides = [&] {
    return std::array{walled(-2, 1), walled(-2, 2), walled(2, 1), walled(2, 2)};
  };
  while (true) {
    const auto before = sides();
    const bool narrow = !is_diagonal(way) && ((before[0] && before[3]) || (before[1] && before[2]));
    const Stop stop = careful_step(way);
    const bool may_tell_doorway = stop == Stop::none || stop == Stop::monster;
    if (const Stop doorway = may_tell_doorway ? doorway_ahead(view_.here() + way) : Stop::none;
        doorway != Stop::none)
      return doorway;
    if (stop != Stop::none) return stop;
    if (!can_step(view_, view_.here(), way)) return Stop::wall;
    if (narrow && sides() != before) return Stop::opening;
    if (!news.things.empty() || !news.stairs.empty()) return Stop::found;
  }
}

void Traveler::finish(Stop stop, UnfinishedWalk walk) {
  finish(stop);
  const bool interrupted =
      contains(std::array{Stop::monster, Stop::reach, Stop::hurt, Stop::hazard, Stop::blocked,
                          Stop::found, Stop::changed, Stop::far, Stop::new_room, Stop::barred,
                          Stop::sound, Stop::fork, Stop::ally},
               stop);
  const bool ends_in_a_room = walk.way && stop == Stop::new_room;
  request_.journal.walk =
      interrupted && !ends_in_a_room ? std::optional(std::move(walk)) : std::nullopt;
}

void Traveler::finish(Stop stop) {
  // A story has no place between two rooms to be left in.
  const auto& last_room = view_.knowledge().last_room;
  if (view_.is_story() && view_.room() == nullptr && !view_.in_danger() && !view_.ending() &&
      last_room && last_room->floor == view_.floor_id()) {
    for (const Point cell : route_to(view_, last_room->at).value_or(Path{}))
      request_.controls.act(action::Step{arc(view_.here(), cell), false, true});
  }
  request_.trip.stop = stop;
  if (stop != Stop::none) request_.journal.last_stop = stop;
}

void handle_each(Request& request, const std::vector<Action>& actions) {
  Traveler traveler(request, Trip::Manner::incidental);
  traveler.weigh(actions);
  for (const Action& action : actions) {
    const Stop stop = traveler.act(action);
    if (stop == Stop::none || &action == &actions.back()) continue;
    return stop == Stop::far ? traveler.finish(stop) : request.say("chain.stopped");
  }
}

Stop come_to_hand(const View& view, Traveler& traveler, Point at) {
  if (view.room() != nullptr && view.room_at(at) == view.room() && !view.in_danger())
    return route_to(view, at) ? Stop::none : Stop::out_of_reach;
  const Stop stop = traveler.follow([&] { return route_to(view, at); });
  // Having got there, the hero goes ahead, whatever else is happening.
  return stop == Stop::arrived || (view.here() == at && stop == Stop::reach) ? Stop::none : stop;
}

Stop fetch(Request& request, Traveler& traveler, ItemId id, int count) {
  const View& view = request.view;
  const auto known = [&] { return std::ranges::find(view.floor().things, id, &KnownThing::id); };
  if (known() == view.floor().things.end()) return Stop::none;
  if (const Stop stop = come_to_hand(view, traveler, known()->at); stop != Stop::none) return stop;
  return known() == view.floor().things.end() ? Stop::none : traveler.act(action::Take{id, count});
}

}  // namespace earshot
