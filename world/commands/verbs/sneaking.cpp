// Commands for going unnoticed.

#include "world/commands/travel.hpp"
#include "world/commands/verbs/doors.hpp"
#include "world/commands/verbs/melee.hpp"
#include "world/commands/verbs/moving.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/appraisal.hpp"

namespace earshot {
namespace {

const Sighting* nearest_off_guard(const View& view) {
  for (const Sighting* enemy : view.enemies()) {
    if (seems_off_guard(view, *enemy) && !enemy->ignored) return enemy;
  }
  return nullptr;
}

void close_with_odds(Request& request) {
  const Sighting* enemy = request.view.ending() ? nullptr : nearest_off_guard(request.view);
  if (enemy != nullptr) request.out.add(tell_stab_odds(request.voice, *enemy));
}

void sneak_on(Request& request) {
  sneak_anywhere(request);
  close_with_odds(request);
}

void lie_in_wait(Request& request) {
  constexpr int longest_wait = 16;
  const View& view = request.view;
  if (view.swallowed()) request.refuse("cannot.swallowed");
  if (const TerrainKind* hazard = hazard_underfoot(view))
    request.refuse("hide.hazard", {{"what", Noun::of(*hazard).counted()}});
  // Whatever has not noticed the hero is let come.
  Traveler traveler(request, Trip::Manner::incidental, {.of_newcomer = [](const Sighting& seen) {
                      return seen.mood == Mood::hunting;
                    }});
  const auto has_company = [&] {
    const Sighting* enemy = nearest_off_guard(view);
    return hazard_at(view, view.here()) != nullptr ||
           (enemy != nullptr && distance(enemy->at, view.here()) <= 1);
  };
  Stop stop = traveler.act(action::Hide{});
  for (int turn = 1; turn < longest_wait && stop == Stop::none && !has_company(); ++turn)
    stop = traveler.act(action::Wait{});
  traveler.finish(stop);
  close_with_odds(request);
}

void stab_someone(Request& request) {
  const View& view = request.view;
  const Sighting* target = request.nouns().empty() ? nearest_off_guard(view) : nullptr;
  if (target == nullptr) target = &pick_monster(request, request.nouns());
  const bool is_on_guard = target->hostile ? !seems_off_guard(view, *target) : target->companion;
  if (is_on_guard && !target->kind->behavior.has(Behavior::still))
    request.refuse("stab.on_guard", {{"who", the(*target)}});
  request.trip.sneaking = true;
  close_and_strike(request, *target);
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
              {"hide", turn, Takes::nothing, lie_in_wait},
              {"stab", turn, Takes::words, stab_someone},
              {"peek", turn, Takes::words, peek_through},
              {"bar", turn, Takes::words, bar_door},
              {"noise", Command::Cost::question, Takes::nothing, tell_loudness},
          }};
}

}  // namespace earshot
