// Questions about what is elsewhere, and marking places.

#include <set>

#include "world/commands/nouns.hpp"
#include "world/language/appraisal.hpp"
#include "world/language/route.hpp"
#include "world/language/trip.hpp"
#include "world/language/whereabouts.hpp"
#include "world/senses/ways.hpp"
#include "world/text/speech.hpp"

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
    const std::string where = voice_.place(place).text;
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
  using Line = std::pair<std::string, Tally>;
  const Voice& voice_;
  std::vector<Line> lines_;
  bool cut_short_ = false;
};

void find_on_floor(const Request& request, const NounPhrase& phrase, int depth,
                   Findings& findings) {
  const View& view = request.view;
  const KnownFloor& floor = view.knowledge().floors.at(depth);
  const auto fits = [&](const std::vector<Noun>& names) {
    return match_words(phrase.words, names).grade != Match::Grade::none;
  };
  for (const KnownThing& thing : floor.things) {
    const Label label = view.label(thing);
    if (fits(names_of(request.voice, label)))
      findings.add({depth, thing.at}, request.voice.noun(label), thing.count);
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
    if (!terrain.is_door() && !terrain.trap) stretches.emplace(known.terrain, known.room);
    findings.add({depth, cell}, Noun::of(terrain), 1);
  }
}

void find_anywhere(Request& request) {
  const View& view = request.view;
  NounPhrase phrase(request.words);
  if (phrase.words.empty() && !phrase.all) request.refuse("need.thing", {{"verb", word::find}});
  Findings findings(request.voice);
  find_on_floor(request, phrase, view.depth(), findings);
  for (const auto& known : view.knowledge().floors) {
    if (known.first != view.depth()) find_on_floor(request, phrase, known.first, findings);
  }
  const bool wants_stairs =
      contains(phrase.words, word::stairs) && !contains(phrase.words, word::up);
  if (wants_stairs && known_stairs(view.content(), view.floor(), Stairs::down).empty())
    request.say("find.no_stairs");
  request.out.add(findings.speech());
  if (phrase.words.empty() && !request.out.lines.empty()) return;
  const auto fits = [&](const std::string& name) {
    return !phrase.words.empty() &&
           match_words(phrase.words, {Noun::of(name)}).grade != Match::Grade::none;
  };
  for (const auto& [depth, floor] : view.knowledge().floors) {
    for (const KnownRoom* room : numbered_rooms(floor)) {
      if (fits(room->label) || (room->kind != nullptr && fits(room->kind->spoken())))
        request.say("find.room", {{"room", request.voice.room(*room)}, {"floor", depth}});
    }
    for (const Sighting& monster : floor.monsters) {
      if (fits(monster.kind->spoken()))
        request.say(monster.in_view ? "find.line" : "find.monster",
                    {{"list", Noun::of(*monster.kind).counted()},
                     {"place", request.voice.place({depth, monster.at})}});
    }
  }
  for (const Note& note : request.run.journal.notes) {
    if (fits(join(parse_words(note.text), " ")))
      request.say("note.line", {{"place", request.voice.place(note.place)}, {"text", note.text}});
  }
  if (!request.out.lines.empty()) return;
  const auto carried = match_carried(request, phrase);
  if (carried.empty() || phrase.words.empty()) refuse_unknown(request, "none.found", phrase, {});
  request.out.add(request.voice.say_list("pack.carry", {}, name_items(request.voice, carried)));
}

void tell_floor_summary(Request& request) {
  const int depth = request.words.empty()
                        ? request.view.depth()
                        : parse_number(request.words.back()).value_or(request.view.depth());
  if (!request.view.knowledge().floors.contains(depth))
    request.refuse("none.floor", {{"floor", depth}});
  request.out.add(tell_floor(request.voice, depth, contains(request.words, word::all)));
}

void tell_way_there(Request& request) {
  const View& view = request.view;
  const auto door = pick_door(request, request.words);
  Destination destination =
      door ? Destination{view.depth(),
                         [at = door->doorway().at](Point cell) { return cell == at; },
                         {}}
           : pick_destination(request, request.words);
  const int depth = destination.depth;
  if (depth != view.depth())
    destination = stairs_destination(request, depth > view.depth() ? Stairs::down : Stairs::up);
  const auto path = route_to_nearest(view, destination.reached);
  if (!path) {
    request.say("stop.out_of_reach");
    return request.out.extend(tell_barrier(request.voice, barrier_to(view, destination.reached)));
  }
  if (path->empty() && depth == view.depth()) request.refuse("go.already");
  if (!path->empty()) request.out.add(tell_route(request.voice, *path));
  if (depth != view.depth())
    request.out.extend(request.voice.say("route.stairs", {{"floor", depth}}));
}

void name_this_room(Request& request) {
  Strings words = request.words;
  if (!words.empty() && words.front() == word::this_) words.erase(words.begin());
  if (!words.empty() && words.front() == word::room) words.erase(words.begin());
  const KnownRoom* room = request.view.room();
  if (const auto number = words.size() > 1 ? parse_number(words.front()) : std::nullopt) {
    const auto rooms = numbered_rooms(request.view.floor());
    if (*number < 1 || *number > count_of(rooms))
      request.refuse("none.room", {{"number", *number}});
    room = rooms[static_cast<size_t>(*number) - 1];
    words.erase(words.begin());
  }
  if (words.empty()) request.refuse("name.usage");
  if (room == nullptr) request.refuse("name.no_room");
  // `go` reads such a name as a direction or a door.
  if (parse_direction(words, Direction::north) || join(words, "").size() < 3)
    request.refuse("name.taken");
  request.run.knowledge.floors.at(request.view.depth()).rooms.at(room->id).label =
      words == Strings{word::nothing} ? "" : echo(words);
  request.say("name.done", {{"room", request.voice.room(*room)}});
}

void write_note(Request& request) {
  std::vector<Note>& notes = request.run.journal.notes;
  if (request.text.empty()) {
    if (notes.empty()) request.say("note.none");
    for (const Note& note : notes)
      request.say("note.line", {{"place", request.voice.place(note.place)}, {"text", note.text}});
    return;
  }
  if (count_of(notes) >= limit::notes) request.refuse("limit.notes", {{"most", limit::notes}});
  notes.push_back({{request.view.depth(), request.view.here()}, as_sentence(request.text)});
  request.say("note.done");
}

/// A mark is a note of its name alone, and moves if it is made again.
void mark_spot(Request& request) {
  const std::string name = request.words.empty() ? word::mark : echo(request.words);
  if (parse_direction(split_words(name), Direction::north) || name.size() < 3)
    request.refuse("name.taken");
  std::vector<Note>& notes = request.run.journal.notes;
  const std::string text = as_sentence(name);
  std::erase_if(notes, [&](const Note& note) { return note.text == text; });
  if (count_of(notes) >= limit::notes) request.refuse("limit.notes", {{"most", limit::notes}});
  notes.push_back({{request.view.depth(), request.view.here()}, text});
  request.say("mark.done", {{"name", name}});
}

}  // namespace

CommandGroup finding_commands() {
  constexpr auto question = Command::Cost::question;
  return {"finding",
          {
              {"floor", question, tell_floor_summary},
              {"find", question, find_anywhere},
              {"route", question, tell_way_there},
              {"name", Command::Cost::free, name_this_room},
              {"note", Command::Cost::free, write_note},
              newcomer({"mark", Command::Cost::free, mark_spot}),
          }};
}

}  // namespace earshot
