#include "world/narration/soundtrack.hpp"

#include "world/senses/ways.hpp"

namespace earshot {
namespace {

bool is_among(const std::vector<Cue>& sounds, const Cue& cue) {
  return std::ranges::any_of(sounds, [&](const Cue& other) {
    return other.sound == cue.sound && other.direction == cue.direction;
  });
}

Cue cue_of_walk(const Turn& turn) {
  const Signal dry = turn.trip.sneaking ? Signal::creep : Signal::steps;
  Cue cue = cue_for(turn.view.terrain(turn.view.here()).liquid ? Signal::wade : dry);
  cue.direction = turn.trip.legs.back().way;
  cue.steps = 1;
  return cue;
}

Cue cue_toward(const View& view, Signal signal, Point cell) {
  Cue cue = cue_for(signal);
  cue.direction = arc(view.here(), cell);
  cue.steps = distance(view.here(), cell);
  return cue;
}

/// The cells of the hero's room that have stairs or a hazard.
std::vector<Point> features_of_room(const View& view) {
  std::vector<Point> cells;
  for (const Point cell : view.room()->bounds.within(Rect::around(view.here(), 2 * sight_range))) {
    const TerrainKind& terrain = view.terrain(cell);
    if (view.room_at(cell) == view.room() &&
        (terrain.stairs != Stairs::none || terrain.is_hazard()))
      cells.push_back(cell);
  }
  return cells;
}

bool has_plain_stairs_down(const View& view, Point cell) {
  if (view.cell(cell).terrain != terrain_id::stairs_down) return false;
  const FloorId beyond = view.beyond({view.floor_id(), cell});
  return beyond != no_floor && !view.goes_by_name(beyond);
}

void add_room_cues(const View& view, Fact& fact) {
  if (fact.is<fact::WaysOn>()) {
    for (const size_t door : ways_on(view, *view.room()).unexplored)
      fact.cues.push_back(cue_toward(view, Signal::way_on, view.room()->doors[door].at));
  } else if (fact.is<fact::Features>()) {
    for (const Point cell : features_of_room(view)) {
      if (has_plain_stairs_down(view, cell))
        fact.cues.push_back(cue_toward(view, Signal::way_down, cell));
    }
  }
}

/// With no stairs found, or something in the way, the words say what to try next.
bool is_all_explored(const Turn& turn) {
  const View& view = turn.view;
  return turn.trip.stop == Stop::explored && !turn.trip.barrier &&
         !known_stairs(view.content(), view.floor(), Stairs::down).empty();
}

/// Its class has a sound of its own, and its name would add nothing that matters.
bool is_told_by_class(const View& view, const Label& thing) {
  const ItemKind& kind = *thing.kind;
  return !view.content().class_of(kind).cue.empty() &&
         (!thing.known || (!kind.usable() && kind.slot == Slot::none));
}

bool is_routine(const Turn& turn, const fact::Happening& happening) {
  const Event& event = *happening.first;
  if (const auto* miss = std::get_if<Miss>(&event)) return miss->attacker.is_hero();
  if (const auto* deed = std::get_if<Deed>(&event))
    return deed->who.is_hero() &&
           (deed->kind == DeedKind::opened || deed->kind == DeedKind::closed ||
            (deed->kind == DeedKind::leveled && !turn.style.tells_the_settled));
  const auto* hit = std::get_if<Hit>(&event);
  const auto* harm = std::get_if<Harm>(&event);
  const bool by_hero =
      (hit != nullptr && hit->attacker.is_hero()) || (harm != nullptr && harm->source.is_hero());
  const auto was_an_enemy = [&](const auto& victim) {
    const auto heard = turn.heard.monsters.find(victim.first);
    return heard != turn.heard.monsters.end() && heard->second.hostile;
  };
  if (!by_hero || !std::ranges::all_of(happening.objects, was_an_enemy)) return false;
  // Among several enemies, it matters which one died, or is about to.
  const size_t left = turn.view.enemies().size();
  return happening.fatal ? left == 0 : !happening.wounds || left <= 1;
}

bool is_routine(const Turn& turn, const Fact& fact) {
  if (const auto* happening = std::get_if<fact::Happening>(&fact.topic))
    return is_routine(turn, *happening);
  if (const auto* calm = std::get_if<fact::Calm>(&fact.topic)) return calm->lurker == nullptr;
  if (const auto* rest = std::get_if<fact::Rest>(&fact.topic)) return !rest->broken;
  const View& view = turn.view;
  if (fact.is<fact::Halt>()) return !turn.style.tells_layout && is_all_explored(turn);
  if (fact.is<fact::WaysOn>())
    return !turn.style.tells_layout && ways_on(view, *view.room()).unentered.empty();
  if (fact.is<fact::Features>())
    return !turn.style.tells_layout && view.knowledge().clouds.empty() &&
           features_of_room(view).size() == 1;
  return fact.is<fact::Walk>() && turn.trip.manner == Trip::Manner::step &&
         turn.trip.stop == Stop::none;
}

}  // namespace

void add_scene_cues(const Turn& turn, Facts& facts) {
  for (Fact& fact : facts) {
    const auto* rest = std::get_if<fact::Rest>(&fact.topic);
    if (rest != nullptr && !rest->broken) fact.cues.push_back(cue_for(Signal::rest));
    add_room_cues(turn.view, fact);
    if (const auto* blows = std::get_if<fact::Happening>(&fact.topic);
        blows != nullptr && blows->wounds) {
      const Signal state =
          blows->wounds == Wounds::grave ? Signal::nearly_dead : Signal::badly_hurt;
      fact.cues.push_back(cue_at(turn.view, *victim_of(*blows->first), cue_for(state)));
    }
    if (fact.is<fact::Halt>() && is_all_explored(turn))
      fact.cues.push_back(cue_for(Signal::explored));
    if (fact.is<fact::Calm>()) fact.cues.push_back(cue_for(Signal::calm));
    if (fact.is<fact::Finds>()) fact.cues.push_back(cue_for(Signal::found));
    if (fact.is<fact::Walk>()) fact.cues.push_back(cue_of_walk(turn));
    if (fact.is<fact::Engulfed>()) fact.cues.push_back(cue_for(Signal::warning));
    if (fact.is<fact::Peril>()) fact.cues.insert(fact.cues.begin(), cue_for(Signal::peril));
  }
  // The steps into a fight would only put off its sounds.
  if (!turn.trip.legs.empty() && !turn.violent && !turn.arrived)
    facts.push_back({.when = {When::Part::act}, .cues = {cue_of_walk(turn)}});
}

std::vector<Cue> choose_sounds(const Content& content, const std::vector<Cue>& cues, size_t room) {
  std::vector<Cue> sounds;
  for (const Cue& cue : cues) {
    if (content.sounds.find(cue.sound) != nullptr && !is_among(sounds, cue)) sounds.push_back(cue);
  }
  for (size_t index = sounds.size(); index > 0 && sounds.size() > room; --index) {
    if (!sounds[index - 1].grave)
      sounds.erase(sounds.begin() + static_cast<std::ptrdiff_t>(index) - 1);
  }
  // A crowd's voices and blows may be many, but a warning is the last thing that happens.
  if (sounds.size() > most_sounds)
    sounds.erase(sounds.begin() + (most_sounds / 2), sounds.end() - (most_sounds / 2));
  return sounds;
}

bool leave_to_sounds(const std::vector<Cue>& sounds, const Turn& turn, Fact& fact) {
  if (fact.cues.empty() ||
      !std::ranges::all_of(fact.cues, [&](const Cue& cue) { return is_among(sounds, cue); }))
    return false;
  auto* taken = std::get_if<fact::Happening>(&fact.topic);
  const bool has_fewer =
      taken != nullptr && taken->bundled && std::erase_if(taken->things, [&](const Label& thing) {
                                              return is_told_by_class(turn.view, thing);
                                            }) > 0;
  const bool is_gone = has_fewer ? taken->things.empty() : is_routine(turn, fact);
  if (is_gone) fact.topic = fact::Unsaid{};
  return has_fewer || is_gone;
}

std::string ambience_of(const View& view) {
  if (view.ending()) return {};
  const KnownRoom* room = view.room();
  const bool has_own = room != nullptr && room->kind != nullptr && !room->kind->ambience.empty();
  return has_own ? room->kind->ambience : view.floor_kind().ambience;
}

}  // namespace earshot
