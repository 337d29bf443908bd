// What players of stories type. Most have only a default, for a pack to do better than.

#include "world/commands/verbs/story.hpp"

#include "world/commands/nouns/handy.hpp"
#include "world/commands/verbs/containers.hpp"
#include "world/commands/verbs/moving.hpp"
#include "world/commands/verbs/starting.hpp"
#include "world/telling/appraisal.hpp"
#include "world/telling/endings.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

void smell_thing(Request& request) {
  if (request.meaningful().empty()) return request.say("sense.smell_here");
  request.say("sense.smell", {{"thing", pick_anything(request, request.meaningful()).the()}});
}

/// For touch, push and pull.
void handle_idly(Request& request) {
  const Handy handled = pick_anything(
      request, request.intent.object.empty() ? request.nouns() : request.intent.object);
  request.out.add(request.voice.say("sense.",
                                    handled.is_a_creature() ? "hands_off" : request.intent.verb.id,
                                    {{"thing", handled.the()}}));
  if (handled.role != nullptr &&
      (handled.is_a_creature() || request.view.label(handled.thing).known))
    request.out.extend(tell_verbs(request.voice, *handled.role));
}

void give_hint(Request& request) {
  const std::vector<Quest>& quests = request.view.quests();
  const bool has_quest =
      std::ranges::any_of(quests, [](const Quest& quest) { return !quest.done; });
  request.out.add(request.view.goal());
  if (has_quest) request.out.extend(request.voice.say("hint.journal"));
  request.out.extend(request.voice.say("hint.actions"));
}

void tell_score(Request& request) {
  const Message points = tell_points(request.voice);
  request.out.add(points.empty() ? tell_status(request.voice) : points);
}

}  // namespace

void search_thing(Request& request, const NounPhrase& phrase) {
  const Handy searched = pick_anything(request, phrase);
  if (searched.is_a_creature()) return request.say("sense.hands_off", {{"thing", searched.the()}});
  if (searched.thing.kind == nullptr || !searched.thing.kind->holds_things())
    return request.say("sense.search");
  request.out.add(tell_inside(request.voice, searched.thing));
}

CommandGroup story_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {"stories",
          {
              minor_command("smell", question, Takes::words, smell_thing),
              minor_command("touch", question, Takes::words, handle_idly),
              minor_command("push", question, Takes::words, handle_idly),
              minor_command("pull", question, Takes::words, handle_idly),
              minor_command("out", Command::Cost::turn, Takes::nothing, go_out),
              minor_command("hint", question, Takes::nothing, give_hint),
              minor_command("score", question, Takes::nothing, tell_score),
              minor_command("about", question, Takes::nothing, tell_about),
              minor_command("oops", question, Takes::words,
                            [](Request& request) { request.say("oops.how"); }),
          }};
}

}  // namespace earshot
