// The order in which a turn is told.

#include "world/prose/turn_report.hpp"

#include "world/prose/crowds.hpp"
#include "world/prose/endings.hpp"
#include "world/prose/happenings.hpp"
#include "world/prose/looking.hpp"
#include "world/prose/sightings.hpp"
#include "world/prose/warnings.hpp"

namespace earshot {
namespace {

/// Past this many entries, a turn leaves the lines by direction to `look`.
constexpr int most_entries_in_a_turn = 14;

/// What the hero sees at the end of a command.
struct Scenery {
  Speech speech;
  /// It tells where each monster in view is.
  bool has_monsters = false;
  /// It tells the traps around the hero.
  bool has_traps = false;
};

Scenery scenery_of(const Turn& turn) {
  const Voice& voice = turn.voice;
  const View& view = turn.view;
  const bool full = voice.settings.verbosity() == Verbosity::full;
  const Detail detail =
      full || turn.trip.manner == Trip::Manner::follow ? Detail::whole : Detail::lean;
  const bool monsters = !view.monsters().empty();
  const bool stopped =
      turn.traveled() && (!turn.trip.legs.empty() || turn.trip.stop == Stop::monster);
  const bool known_room = view.room() != nullptr && !turn.new_room && !full;
  const bool entering = turn.entered && turn.arrived == nullptr && !turn.displaced;
  // In brief, the newcomers have opened the reply, and need not be told again.
  const bool by_direction =
      monsters &&
      (stopped || turn.displaced || turn.arrived != nullptr || (turn.entered && !known_room)) &&
      (!voice.brief() || turn.newcomers.size() < view.monsters().size()) &&
      entries_by_direction(voice, detail) <= most_entries_in_a_turn;

  Scenery scenery{.has_monsters = by_direction, .has_traps = by_direction};
  Speech& speech = scenery.speech;
  if (!turn.new_scene()) {
    const bool drawn_out = turn.trip.manner == Trip::Manner::errand && turn.violent &&
                           !view.swallowed() && view.room() == nullptr &&
                           view.room_at(turn.before.place.at) != nullptr;
    if (drawn_out) speech.add(tell_place(voice));
    if (!by_direction || turn.trip.stop == Stop::found) speech.add(tell_finds(turn));
  } else if (known_room) {
    speech.add(tell_place(voice, entering));
    if (!monsters) speech.add(tell_reminders(voice));
  } else if (monsters && !by_direction) {
    speech.add(tell_heading(voice, entering));
    if (voice.brief()) speech.add(tell_reminders(voice));
  } else {
    scenery = {tell_surroundings(voice, entering, detail), monsters, true};
  }
  if (by_direction && (known_room || !turn.new_scene()))
    speech.add(tell_by_direction(voice, detail));
  if (turn.new_room && view.room()->kind != nullptr) speech.add(view.room()->kind->description);
  return scenery;
}

/// What is told before the scenery, and what after. A wound never waits for a description.
std::pair<std::vector<Event>, std::vector<Event>> divide_events(const Turn& turn,
                                                                const Scenery& scenery) {
  std::pair<std::vector<Event>, std::vector<Event>> parts;
  const bool urgent = turn.displaced || turn.arrived != nullptr || turn.violent;
  for (size_t index = 0; index < turn.news.events.size(); ++index) {
    const Event& event = turn.news.events[index];
    const bool in_the_room = turn.entered && index >= turn.news.events_before_room;
    const auto* deed = std::get_if<Deed>(&event);
    const bool found = deed != nullptr && deed->kind == DeedKind::found && deed->place;
    if (found && deed->terrain != nullptr && deed->terrain->trap && scenery.has_traps &&
        turn.view.room() != nullptr && turn.view.room_at(*deed->place) == turn.view.room() &&
        turn.view.sees(*deed->place))
      continue;
    // What a monster does makes sense only once the monster has been told.
    const bool by_monster = deed != nullptr && deed->who.kind != nullptr;
    const bool waits = urgent ? in_the_room && (found || std::holds_alternative<Said>(event))
                              : in_the_room || by_monster;
    (waits ? parts.second : parts.first).push_back(event);
  }
  return parts;
}

class Reporter {
 public:
  explicit Reporter(const Turn& turn) : turn_(turn), voice_(turn.voice), view_(turn.view) {}

  TurnReport run(const Speech& closing) && {
    if (const auto& ending = view_.ending()) {
      record(tell_events(turn_, turn_.news.events));
      record(tell_ending(voice_, *ending));
      return std::move(report_);
    }
    const Speech warnings = tell_warnings(voice_, turn_.news);
    report_.new_danger = !warnings.lines.empty() ||
                         std::ranges::any_of(turn_.newcomers, [](const Sighting* monster) {
                           return monster->menaced == monster->turn && !monster->ignored;
                         });
    record(warnings);
    const Scenery scenery = scenery_of(turn_);
    tell_in_order(scenery);
    record(tell_sounds(voice_, turn_.news.sounds, "sound.heard"));
    record(closing);
    if (turn_.before.in_danger && !view_.in_danger() && turn_.arrived == nullptr)
      record({{voice_.say("turn.quiet")}});

    Speech& speech = report_.speech;
    if (is_too_much(turn_, speech, scenery.has_monsters)) speech = tell_gist(turn_, closing);
    if (view_.hero().health * 4 < view_.hero().max_health)
      speech.lines.insert(speech.lines.begin(), voice_.say("turn.danger"));
    if (speech.lines.empty())
      speech.add(voice_.say(view_.turn() > turn_.before.turn ? "turn.passes" : "turn.nothing"));
    return std::move(report_);
  }

 private:
  void record(const Speech& speech) {
    report_.speech.add(speech);
    report_.events.insert(report_.events.end(), speech.lines.begin(), speech.lines.end());
  }

  void tell_in_order(const Scenery& scenery) {
    const Trip& trip = turn_.trip;
    const auto [earlier, later] = divide_events(turn_, scenery);
    // Newcomers open the reply, but for where the wording of a walk or of a room is fixed.
    const bool after_scenery =
        !voice_.brief() && (turn_.new_room || turn_.arrived != nullptr || turn_.before.swallowed);
    const bool after_trip =
        !voice_.brief() && !after_scenery &&
        (trip.manner == Trip::Manner::follow || trip.manner == Trip::Manner::step);
    const bool at_doorway = trip.stop == Stop::doorway || trip.stop == Stop::closed_door;
    const bool wounds_first = voice_.brief() && view_.hero().health < turn_.before.health;
    const bool nearest_first = voice_.brief() && !wounds_first && turn_.moved() &&
                               turn_.newcomers.empty() && !view_.enemies().empty();

    if (!after_scenery && !after_trip) record(tell_newcomers(turn_));
    if (nearest_first) report_.speech.add(tell_where_now(turn_, *view_.enemies().front()));
    if (wounds_first) record(tell_events(turn_, earlier));
    // A room speaks for the walk to it, and a fight for a step or two.
    const bool fought = turn_.violent && trip.manner == Trip::Manner::errand &&
                        distance(turn_.before.place.at, view_.here()) <= 2;
    if (turn_.arrived == nullptr) record(tell_trip(voice_, trip, turn_.entered || fought));
    if (after_trip && (!at_doorway || !scenery.has_monsters)) record(tell_newcomers(turn_));
    if (!wounds_first) record(tell_events(turn_, earlier));
    if (turn_.arrived != nullptr) record(tell_arrival(*turn_.arrived));
    report_.speech.add(scenery.speech);
    if (turn_.entered) report_.events.push_back(tell_place(voice_, true));
    if (after_scenery)
      record(scenery.has_monsters ? tell_nearest_newcomer(turn_) : tell_newcomers(turn_));
    record(tell_events(turn_, later));
    if (!scenery.has_monsters && !nearest_first) report_.speech.add(tell_movements(turn_));
  }

  Speech tell_arrival(const Arrived& arrived) const {
    Speech speech{{voice_.say("turn.arrived", {{"floor", arrived.depth}})}};
    if (arrived.first_visit) speech.extend(view_.floor_kind().description);
    return speech;
  }

  const Turn& turn_;
  const Voice& voice_;
  const View& view_;
  TurnReport report_;
};

}  // namespace

TurnReport tell_turn(const Turn& turn, const Speech& closing) {
  return Reporter(turn).run(closing);
}

}  // namespace earshot
