// Commands for going unnoticed.

#include "world/commands/travel.hpp"
#include "world/commands/verbs/aiming.hpp"
#include "world/commands/verbs/doors.hpp"
#include "world/commands/verbs/melee.hpp"
#include "world/commands/verbs/moving.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/appraisal.hpp"

namespace earshot {
namespace {

/// One within reach, or else one who is awake, since that one would find any other's body.
const Sighting* likeliest_to_stab(const View& view) {
  std::vector<const Sighting*> prey = view.enemies();
  std::erase_if(prey,
                [&](const Sighting* one) { return !seems_off_guard(view, *one) || one->ignored; });
  if (prey.empty()) return nullptr;
  return std::ranges::min(prey, {}, [&](const Sighting* one) {
    return std::pair(distance(one->at, view.here()) > 1,
                     one->mood == Mood::asleep || one->duty == Duty::none);
  });
}

void close_with_odds(Request& request) {
  const View& view = request.view;
  const Sighting* enemy = view.ending() ? nullptr : likeliest_to_stab(view);
  if (enemy == nullptr) return;
  request.out.add(tell_stab_odds(request.voice, *enemy));
  const bool is_a_choice =
      enemy->duty != Duty::none && is_still_unnoticed(view) && distance(enemy->at, view.here()) > 1;
  const auto path = is_a_choice ? route_past(view) : std::nullopt;
  if (const int odds = path ? odds_of_sneaking(view, *path) : 0; odds > 0)
    request.out.extend(request.voice.say("past.odds", {{"odds", odds}}));
}

/// Only one who is after the hero is a reason to stop.
Wary wary_of_hunters() {
  return {.of_reach = false, .of_the_clock = false, .of_newcomer = [](const Sighting& seen) {
            return seen.mood == Mood::hunting;
          }};
}

void sneak_past(Request& request) {
  const View& view = request.view;
  if (view.enemies().empty()) request.refuse("past.no_one");
  const auto path = route_past(view);
  if (!path) request.refuse("past.no_way");
  request.trip.sneaking = request.trip.exploring = true;
  Traveler traveler(request, Trip::Manner::walk, wary_of_hunters());
  Stop stop = traveler.follow([&] { return route_to(view, path->back()); });
  if (stop == Stop::arrived) stop = traveler.follow_corridor(view.facing(), true);
  traveler.finish(stop);
}

void sneak_on(Request& request) {
  if (request.nouns().first(1).is(Term::past)) return sneak_past(request);
  sneak_anywhere(request);
  close_with_odds(request);
}

void refuse_if_exposed(const Request& request) {
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  if (const TerrainKind* hazard = hazard_underfoot(request.view))
    request.refuse("hide.hazard", {{"what", Noun::of(*hazard).counted()}});
}

void tell_that_nothing_came(Request& request, bool was_lured) {
  const auto enemies = request.view.enemies();
  if (!was_lured || enemies.empty()) return request.say("hide.nothing");
  const auto awake = std::ranges::find_if(
      enemies, [](const Sighting* enemy) { return enemy->mood != Mood::asleep; });
  if (awake == enemies.end()) return request.say("lure.slept_through");
  request.say("lure.unmoved", {{"who", the(**awake)}});
}

/// Does these, and then lets come whatever has not noticed the hero.
void lie_in_wait(Request& request, const std::vector<Action>& first) {
  constexpr int longest_wait = 16;
  const View& view = request.view;
  Traveler traveler(request, Trip::Manner::incidental, wary_of_hunters());
  traveler.weigh(first);
  const auto has_company = [&] {
    return hazard_at(view, view.here()) != nullptr ||
           std::ranges::any_of(view.enemies(), [&](const Sighting* enemy) {
             return distance(enemy->at, view.here()) <= 1;
           });
  };
  Stop stop = Stop::none;
  for (const Action& action : first) {
    if (stop == Stop::none) stop = traveler.act(action);
  }
  for (int turn = 1; turn < longest_wait && stop == Stop::none && !has_company(); ++turn)
    stop = traveler.act(action::Wait{});
  traveler.finish(stop);
  if (stop == Stop::none && !has_company()) tell_that_nothing_came(request, first.size() > 1);
  close_with_odds(request);
}

void hide_here(Request& request) {
  if (request.view.is_story()) request.refuse("hide.nowhere");
  refuse_if_exposed(request);
  lie_in_wait(request, {action::Hide{}});
}

void lure_here(Request& request) {
  const View& view = request.view;
  refuse_if_exposed(request);
  const auto& pack = view.hero().pack;
  const auto bait = std::ranges::find_if(pack, [](const Item& item) { return item.kind->lure; });
  if (bait == pack.end()) request.refuse("lure.nothing");
  if (std::ranges::any_of(view.enemies(), [&](const Sighting* enemy) {
        return enemy->mood == Mood::hunting && !seems_off_guard(view, *enemy);
      }))
    request.refuse("deed.watched");
  NounPhrase place = request.meaningful();
  // Whoever is named is to be drawn, and not struck.
  if (place.names_something() && !place.direction() && !place.door() &&
      !match_monsters(request, place).empty())
    place = {};
  const Point ahead = view.here() + view.facing();
  const bool is_at_a_door = place.empty() && view.terrain(ahead).opens() &&
                            view.terrain(ahead).key.empty() && !is_diagonal(view.facing());
  Aim aim{view.facing(), is_at_a_door ? ahead : view.here()};
  if (!place.empty()) aim = pick_landing(request, place);
  std::vector<Action> actions{action::Hide{}, action::Throw{bait->id, aim}};
  if (is_at_a_door) actions.insert(actions.begin(), action::Step{view.facing(), true});
  lie_in_wait(request, actions);
}

void stab_someone(Request& request) {
  const View& view = request.view;
  const Sighting* target = request.nouns().empty() ? likeliest_to_stab(view) : nullptr;
  if (target == nullptr) target = &pick_monster(request, request.nouns());
  const bool is_on_guard = target->hostile ? !seems_off_guard(view, *target) : target->companion;
  if (is_on_guard && !target->kind->behavior.has(Behavior::still))
    request.refuse("stab.on_guard", {{"who", the(*target)}});
  request.trip.sneaking = true;
  close_and_strike(request, *target);
  if (is_still_unnoticed(view)) close_with_odds(request);
}

void tell_loudness(Request& request) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  const std::string_view soft = view.reach_of_blows() > 0 ? "noise.silent_steps" : "noise.none";
  request.say(view.reach_of_steps() > 0 ? "noise.steps" : soft,
              {{"steps", voice.length(view.reach_of_steps())},
               {"blows", voice.length(view.reach_of_blows())}});
  Messages loud;
  for (const Item& item : view.hero().pack) {
    if (item.active() && view.label(item).known && item.kind->qualities[Stat::stealth] < 0)
      loud.push_back(voice.noun_for(item).definite());
  }
  if (!loud.empty()) request.out.extend(voice.say("noise.gear", {{"list", list_of(loud)}}));
  request.out.add(view.floor_kind().acoustics.text);
}

}  // namespace

CommandGroup stealth_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  return {"sneaking",
          {
              {"sneak", turn, Takes::words, sneak_on},
              {"hide", turn, Takes::nothing, hide_here},
              {"lure", turn, Takes::words, lure_here},
              {"stab", turn, Takes::words, stab_someone},
              {"peek", turn, Takes::words, peek_through},
              {"bar", turn, Takes::words, bar_door},
              {"noise", Command::Cost::question, Takes::nothing, tell_loudness},
          }};
}

}  // namespace earshot
