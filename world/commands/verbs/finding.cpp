// Questions about what is elsewhere.

#include <set>

#include "world/commands/nouns/nouns.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/appraisal.hpp"
#include "world/telling/route.hpp"
#include "world/telling/trip.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

/// One line for each place, with all that matched there.
class Findings {
 public:
  explicit Findings(const Voice& voice) : voice_(voice) {}

  void add(Place place, const Noun& noun, int count) {
    Work& work = voice_.view.work();
    cut_short_ = cut_short_ || (lines_.size() > most_told && work.exhausted());
    if (cut_short_) return;
    work.spend(lines_.size(), Work::record_scanned);
    const Message where = voice_.place(place);
    auto line = std::ranges::find(lines_, where, &Line::first);
    (line == lines_.end() ? lines_.emplace_back(where, Tally{}) : *line).second.add(noun, count);
  }

  Speech speech() const {
    Speech told;
    for (const auto& [where, tally] : lines_) {
      if (told.lines.size() < most_told)
        told.add(voice_.say("find.line", {{"list", list_of(tally.entries())}, {"place", where}}));
    }
    if (lines_.size() > most_told)
      told.add(voice_.say(cut_short_ ? "find.many_more" : "find.more",
                          {{"count", count_of(lines_) - count_of(told.lines)}}));
    return told;
  }

 private:
  static constexpr size_t most_told = 8;
  using Line = std::pair<Message, Tally>;
  const Voice& voice_;
  std::vector<Line> lines_;
  bool cut_short_ = false;
};

void find_on_floor(const Request& request, const NounPhrase& phrase, FloorId id,
                   Findings& findings) {
  const View& view = request.view;
  const KnownFloor& floor = view.knowledge().floors.at(id);
  const auto fits = [&](const std::vector<Noun>& names) {
    return fit(request, phrase, names) != Match::Grade::none;
  };
  for (const KnownThing& thing : floor.things) {
    const Label label = view.label(thing);
    if (fits(names_of(request.voice, label)))
      findings.add({id, thing.at}, request.voice.noun(label), thing.count);
  }
  if (phrase.words.empty()) return;
  std::vector<bool> wanted;
  for (const TerrainKind& terrain : view.content().terrains.all())
    wanted.push_back(!terrain.scenery && fits({Noun::of(terrain)}));
  std::set<std::pair<TerrainId, RoomId>> stretches;
  for (const Point cell : floor.bounds) {
    const KnownCell known = floor.cells.at(cell);
    if (!wanted[known.terrain] || stretches.contains({known.terrain, known.room})) continue;
    const TerrainKind& terrain = view.content().terrains[known.terrain];
    const FloorId beyond = view.beyond({id, cell});
    Noun noun = Noun::of(terrain);
    if (beyond != no_floor && view.goes_by_name(beyond)) {
      noun.modifiers.push_back(request.voice.say(
          "find.way", {{"what", {}}, {"floor", request.voice.floor_name(beyond)}}));
    } else if (!terrain.is_door() && !terrain.trap) {
      stretches.emplace(known.terrain, known.room);
    }
    findings.add({id, cell}, noun, 1);
  }
}

void find_anywhere(Request& request) {
  const View& view = request.view;
  const NounPhrase& what = request.intent.object;
  const FloorId only = what.empty() ? no_floor : match_floor(request, request.intent.target());
  const NounPhrase& phrase = only != no_floor ? what : request.nouns();
  if (phrase.words.empty() && !phrase.all) request.prompt_for_thing();
  Findings findings(request.voice);
  // Every floor has stairs, so those of the others are told only if asked for.
  const bool is_local = phrase.has(Term::stairs) && !phrase.all;
  const auto is_searched = [&](FloorId id) {
    return only != no_floor ? id == only : !is_local || id == view.floor_id();
  };
  if (is_searched(view.floor_id())) find_on_floor(request, phrase, view.floor_id(), findings);
  for (const auto& known : view.knowledge().floors) {
    if (known.first != view.floor_id() && is_searched(known.first))
      find_on_floor(request, phrase, known.first, findings);
  }
  const bool wants_stairs = phrase.has(Term::stairs) && !phrase.has(Term::up);
  if (wants_stairs && known_stairs(view.content(), view.floor(), Stairs::down).empty())
    request.say("find.no_stairs");
  request.out.add(findings.speech());
  if (phrase.words.empty() && request.out.lines.empty()) request.say("find.nothing");
  if (phrase.words.empty()) return;
  const auto fits = [&](const Message& name) {
    return fit(request, phrase, {Noun::of(name)}) != Match::Grade::none;
  };
  for (const auto& [id, floor] : view.knowledge().floors) {
    for (const auto& [cell, beyond] : ways_off(view, id)) {
      if (view.goes_by_name(beyond) && fits(view.kind_of(beyond).spoken()))
        request.out.add(tell_way_off(request.voice, {id, cell}));
    }
    for (const KnownRoom* room : numbered_rooms(floor)) {
      if (fit(request, phrase, names_of(*room)) != Match::Grade::none)
        request.say("find.room",
                    {{"room", request.voice.room(*room)}, {"floor", request.voice.floor(id)}});
    }
    for (const Sighting& monster : floor.monsters) {
      if (fits(monster.kind->spoken()))
        request.say(monster.in_view ? "find.line" : "find.monster",
                    {{"list", Noun::of(*monster.kind).counted()},
                     {"place", request.voice.place({id, monster.at})}});
    }
  }
  for (const Note& note : request.journal.notes) {
    if (fits(verbatim(note.text)))
      request.say("note.line",
                  {{"place", request.voice.place(note.place)}, {"text", verbatim(note.text)}});
  }
  if (!request.out.lines.empty()) return;
  const auto carried = match_carried(request, phrase);
  if (carried.empty()) refuse_unknown(request, "none.found", phrase);
  request.out.add(request.voice.say_list("pack.carry", {}, name_items(request.voice, carried)));
}

void tell_floor_summary(Request& request) {
  FloorId id = match_floor(request, request.meaningful());
  if (id == no_floor) {
    const auto number = request.lone_number();
    id = number ? pick_floor(request, *number) : request.view.floor_id();
  }
  if (!request.view.knowledge().floors.contains(id))
    request.refuse("none.floor", {{"floor", request.voice.floor(id)}});
  request.out.add(tell_floor(request.voice, id, request.nouns().all));
}

void tell_way_there(Request& request) {
  const View& view = request.view;
  const auto door = pick_door(request, request.nouns());
  Destination destination =
      door ? Destination{view.floor_id(),
                         [at = door->doorway().at](Point cell) { return cell == at; },
                         {}}
           : pick_destination(request, request.nouns());
  const FloorId goal = destination.floor;
  if (goal != view.floor_id()) destination = stairs_destination(request, stairs_toward(view, goal));
  const auto path = route_to_nearest(view, destination.reached);
  if (!path) {
    request.say("stop.out_of_reach");
    return request.out.extend(tell_barrier(request.voice, barrier_to(view, destination.reached)));
  }
  if (path->empty() && goal == view.floor_id()) request.refuse("go.already");
  if (!path->empty()) request.out.add(tell_route(request.voice, *path));
  if (goal == view.floor_id()) return;
  const TerrainKind& way = view.terrain(path->empty() ? view.here() : path->back());
  request.out.extend(request.voice.say(
      way.stairs == Stairs::through ? "route.portal" : "route.stairs",
      {{"floor", request.voice.floor(goal)}, {"what", Noun::of(way).definite()}}));
}

}  // namespace

CommandGroup finding_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  CommandGroup group{"finding",
                     {
                         {"floor", question, Takes::words, tell_floor_summary},
                         {"find", question, Takes::words, find_anywhere},
                         {"route", question, Takes::words, tell_way_there},
                     }};
  append(group.commands, marking_commands());
  return group;
}

}  // namespace earshot
