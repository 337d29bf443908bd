#include "world/narration/planner.hpp"

#include <set>

#include "world/narration/folding.hpp"
#include "world/narration/gathering.hpp"
#include "world/narration/soundtrack.hpp"

namespace earshot {
namespace {

constexpr size_t smallest_crowd = 6;
/// Short of 12 seconds by as much as the estimate can be out.
constexpr int gist_milliseconds = 9'400;
constexpr size_t most_cues = 24;

Facts facts_of(const Turn& turn, bool curt) {
  Facts facts = fold_events(turn, curt);
  if (!turn.opening.lines.empty()) facts.push_back({fact::Remark{turn.opening}, {When::Part::act}});
  if (const auto& ending = turn.view.ending()) {
    facts.push_back({.when = {When::Part::lead}, .cues = {{ending->won ? "win" : "death"}}});
    facts.push_back({fact::End{},
                     {When::Part::warning},
                     Urgency::peril,
                     {},
                     {cue_for(ending->won ? Signal::win : Signal::death)}});
  } else {
    gather_scene(turn, facts);
    if (!turn.closing.lines.empty())
      facts.push_back({fact::Remark{turn.closing}, {When::Part::outcome}});
    gather_dangers(turn, curt, facts);
  }
  if (turn.sounding != Sounding::off) add_scene_cues(turn, facts);
  // A stable sort makes a buffer even when there is nothing to move.
  if (!std::ranges::is_sorted(facts, {}, &Fact::when))
    std::ranges::stable_sort(facts, {}, &Fact::when);
  return facts;
}

bool is_new_danger(const Fact& fact) {
  const auto* gone = std::get_if<fact::Departure>(&fact.topic);
  return fact.is<fact::Warning>() || fact.is<fact::Engulfed>() ||
         (gone != nullptr && gone->glimpsed) ||
         (fact.is<fact::Appearance>() && fact.urgency == Urgency::danger);
}

/// A stop that has no sentence of its own relies on some other fact to show its reason.
bool lacks_reason(const Turn& turn, const Facts& facts) {
  return contains(std::array{Stop::monster, Stop::reach, Stop::hurt, Stop::found, Stop::changed},
                  turn.trip.stop) &&
         std::ranges::all_of(facts, [](const Fact& fact) {
           return fact.is<fact::Walk>() || fact.is<fact::Halt>() || fact.is<fact::Rest>();
         });
}

void choose(const Turn& turn, Facts& facts) {
  const Style& style = turn.style;
  Flags<Subject> silenced = style.silenced;
  // After a warning that is live, a miss that is over would sound like safety.
  if (style.danger_first && std::ranges::any_of(facts, &Fact::is<fact::Warning>))
    silenced.add(Subject::misses);
  // Peril is reason enough for breaking off a fight.
  const bool stop_is_plain =
      turn.trip.stop == Stop::low_health && std::ranges::any_of(facts, &Fact::is<fact::Peril>);
  std::erase_if(facts, [&](const Fact& fact) {
    return fact.is<fact::Unsaid>() || (fact.is<fact::Halt>() && stop_is_plain) ||
           (fact.subject && silenced.has(*fact.subject));
  });
  if (lacks_reason(turn, facts)) facts.push_back({fact::Reason{}, {When::Part::outcome}});
  if (!style.danger_first) return;
  std::ranges::stable_sort(facts, {}, [](const Fact& fact) {
    return std::tuple(!fact.is<fact::Peril>(), !fact.is<fact::Warning>(),
                      !(fact.is<fact::Appearance>() && is_new_danger(fact)), !is_new_danger(fact));
  });
}

bool is_in_a_crowd(const Turn& turn) {
  std::set<CreatureId> met;
  for (const auto& [id, monster] : turn.heard.monsters) met.insert(id);
  for (const Appearance& seen : turn.news.appearances) met.insert(seen.monster.id);
  // From inside a monster, the others are not in view.
  for (const Sighting& monster : turn.view.floor().monsters) {
    if (turn.view.swallowed() && monster.hostile) met.insert(monster.id);
  }
  return met.size() >= smallest_crowd;
}

/// Keeps the most urgent facts that fit, in their order.
void cut_short(Facts& facts, const std::function<int(const Fact&)>& milliseconds_of) {
  const Fact more{fact::More{}, {When::Part::scene}};
  int left = gist_milliseconds - milliseconds_of(more);
  bool cut = false;
  for (const Urgency urgency : {Urgency::peril, Urgency::danger, Urgency::news, Urgency::scenery}) {
    for (Fact& fact : facts) {
      const int length = fact.urgency == urgency ? milliseconds_of(fact) : 0;
      if (length > std::max(left, 0) && urgency != Urgency::peril) {
        fact.topic = fact::Unsaid{};
        cut = true;
      } else {
        left -= length;
      }
    }
  }
  std::erase_if(facts, [](const Fact& fact) { return fact.is<fact::Unsaid>(); });
  if (!cut || left < 0) return;
  // What still stands is still told last.
  auto place = facts.end();
  while (place != facts.begin() && (place - 1)->when > more.when) --place;
  facts.insert(place == facts.begin() ? facts.end() : place, more);
}

Alarm alarm_of(const Fact& fact) {
  if (fact.is<fact::Peril>() || fact.is<fact::Warning>() || fact.is<fact::Engulfed>())
    return Alarm::peril;
  const auto alarms = [](const Cue& cue) {
    return cue.kind == "hurt" || (cue.kind == "monster" && cue.grave);
  };
  return std::ranges::any_of(fact.cues, alarms) ? Alarm::danger : Alarm::none;
}

Signs signs_of(const Turn& turn, const Facts& facts) {
  Signs signs;
  std::vector<Cue> audible;
  for (const Fact& fact : facts) {
    if (signs.cues.size() < most_cues || fact.is<fact::Health>())
      std::ranges::copy_if(fact.cues, std::back_inserter(signs.cues),
                           [](const Cue& cue) { return !cue.kind.empty(); });
    if (turn.sounding != Sounding::off)
      audible.insert(audible.end(), fact.cues.begin(), fact.cues.end());
    signs.new_danger = signs.new_danger || fact.is<fact::Warning>() || fact.is<fact::Engulfed>();
    signs.alarm = std::max(signs.alarm, alarm_of(fact));
  }
  signs.new_danger =
      signs.new_danger ||
      (!turn.view.ending() && std::ranges::any_of(turn.newcomers, [](const Sighting* monster) {
        return monster->is_menacing() && !monster->ignored;
      }));
  signs.sounds = choose_sounds(turn.view.content(), audible,
                               most_sounds - std::min(turn.sounds_before, most_sounds));
  return signs;
}

void replace_words(const Turn& turn, Plan& plan) {
  Facts whole = plan.told;
  bool any = false;
  for (Fact& fact : plan.told) any = leave_to_sounds(plan.signs.sounds, turn, fact) || any;
  std::erase_if(plan.told, [](const Fact& fact) { return fact.is<fact::Unsaid>(); });
  if (any) plan.whole = std::move(whole);
}

}  // namespace

Plan plan_turn(const Turn& turn, const std::function<int(const Fact&)>& milliseconds_of) {
  Plan plan{facts_of(turn, false)};
  plan.signs = signs_of(turn, plan.told);
  choose(turn, plan.told);
  if (turn.sounding == Sounding::replace) replace_words(turn, plan);
  if (turn.style.tells_all || turn.view.ending() || !is_in_a_crowd(turn)) return plan;
  int milliseconds = 0;
  for (const Fact& fact : plan.told) milliseconds += milliseconds_of(fact);
  // The lines by direction were asked for, and a dozen monsters' worth is still worth hearing.
  if (milliseconds <= gist_milliseconds ||
      std::ranges::any_of(plan.told, &Fact::is<fact::ByDirection>))
    return plan;
  if (plan.whole.empty()) plan.whole = std::move(plan.told);
  plan.told = facts_of(turn, true);
  choose(turn, plan.told);
  cut_short(plan.told, milliseconds_of);
  return plan;
}

}  // namespace earshot
