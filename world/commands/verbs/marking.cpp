// What the player writes on the remembered map.

#include "world/commands/nouns/nouns.hpp"
#include "world/senses/ways.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

std::string place_name(const Request& request, const NounPhrase& words) {
  // `go` would read such a name as another place.
  if (words.direction() || words.has(Term::stairs) ||
      (words.first(1).is(Term::room) && words.after(1).number()) || words.quoted().size() < 3)
    request.refuse("name.taken");
  return words.quoted();
}

void name_this_room(Request& request) {
  NounPhrase words = request.nouns();
  for (const Term opener : {Term::this_, Term::room}) {
    if (words.first(1).is(opener)) words = words.after(1);
  }
  const KnownRoom* room = request.view.room();
  if (const auto number = words.size() > 1 ? words.tokens[0].number : std::nullopt) {
    room = &pick_room(request, request.view.floor(), *number);
    words = words.after(1);
  }
  if (words.empty()) request.prompt(Interruption::Prompt::noun, "name.usage");
  if (room == nullptr) request.refuse("name.no_room");
  request.controls.name_room(room->id, words.is(Term::nothing) ? "" : place_name(request, words));
  request.say("name.done", {{"room", request.voice.room(*room)}});
}

void keep_note(Request& request, std::string text) {
  std::vector<Note>& notes = request.journal.notes;
  if (count_of(notes) >= limit::notes) request.refuse("limit.notes", {{"most", limit::notes}});
  notes.push_back({request.view.place(), std::move(text)});
}

void write_note(Request& request) {
  const std::vector<Note>& notes = request.journal.notes;
  if (request.intent.text.empty()) {
    if (notes.empty()) request.say("note.none");
    for (const Note& note : notes)
      request.say("note.line",
                  {{"place", request.voice.place(note.place)}, {"text", verbatim(note.text)}});
    return;
  }
  keep_note(request, as_sentence(request.intent.text));
  request.say("note.done");
}

/// A mark is a note of its name alone, and moves if it is made again.
void mark_spot(Request& request) {
  const std::string name = request.nouns().empty() ? request.voice.lexicon.word(request.verb())
                                                   : place_name(request, request.nouns());
  const std::string text = as_sentence(name);
  std::erase_if(request.journal.notes, [&](const Note& note) { return note.text == text; });
  keep_note(request, text);
  request.say("mark.done", {{"name", verbatim(name)}});
}

/// "Room 3", "3", "this room", or a room's name.
const KnownRoom& pick_named_room(Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  if (phrase.without({Term::this_, Term::here}).empty()) {
    if (view.room() == nullptr) request.refuse("avoid.no_room");
    return *view.room();
  }
  if (const auto number = phrase.number()) return pick_room(request, view.floor(), *number);
  auto rooms = best_matches(request, phrase, numbered_rooms(view.floor()),
                            [](const KnownRoom* room) { return names_of(*room); });
  if (rooms.empty() || phrase.words.empty()) refuse_unknown(request, "none.avoidable", phrase);
  return *narrow(request, phrase, rooms,
                 [&](const KnownRoom* room) { return request.voice.room(*room); });
}

void avoid_rooms(Request& request) {
  const bool avoided = request.intent.is("avoid");
  const std::vector<const KnownRoom*> rooms = numbered_rooms(request.view.floor());
  const NounPhrase& said = request.nouns();
  const bool clears = avoided ? said.is(Term::nothing) : said.empty() || said.is(Term::all);
  std::vector<const KnownRoom*> chosen = clears ? rooms : std::vector<const KnownRoom*>{};
  for (const NounPhrase& entry : said.entries()) {
    if (!clears && !entry.empty())
      chosen.push_back(&pick_named_room(request, entry.without({Term::room, Term::rooms})));
  }
  for (const KnownRoom* room : chosen) request.controls.avoid_room(room->id, avoided && !clears);
  Messages names;
  for (const KnownRoom* room : rooms) {
    if (room->avoided) names.emplace_back(request.voice.room_number(*room));
  }
  request.say(names.empty() ? "avoid.none" : "avoid.some", {{"list", list_of(names)}});
}

}  // namespace

std::vector<Command> marking_commands() {
  using Takes = Command::Takes;
  constexpr auto free = Command::Cost::free;
  return {
      {"name", free, Takes::text, name_this_room},  {"note", free, Takes::text, write_note},
      {"mark", free, Takes::text, mark_spot},       {"avoid", free, Takes::words, avoid_rooms},
      {"unavoid", free, Takes::words, avoid_rooms},
  };
}

}  // namespace earshot
