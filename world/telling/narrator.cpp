#include "world/telling/narrator.hpp"
#include "world/telling/appraisal.hpp"

#include "world/telling/endings.hpp"
#include "world/telling/happenings.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/sightings.hpp"
#include "world/telling/trip.hpp"
#include "world/telling/warnings.hpp"

namespace earshot {
namespace {

/// Words one fact after another.
class Narrator {
 public:
  Narrator(const Voice& voice, const Turn& turn) : voice_(voice), turn_(turn) {}

  void say(const Fact& fact) {
    std::visit([this](const auto& topic) { word(topic); }, fact.topic);
    before_ = std::get_if<fact::Happening>(&fact.topic);
  }

  Speech speech;

 private:
  const KnownRoom& room() const { return *voice_.view.room(); }

  void word(const fact::Unsaid& /*fact*/) {}
  void word(const fact::Happening& happening) {
    speech.add(tell_happening(voice_, turn_, happening, before_));
  }
  void word(const fact::Health& health) {
    const Creature& hero = voice_.view.hero();
    const Message sentence =
        voice_.say(name_in(words_of("turn.health", "health", "turn.health_only"), health.most),
                   {{"health", hero.health}, {"most", hero.max_health}});
    const bool after_a_blow = before_ != nullptr && victim_of(*before_->first) != nullptr;
    after_a_blow ? speech.extend(sentence) : speech.add(sentence);
    if (health.fell_to_half) speech.extend(voice_.say("turn.half"));
  }
  void word(const fact::Rest& rest) {
    speech.add(voice_.say(rest.broken ? "rest.broken" : "rest.done", {{"turns", rest.turns}}));
  }
  void word(const fact::Lead& /*fact*/) { speech.add(tell_lead(voice_)); }
  void word(const fact::Ways& /*fact*/) { speech.add(tell_fork(voice_, turn_.fork)); }
  void word(const fact::Walk& walk) { speech.add(tell_walk(voice_, turn_.trip, walk.by_legs)); }
  void word(const fact::Halt& halt) {
    const Message sentence = tell_halt(voice_, turn_.trip);
    halt.joined ? speech.extend(sentence) : speech.add(sentence);
  }
  void word(const fact::Reason& /*fact*/) {
    speech.add(voice_.say("why.", name_in(stop_names, turn_.trip.stop)));
  }
  void word(const fact::Remark& remark) { speech.add(remark.speech); }
  void word(const fact::NewFloor& /*fact*/) {
    speech.add(voice_.say("turn.arrived", {{"floor", voice_.floor(voice_.view.floor_id())}}));
  }
  void word(const fact::Description& description) { speech.add(description.of->description); }
  void word(const fact::Location& location) {
    if (const KnownRoom* here = voice_.view.room(); here != nullptr && location.by_number)
      return speech.add(voice_.say(location.entering ? "room.enter.unsized" : "room.in.unsized",
                                   {{"room", voice_.room_number(*here)}}));
    speech.add(location.sized ? tell_heading(voice_, location.entering)
                              : tell_place(voice_, location.entering));
  }
  void word(const fact::DoorCount& /*fact*/) { speech.extend(tell_door_count(voice_, room())); }
  void word(const fact::Company& company) { speech.add(tell_company(voice_, company.friends)); }
  void word(const fact::Setting& setting) {
    speech.add(tell_setting(voice_, room(), setting.entering, setting.described, setting.people));
  }
  void word(const fact::Contents& /*fact*/) { speech.add(tell_contents(voice_, room())); }
  void word(const fact::Features& /*fact*/) {
    speech.add(tell_features(voice_, room(), !voice_.style.tells_all));
  }
  void word(const fact::Obscurity& /*fact*/) { speech.add(tell_obscurity(voice_, room())); }
  void word(const fact::WaysOn& /*fact*/) { speech.add(tell_ways_on(voice_, room())); }
  void word(const fact::ByDirection& lines) {
    const Detail calm = voice_.style.tells_all ? Detail::whole : Detail::lean;
    speech.add(tell_by_direction(voice_, lines.urgent ? Detail::urgent : calm));
  }
  void word(const fact::Corridor& /*fact*/) {
    speech.add(tell_ahead(voice_));
    speech.add(tell_things_by_direction(voice_));
  }
  void word(const fact::Sounds& sounds) {
    speech.add(tell_sounds(voice_, sounds.heard, "sound.heard"));
  }
  void word(const fact::End& /*fact*/) {
    speech.add(tell_ending(voice_, voice_.view.ending().value_or(Ending{})));
  }
  void word(const fact::More& /*fact*/) { speech.add(voice_.say("turn.more")); }
  void word(const auto& topic) { speech.add(tell(voice_, topic)); }

  const Voice& voice_;
  const Turn& turn_;
  const fact::Happening* before_ = nullptr;
};

/// A bare step, and how things stand, are no history.
bool is_history(const Fact& fact) {
  return fact.is<fact::Happening>() || fact.is<fact::Appearance>() || fact.is<fact::Sounds>() ||
         (fact.urgency != Urgency::scenery && !fact.is<fact::ByDirection>() &&
          !fact.is<fact::Setting>() && !fact.is<fact::Position>() && !fact.is<fact::Reach>() &&
          !fact.is<fact::Features>());
}

}  // namespace

TurnReport tell_turn(const Voice& voice, const Turn& turn) {
  Plan plan = plan_turn(turn, [&](const Fact& fact) {
    Narrator trial(voice, turn);
    trial.say(fact);
    return voice.lexicon.milliseconds_for(trial.speech.line());
  });
  Narrator narrator(voice, turn);
  for (const Fact& fact : plan.told) narrator.say(fact);
  if (narrator.speech.lines.empty() && !plan.whole.empty()) {
    narrator.speech.add(voice.say("turn.done"));
  } else if (narrator.speech.lines.empty() && !turn.goes_on) {
    const bool walked = !turn.trip.legs.empty() && turn.trip.manner != Trip::Manner::incidental;
    const std::string_view idle =
        voice.view.turn() > turn.heard.turn ? "turn.passes" : "turn.nothing";
    const bool stepped = turn.trip.manner == Trip::Manner::step;
    if (walked) {
      narrator.speech.add(stepped ? voice.say("turn.done") : tell_place(voice));
    } else {
      narrator.speech.add(turn.trip.legs.empty() ? voice.say(idle)
                                                 : tell_walk(voice, turn.trip, false));
    }
  }
  Narrator historian(voice, turn);
  for (const Fact& fact : plan.whole.empty() ? plan.told : plan.whole) {
    if (is_history(fact)) historian.say(fact);
  }
  return {std::move(narrator.speech), std::move(historian.speech.lines), std::move(plan.signs)};
}

}  // namespace earshot
