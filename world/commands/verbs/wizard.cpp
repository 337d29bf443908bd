// Commands for authors.

#include <fmt/core.h>

#include "world/commands/nouns/nouns.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

void spawn_by_name(Request& request) {
  const Content& content = request.view.content();
  Strings names = content.monsters.names();
  append(names, content.items.names());
  append(names, content.terrains.names());
  const NounPhrase& phrase = request.nouns();
  if (phrase.words.empty()) request.prompt_for_thing();
  const std::string name = pick_name(request, phrase, names, "none.defined");
  if (!request.wizardry->spawn(name, std::min(phrase.count.value_or(1), 200),
                               request.view.facing()))
    request.refuse("wizard.no_room");
  request.say("wizard.spawned", {{"name", name}});
}

void reveal_floor(Request& request) { request.wizardry->reveal(); }

void jump_to_room(Request& request, const NounPhrase& words) {
  const Content& content = request.view.content();
  // A room that no floor describes is looked for on this one.
  using Spot = std::pair<const RoomKind*, const FloorKind*>;
  std::vector<Spot> spots;
  for (const FloorKind& floor : content.floors.all()) {
    const auto place = &floor == &request.view.floor_kind() ? spots.begin() : spots.end();
    std::vector<Spot> own;
    own.reserve(floor.rooms.size());
    for (const RoomKind& room : floor.rooms) own.emplace_back(&room, &floor);
    spots.insert(place, own.begin(), own.end());
  }
  for (const RoomKind& room : content.rooms.all())
    spots.emplace_back(&room, &request.view.floor_kind());
  const auto name = [](const Spot& spot) { return Noun::of(spot.first->spoken()); };
  spots = best_matches(request, words, spots, name);
  if (spots.empty()) refuse_unknown(request, "none.known", words);
  const auto [room, floor] =
      narrow(request, {}, spots, [&](const Spot& spot) { return name(spot).bare(); });
  if (floor != &request.view.floor_kind()) request.wizardry->jump(*floor);
  if (!request.wizardry->jump(*room)) request.refuse("wizard.no_such_room");
}

void list_flags(Request& request) {
  const Story& story = request.wizardry->story();
  Messages flags;
  for (size_t index = 0; index < story.memory.keys.size(); ++index) {
    if (story.memory.values[index] == Value::of(true))
      flags.push_back(verbatim(story.memory.keys[index].text));
  }
  request.say(flags.empty() ? "wizard.no_flags" : "wizard.flags",
              {{"list", list_of(flags, Joint::commas)}});
  for (const Quest& quest : story.quests)
    request.say(quest.done ? "wizard.quest_done" : "wizard.quest_open",
                {{"name", verbatim(quest.name)}});
}

void list_timers(Request& request) {
  for (const Timer& timer : request.wizardry->story().timers)
    request.say("wizard.timer", {{"name", verbatim(timer.name)},
                                 {"owner", timer.owner.name},
                                 {"turns", timer.turn - request.view.turn()}});
  if (request.out.lines.empty()) request.say("wizard.no_timers");
}

/// In the words of Lua, which is what an author wrote.
Message spell_value(const Voice& voice, const Value& value, bool is_inner) {
  if (value.is(Value::Kind::boolean)) return fmt::format("{}", value.truthy());
  if (value.is(Value::Kind::text)) return printable(value.text);
  if (!value.is(Value::Kind::table)) return fmt::format("{}", value.real());
  Messages entries;
  for (size_t index = 0; index < value.keys.size(); ++index)
    entries.push_back(
        voice.say("wizard.entry", {{"key", spell_value(voice, value.keys[index], true)},
                                   {"value", spell_value(voice, value.values[index], true)}}));
  const Message list = list_of(entries, is_inner ? Joint::all : Joint::commas);
  return is_inner
             ? voice.say(entries.empty() ? "wizard.empty_table" : "wizard.table", {{"list", list}})
             : list;
}

void list_memory(Request& request) {
  for (const auto& [owner, memory] : request.wizardry->memories())
    request.say("wizard.memory",
                {{"owner", owner}, {"list", spell_value(request.voice, memory, false)}});
  if (request.out.lines.empty()) request.say("wizard.no_memory");
}

void jump_to_floor(Request& request) {
  const NounPhrase words = request.meaningful();
  for (const FloorKind& floor : request.view.content().floors.all()) {
    if (fit(request, words, {Noun::of(floor.spoken())}) == Match::Grade::exact)
      return request.wizardry->jump(floor);
  }
  if (!words.words.empty() && !words.number()) return jump_to_room(request, words);
  if (!request.wizardry->jump(request.lone_number().value_or(0)))
    request.refuse("wizard.floors", {{"floors", request.wizardry->deepest_floor()}});
}

}  // namespace

CommandGroup wizard_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  constexpr auto turn = Command::Cost::turn;
  return {"wizard",
          {
              {"reload", question, Takes::nothing,
               [](Request& request) { request.handoff.kind = Handoff::Kind::reload; }},
              {"check", question, Takes::nothing,
               [](Request& request) { request.handoff.kind = Handoff::Kind::check; }},
              {"record", question, Takes::words,
               [](Request& request) {
                 request.handoff = {.kind = Handoff::Kind::record,
                                    .text = request.nouns().quoted()};
               }},
              minor_command("flags", question, Takes::nothing, list_flags),
              minor_command("timers", question, Takes::nothing, list_timers),
              minor_command("memory", question, Takes::nothing, list_memory),
              {"spawn", turn, Takes::words, spawn_by_name},
              {"reveal", turn, Takes::nothing, reveal_floor},
              {"jump", turn, Takes::words, jump_to_floor},
          }};
}

}  // namespace earshot
