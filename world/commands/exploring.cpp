#include "world/commands/exploring.hpp"

#include "world/commands/travel.hpp"
#include "world/language/looking.hpp"
#include "world/rules/actions.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

void refuse_if_pressed(const Request& request, std::string_view key) {
  const Sighting* enemy = pressing_enemy(request.view);
  if (enemy != nullptr)
    request.refuse(
        key, {{"who", Noun::of(*enemy->kind).counted()}, {"where", request.voice.where(*enemy)}});
}

/// The nearest thing at hand of a class that the player has chosen to pick up.
const KnownThing* wanted_thing(const Request& request) {
  const Strings& classes = request.profile.pickup;
  if (classes.empty() || request.view.in_danger()) return nullptr;
  std::vector<const KnownThing*> things = things_at_hand(request.view);
  request.view.work().spend(things.size(), Work::action);
  std::erase_if(things, [&](const KnownThing* thing) {
    return !is_picked_up(*thing, classes) || hazard_at(request.view, thing->at) != nullptr;
  });
  if (!things.empty()) keep_within_reach(request.view, things);
  return things.empty() ? nullptr : things.front();
}

void tell_nothing_left(Request& request) {
  const View& view = request.view;
  const std::vector<Point> stairs = known_stairs(view.content(), view.floor(), Stairs::down);
  if (stairs.empty()) request.say("stairs.unknown", {{"way", word::down}});
  for (const Point cell : stairs)
    request.say("stairs.are",
                {{"way", word::down}, {"place", request.voice.place({view.depth(), cell})}});
  for (const Point cell : view.floor().bounds) {
    constexpr size_t most_lines = 6;
    if (request.out.lines.size() >= most_lines) break;
    if (view.cell(cell).terrain > terrain_id::ground && !view.terrain(cell).key.empty()) {
      request.say("explore.locked", {{"what", Noun::of(view.terrain(cell)).counted()},
                                     {"place", request.voice.place({view.depth(), cell})}});
    }
  }
}

}  // namespace

void explore_floor(Request& request) {
  const View& view = request.view;
  refuse_if_pressed(request, "explore.enemy");
  const News& news = request.senses.news();
  Traveler traveler(request, Trip::Manner::walk);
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
  traveler.finish(stop == Stop::out_of_reach ? Stop::explored : stop,
                  {request.line, traveler.place()});
  if (stop != Stop::out_of_reach) return;
  tell_nothing_left(request);
  // A locked door has just been told.
  const auto barrier = barrier_to(view, [&](Point cell) {
    return hazard_at(view, cell) == nullptr && cell != view.here() &&
           is_unexplored(view.floor(), cell);
  });
  if (barrier && view.terrain(*barrier).key.empty()) request.trip.barrier = barrier;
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
  refuse_if_pressed(request, "rest.enemy");
  const auto fit = [&] {
    return !ailing() || (view.hero().health == view.hero().max_health && !view.enemies().empty());
  };
  if (fit()) request.refuse("rest.needless");
  Traveler traveler(request, Trip::Manner::errand);
  Stop stop = Stop::none;
  int turns = 0;
  for (; stop == Stop::none && !fit() && turns < longest_rest; ++turns)
    stop = traveler.watch([&] { act::wait(request.scene); });
  traveler.finish(stop == Stop::none ? Stop::rested : stop);
  request.trip.turns_rested = turns;
}

void wait_turns(Request& request) {
  const int turns =
      request.words.empty() ? 1 : std::clamp(parse_number(request.words[0]).value_or(1), 1, 100);
  Traveler traveler(request, Trip::Manner::none);
  Stop stop = Stop::none;
  for (int turn = 0; turn < turns && stop == Stop::none; ++turn)
    stop = traveler.watch([&] { act::wait(request.scene); });
  if (turns > 1) traveler.finish(stop);
}

void search_around(Request& request) {
  act::search(request.scene);
  const bool found = std::ranges::any_of(request.senses.news().events, [](const Event& event) {
    const auto* deed = std::get_if<Deed>(&event);
    return deed != nullptr && deed->kind == DeedKind::found;
  });
  if (!found) request.lead.add(request.voice.say("search.nothing"));
}

}  // namespace earshot
