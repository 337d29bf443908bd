// What the player writes on the remembered map.

#include "world/commands/nouns/nouns.hpp"
#include "world/senses/ways.hpp"
#include "world/text/speech.hpp"

namespace earshot {
namespace {

void name_this_room(Request& request) {
  Strings words = request.words;
  if (!words.empty() && words.front() == word::this_) words.erase(words.begin());
  if (!words.empty() && words.front() == word::room) words.erase(words.begin());
  const KnownRoom* room = request.view.room();
  if (const auto number = words.size() > 1 ? parse_number(words.front()) : std::nullopt) {
    room = &pick_room(request, request.view.floor(), *number);
    words.erase(words.begin());
  }
  if (words.empty()) request.prompt(Interruption::Prompt::noun, "name.usage");
  if (room == nullptr) request.refuse("name.no_room");
  // `go` reads such a name as a direction or a door.
  if (parse_direction(words, Direction::north) || join(words, "").size() < 3)
    request.refuse("name.taken");
  request.controls.name_room(room->id, words == Strings{word::nothing} ? "" : echo(words));
  request.say("name.done", {{"room", request.voice.room(*room)}});
}

void write_note(Request& request) {
  std::vector<Note>& notes = request.journal.notes;
  if (request.text.empty()) {
    if (notes.empty()) request.say("note.none");
    for (const Note& note : notes)
      request.say("note.line", {{"place", request.voice.place(note.place)}, {"text", note.text}});
    return;
  }
  if (count_of(notes) >= limit::notes) request.refuse("limit.notes", {{"most", limit::notes}});
  notes.push_back({request.view.place(), as_sentence(request.text)});
  request.say("note.done");
}

/// A mark is a note of its name alone, and moves if it is made again.
void mark_spot(Request& request) {
  const std::string name = request.words.empty() ? word::mark : echo(request.words);
  if (parse_direction(split_words(name), Direction::north) || name.size() < 3)
    request.refuse("name.taken");
  std::vector<Note>& notes = request.journal.notes;
  const std::string text = as_sentence(name);
  std::erase_if(notes, [&](const Note& note) { return note.text == text; });
  if (count_of(notes) >= limit::notes) request.refuse("limit.notes", {{"most", limit::notes}});
  notes.push_back({request.view.place(), text});
  request.say("mark.done", {{"name", name}});
}

/// "Room 3", "3", "this room", or a room's name.
const KnownRoom& pick_named_room(Request& request, Strings words) {
  const View& view = request.view;
  std::erase(words, word::room);
  if (words.empty() || words == Strings{word::this_} || words == Strings{word::here}) {
    if (view.room() == nullptr) request.refuse("avoid.no_room");
    return *view.room();
  }
  if (const auto number = words.size() == 1 ? parse_number(words[0]) : std::nullopt)
    return pick_room(request, view.floor(), *number);
  NounPhrase phrase(words);
  auto rooms = best_matches(phrase, numbered_rooms(view.floor()), [](const KnownRoom* room) {
    return std::vector{Noun::of(room->label),
                       Noun::of(room->kind != nullptr ? room->kind->spoken() : room->label)};
  });
  if (rooms.empty() || phrase.words.empty()) refuse_unknown(request, "none.avoidable", phrase, {});
  narrow(request, phrase, rooms,
         [&](const KnownRoom* room) { return request.voice.room(*room).text; });
  return *rooms.front();
}

void avoid_rooms(Request& request, bool avoided) {
  const std::vector<const KnownRoom*> rooms = numbered_rooms(request.view.floor());
  const bool clears = avoided ? request.words == Strings{word::nothing}
                              : request.words.empty() || request.words == Strings{word::all};
  std::vector<const KnownRoom*> chosen = clears ? rooms : std::vector<const KnownRoom*>{};
  for (const Strings& entry : parse_list(request.words).wanted) {
    if (!clears && !entry.empty()) chosen.push_back(&pick_named_room(request, entry));
  }
  for (const KnownRoom* room : chosen) request.controls.avoid_room(room->id, avoided && !clears);
  std::vector<Words> names;
  for (const KnownRoom* room : rooms) {
    if (room->avoided)
      names.emplace_back(request.voice.say("room.number", {{"number", room->number}}));
  }
  request.say(names.empty() ? "avoid.none" : "avoid.some", {{"list", list_of(names)}});
}

}  // namespace

std::vector<Command> marking_commands() {
  using Takes = Command::Takes;
  constexpr auto free = Command::Cost::free;
  return {
      {"name", free, Takes::text, name_this_room},
      {"note", free, Takes::text, write_note},
      newcomer({"mark", free, Takes::text, mark_spot}),
      newcomer({"avoid", free, Takes::list, [](Request& request) { avoid_rooms(request, true); }}),
      newcomer(
          {"unavoid", free, Takes::list, [](Request& request) { avoid_rooms(request, false); }}),
  };
}

}  // namespace earshot
