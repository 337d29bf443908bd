#include "world/commands/verbs/exploring.hpp"

#include "world/commands/travel.hpp"
#include "world/commands/verbs/story.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"
#include "world/senses/worth.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

[[noreturn]] void refuse_for(const Request& request, std::string_view key, const Sighting& enemy) {
  request.refuse(key,
                 {{"who", Noun::of(*enemy.kind).counted()}, {"where", request.voice.where(enemy)}});
}

/// The player is sent to fight only what `fight` can get to. A sleeper is crept past.
void refuse_if_there_is_a_fight(const Request& request) {
  const View& view = request.view;
  for (const Sighting* enemy : view.enemies()) {
    const bool is_crept_past =
        request.trip.sneaking ? enemy->mood != Mood::hunting : enemy->mood == Mood::asleep;
    if (!is_crept_past && is_pressing(view, *enemy) &&
        (view.work().exhausted() || route_to_strike(view, *enemy)))
      refuse_for(request, "explore.enemy", *enemy);
  }
}

Stop wait_in_safety(const View& view, Traveler& traveler, const Action& waiting = action::Wait{}) {
  const Stop stop = traveler.act(waiting);
  return stop == Stop::none && hazard_underfoot(view) != nullptr ? Stop::changed : stop;
}

/// What keeps the hero from the rest of the floor. A lake of lava with nothing known beyond it
/// counts only while the stairs are still to be found.
std::optional<Point> barrier_to_unexplored(const View& view) {
  const auto beyond = [&](bool of_hazards) {
    return barrier_to(view, [&](Point cell) {
      return cell != view.here() && is_unexplored(view.floor(), cell) &&
             (of_hazards || hazard_at(view, cell) == nullptr);
    });
  };
  const auto barrier = beyond(false);
  return barrier || !known_stairs(view.content(), view.floor(), Stairs::down).empty()
             ? barrier
             : beyond(true);
}

/// The nearest thing at hand of a class that the player has chosen to pick up.
const KnownThing* wanted_thing(const Request& request) {
  const Strings& classes = request.profile.pickup;
  if (classes.empty() || !pursuers(request.view).empty()) return nullptr;
  std::vector<const KnownThing*> things = things_at_hand(request.view);
  request.view.work().spend(things.size(), Work::action);
  std::erase_if(things, [&](const KnownThing* thing) {
    return !is_picked_up(request.view, *thing, classes) ||
           hazard_at(request.view, thing->at) != nullptr;
  });
  if (!things.empty()) keep_within_reach(request.view, things);
  return things.empty() ? nullptr : things.front();
}

void tell_nothing_left(Request& request) {
  const View& view = request.view;
  const std::vector<Point> stairs = known_stairs(view.content(), view.floor(), Stairs::down);
  if (stairs.empty() && !view.goes_by_name(view.floor_id()) && !view.is_story())
    request.say("stairs.unknown", {{"way", request.voice.term(Term::down)}});
  // `down` finds them, so where they are can go without saying.
  for (const Point cell : request.voice.style.tells_layout ? stairs : std::vector<Point>{})
    request.out.add(tell_way_off(request.voice, {view.floor_id(), cell}));
  for (const Point cell : view.floor().bounds) {
    constexpr size_t most_lines = 6;
    if (request.out.lines.size() >= most_lines) break;
    if (view.cell(cell).terrain > terrain_id::ground && !view.terrain(cell).key.empty() &&
        cell != request.trip.barrier) {
      request.say("explore.locked", {{"what", Noun::of(view.terrain(cell)).counted()},
                                     {"place", request.voice.place({view.floor_id(), cell})}});
    }
  }
}

}  // namespace

Fork untold_fork(const Request& request) {
  const View& view = request.view;
  const KnownRoom* room = view.ending() ? nullptr : view.room();
  return room == nullptr || room->ways_told || view.sees_hostile() || !view.has_ways()
             ? Fork{}
             : request.controls.listen_at_fork(request.profile.bestiary);
}

void explore_floor(Request& request) {
  const View& view = request.view;
  refuse_if_there_is_a_fight(request);
  const News& news = request.controls.news();
  Traveler traveler(request, Trip::Manner::walk, {.of_sounds = true});
  request.trip.exploring = true;
  if (!untold_fork(request).ways.empty())
    return traveler.finish(Stop::fork, {request.intent.line, view.place()});
  const auto new_room = [&] { return !news.rooms.empty() && news.rooms.back().second; };
  // What lies in a room not yet entered is told on entering.
  const auto nearby = [&](Point cell) {
    return view.room_at(cell) == nullptr || view.room_at(cell) == view.room();
  };
  const auto found = [&] {
    return std::ranges::any_of(news.stairs, nearby) ||
           std::ranges::any_of(news.things, nearby, &KnownThing::at);
  };
  std::optional<int> known_at_last_sweep;
  const auto plan = [&]() -> std::optional<Path> {
    if (new_room() || found() || wanted_thing(request) != nullptr) return Path{};
    // A sweep that showed nothing after all gives way, so that it cannot go to and fro.
    const bool stuck = known_at_last_sweep == view.floor().revision;
    const auto way = stuck ? std::nullopt : sweeping_way(view);
    if (!way) return route_to_unexplored(view);
    known_at_last_sweep = view.floor().revision;
    return Path{view.here() + *way};
  };
  Stop stop = Stop::arrived;
  while (stop == Stop::arrived && !new_room() && !found()) {
    stop = traveler.follow(plan, [&](Point goal) {
      return !new_room() && !found() && is_unexplored(view.floor(), goal);
    });
    for (const KnownThing* thing = nullptr;
         stop == Stop::arrived && (thing = wanted_thing(request)) != nullptr;) {
      const Stop fetched = fetch(request, traveler, thing->id, thing->count);
      if (fetched != Stop::none) stop = fetched;
    }
  }
  if (stop == Stop::arrived) stop = new_room() ? Stop::new_room : Stop::found;
  if (stop != Stop::out_of_reach) return traveler.finish(stop, {request.intent.line, view.place()});
  request.trip.barrier = barrier_to_unexplored(view);
  traveler.finish(request.trip.barrier ? Stop::barred : Stop::explored);
  request.journal.walk.reset();
  tell_nothing_left(request);
}

void rest_a_while(Request& request) {
  constexpr int longest_rest = 300;
  const View& view = request.view;
  const auto ailing = [&] {
    const auto& conditions = view.hero().conditions;
    return view.hero().health < view.hero().max_health || view.in_danger() ||
           std::ranges::any_of(
               conditions, [](const Condition& condition) { return condition.kind->harmful; });
  };
  if (const TerrainKind* hazard = hazard_underfoot(view))
    request.refuse("rest.hazard", {{"what", Noun::of(*hazard).counted()}});
  for (const Sighting* enemy : view.enemies()) {
    if (is_pressing(view, *enemy)) refuse_for(request, "rest.enemy", *enemy);
  }
  const auto fit = [&] {
    return !ailing() || (view.hero().health == view.hero().max_health && !view.enemies().empty());
  };
  if (fit()) request.refuse("rest.needless");
  Traveler traveler(request, Trip::Manner::incidental);
  Stop stop = Stop::none;
  int turns = 0;
  for (; stop == Stop::none && !fit() && turns < longest_rest; ++turns)
    stop = wait_in_safety(view, traveler, action::Rest{});
  traveler.finish(stop == Stop::none ? Stop::rested : stop);
  request.trip.turns_rested = turns;
}

void wait_turns(Request& request) {
  const View& view = request.view;
  const int turns = std::clamp(request.lone_number().value_or(1), 1, 100);
  // One who is held fast or hemmed in must still be able to let time pass.
  request.weigh(action::Wait{});
  Traveler traveler(request, Trip::Manner::none);
  Stop stop = Stop::none;
  for (int turn = 0; turn < turns && stop == Stop::none; ++turn)
    stop = wait_in_safety(view, traveler);
  if (turns > 1) traveler.finish(stop);
}

void study_thing(Request& request) {
  constexpr int turns_of_study = 40;
  const View& view = request.view;
  const Item& item = pick_carried(request, request.nouns(), [&](const Item& carried) {
    return !view.label(carried).known || !request.nouns().empty();
  });
  if (view.label(item).known)
    request.refuse("study.known", {{"thing", request.voice.noun_for(item).definite()}});
  if (view.in_danger() || hazard_underfoot(view) != nullptr || view.has(Trait::blind))
    request.refuse("study.unsafe");
  const ItemId id = item.id;
  Traveler traveler(request, Trip::Manner::incidental);
  Stop stop = Stop::none;
  for (int turn = 1; turn < turns_of_study && stop == Stop::none; ++turn)
    stop = wait_in_safety(view, traveler);
  request.trip.studied = stop == Stop::none;
  if (stop == Stop::none) return request.act(action::Study{id});
  traveler.finish(stop);
  request.say("study.broken");
}

void search_around(Request& request) {
  if (const NounPhrase words = request.meaningful(); !words.empty())
    return search_thing(request, words);
  request.act(action::Search{});
  const bool found = std::ranges::any_of(request.controls.news().events, is_deed(DeedKind::found));
  if (!found) request.lead.add(request.voice.say("search.nothing"));
}

}  // namespace earshot
