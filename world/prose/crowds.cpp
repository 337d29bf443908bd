#include "world/prose/crowds.hpp"

#include <set>

#include "world/prose/happenings.hpp"
#include "world/prose/looking.hpp"
#include "world/prose/sightings.hpp"
#include "world/prose/warnings.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

constexpr size_t smallest_crowd = 8;
constexpr size_t greater_crowd = 20;
/// Short of 15 seconds by as much as the estimate can be out.
constexpr int gist_milliseconds = 12'700;

/// Most first. What is vital is told however long it takes.
enum class Import : std::uint8_t { vital, high, middling, low };

struct Part {
  Import import;
  std::string line;
  bool told = false;
};

int milliseconds_of(const Speech& speech) { return milliseconds_to_say(join(speech.lines, " ")); }

bool befalls_hero(const Event& event) {
  if (const Actor* victim = victim_of(event)) return victim->is_hero();
  if (const auto* change = std::get_if<StatusChange>(&event)) return change->target.is_hero();
  if (const auto* healed = std::get_if<Healed>(&event)) return healed->target.is_hero();
  const auto* deed = std::get_if<Deed>(&event);
  return deed != nullptr &&
         contains(std::array{DeedKind::swallowed, DeedKind::stole, DeedKind::leveled}, deed->kind);
}

bool is_heros_doing(const Event& event) {
  if (const auto* hit = std::get_if<Hit>(&event)) return hit->attacker.is_hero();
  if (const auto* miss = std::get_if<Miss>(&event)) return miss->attacker.is_hero();
  if (const auto* harm = std::get_if<Harm>(&event)) return harm->source.is_hero();
  if (const auto* deed = std::get_if<Deed>(&event)) return deed->who.is_hero();
  return std::holds_alternative<Said>(event) || std::holds_alternative<Revealed>(event);
}

/// In the order of telling.
std::vector<Part> parts_of(const Turn& turn, const Speech& closing) {
  std::vector<Part> parts;
  const auto add = [&](Import import, const Speech& speech) {
    for (const std::string& line : speech.lines) parts.push_back({import, line});
  };
  std::vector<Event> suffered;
  std::vector<Event> done;
  std::vector<Event> others;
  for (const Event& event : turn.news.events) {
    std::vector<Event>& rest = is_heros_doing(event) ? done : others;
    (befalls_hero(event) ? suffered : rest).push_back(event);
  }
  const Speech warnings = tell_warnings(turn.voice, turn.news, true);
  const Speech wounds = tell_events(turn, suffered, true);
  const Speech newcomers = tell_newcomers(turn);
  const bool first_sight = turn.before.monsters.empty() || turn.new_scene();
  const bool room_for_names = first_sight && warnings.lines.empty() && wounds.lines.empty() &&
                              milliseconds_of(newcomers) < 3 * gist_milliseconds / 4;
  add(Import::vital, warnings);
  add(first_sight ? Import::high : Import::middling,
      room_for_names ? newcomers : count_newcomers(turn));
  if (turn.arrived != nullptr)
    add(Import::vital, {{turn.voice.say("turn.arrived", {{"floor", turn.arrived->depth}})}});
  add(Import::middling, tell_trip(turn.voice, turn.trip, turn.entered));
  if (turn.new_scene()) add(Import::high, {{tell_heading(turn.voice, turn.entered)}});
  add(Import::high, tell_events(turn, done, true));
  add(Import::vital, wounds);
  add(Import::middling, tell_movements(turn));
  add(Import::low, tell_events(turn, others, true));
  add(Import::low, tell_sounds(turn.voice, turn.news.sounds, "sound.heard"));
  add(Import::high, closing);
  return parts;
}

}  // namespace

bool is_too_much(const Turn& turn, const Speech& whole, bool by_direction) {
  std::set<CreatureId> met;
  for (const auto& [id, monster] : turn.before.monsters) met.insert(id);
  for (const Appearance& seen : turn.news.appearances) met.insert(seen.monster.id);
  return met.size() >= (by_direction ? greater_crowd : smallest_crowd) &&
         turn.voice.settings.verbosity() != Verbosity::full &&
         milliseconds_of(whole) > gist_milliseconds;
}

Speech tell_gist(const Turn& turn, const Speech& closing) {
  const std::string more = turn.voice.say("turn.more");
  std::vector<Part> parts = parts_of(turn, closing);
  int left = gist_milliseconds - milliseconds_to_say(more);
  for (const Import import : {Import::vital, Import::high, Import::middling, Import::low}) {
    for (Part& part : parts) {
      const int length = milliseconds_to_say(part.line);
      if (part.import != import || (length > left && import != Import::vital)) continue;
      part.told = true;
      left -= length;
    }
  }
  Speech gist;
  for (const Part& part : parts) {
    if (part.told) gist.add(part.line);
  }
  if (gist.lines.size() < parts.size() && left >= 0) gist.add(more);
  return gist;
}

}  // namespace earshot
