#include "world/session/performing.hpp"

#include "world/commands/dispatch.hpp"
#include "world/commands/verbs/exploring.hpp"
#include "world/narration/gathering.hpp"
#include "world/narration/soundtrack.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/session/budget.hpp"
#include "world/session/lifecycle.hpp"
#include "world/session/reckoning.hpp"
#include "world/session/second_thoughts.hpp"
#include "world/session/shelves.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/narrator.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

constexpr size_t most_failed_hooks = 8;
constexpr int most_scripts_in_a_row = 3;

/// What can be done while the saved game cannot be loaded.
constexpr auto needing_no_dungeon = words_of(
    "new", "resume", "quit", "switch", "help", "set", "scores", "alias", "unalias", "repeat",
    "reload", "check", "actions", "password", "daily", "summary", "games", "play");

/// What any command may cost in going over all that is known, and then in saving what it changed.
void count_overhead(const Run& run, bool stored, bool grids_changed) {
  Work& work = run.world.work;
  work.spend(1, Work::look);
  if (!run.is_open()) return;
  for (const auto& [id, known] : run.knowledge.floors) {
    work.spend(known.bounds.area(), Work::cell_scanned);
    work.spend(known.things.size() + known.monsters.size() + known.rooms.size(), Work::action);
  }
  for (const Note& note : run.journal.notes) work.spend(note.text.size(), Work::cell_surveyed);
  const Floor& floor = run.world.floor();
  if (stored) work.spend(floor.monsters.size() + floor.things.size(), Work::action);
  if (grids_changed) work.spend(floor.map.terrain.bounds().area(), Work::cell_surveyed);
}

/// Changes whenever a grid of the present floor does.
int grid_revision(const Run& run) {
  return run.is_open()
             ? run.world.floor().map.revision + run.knowledge.floors.at(run.world.floor_id).revision
             : 0;
}

/// Once, at the first quiet moment on the second floor, to a player who has not chosen already.
void offer_brief(Session& session) {
  const View seen = session.view();
  if (seen.depth() != 2 || seen.is_story() || session.profile.was_offered_brief ||
      session.profile.in_tutorial || seen.ending() || seen.in_danger() ||
      seen.knowledge().floors.size() < 2)
    return;
  session.profile.was_offered_brief = true;
  if (!session.profile.settings.chosen.contains("verbosity")) session.say("opening.brief");
}

/// Once, at the first warning outside a crowd that has all three answers. A warning itself tells
/// only the steps.
void mention_bracing(Session& session) {
  const View seen = session.view();
  constexpr size_t most_enemies = 3;
  if (session.profile.was_told_of_bracing || session.profile.in_tutorial ||
      seen.calling() == nullptr || seen.ending() || seen.enemies().size() > most_enemies)
    return;
  for (const Sighting* enemy : seen.enemies()) {
    if (!contains(enemy->threatened, seen.here()) ||
        !can_brace_for(seen.traits(), *enemy->readied) ||
        enemy->readied->stopped_by == Stopper::nothing)
      continue;
    session.profile.was_told_of_bracing = true;
    return session.say("opening.brace");
  }
}

/// Keeps the end of a long turn, where it tells of danger.
void note_in_history(Session& session, Messages events) {
  Strings lines = session.language.word(Speech{events});
  if (cut_to(limit::history_entry_bytes, lines)) events = verbatim(lines);
  auto& history = session.run->journal.history;
  history.push_back(list_of(std::move(events), Joint::spaces));
  if (count_of(history) > limit::history) history.pop_front();
}

void finish_turn(Session& session, Request& request, const Heard& before, const Scene& scene,
                 bool is_a_sequel) {
  const View& view = request.view;
  Journal& journal = request.journal;
  session.run->world.floor().monsters.remove_dead();
  note_helplessness(request, before);
  const News& news = request.controls.news();
  Turn turn(view, news, request.trip, before, request.voice.style);
  turn.opening = request.lead;
  turn.closing = request.out;
  turn.sounding = request.sounding();
  turn.sounds_before = session.reply.sounds.size();
  turn.picked_up = session.profile.pickup;
  turn.goes_on = scene.has_asked || is_a_sequel || !scene.commands_to_run.empty();
  turn.fork = untold_fork(request);
  if (!turn.fork.ways.empty())
    session.run->knowledge.floors.at(view.floor_id()).rooms.at(view.room()->id).ways_told = true;
  TurnReport report = tell_turn(request.voice, turn);
  session.tell(report.speech);
  session.reply.add(report.signs);
  if (tells_room(turn)) session.note_room_told();
  // What was peeked at may now be handled, and so change.
  if (turn.entered && !request.intent.is("peek")) session.recent.glimpse = {};
  offer_brief(session);
  mention_bracing(session);
  if (const auto& question = view.question(); question && scene.has_asked && !view.ending())
    session.tell(tell_options(request.voice, messages_of(question->options)));
  const bool took_time = view.turn() != before.turn;
  if (took_time || scene.has_asked || view.ending())
    journal.question = journal.offer = std::nullopt;
  if (took_time && !scene.has_asked && !request.intent.from_script)
    session.run->world.story.question.reset();
  note_injuries(request.voice, news, journal.injuries);
  if (!news.kinds_met.empty()) session.note_kinds_met();
  if (!view.in_danger()) {
    journal.injuries.clear();
    journal.was_cautioned = false;
    journal.turns_stalled = 0;
  }
  for (const Event& event : news.events) {
    const auto* deed = std::get_if<Deed>(&event);
    if (deed != nullptr &&
        contains(std::array{DeedKind::received, DeedKind::bought, DeedKind::left_loot}, deed->kind))
      session.recent.note({deed->thing.kind});
  }
  if (!news.appearances.empty() && view.monster(news.appearances.back().monster.id) != nullptr)
    session.recent.note(news.appearances.back().monster);
  if (!report.events.empty() && took_time) note_in_history(session, std::move(report.events));
}

void run_errand(Request& request, const Task& task, Command::Cost& cost,
                std::optional<Heard>& before) {
  if (task.sequel) {
    cost = Command::Cost::instant;
    before.emplace(request.view);
    return errand_to_follow(*task.sequel).run(request);
  }
  Errand errand = task.option ? errand_to_answer(*task.option) : errand_for(request);
  if (errand.cost == Command::Cost::turn && request.journal.last_stop == Stop::helpless)
    errand.run = [](Request& waiting) { waiting.controls.act(action::Wait{}); };
  cost = errand.cost;
  if (errand.acts) {
    if (task.stale && cost == Command::Cost::turn) request.refuse("skipped");
    if (request.view.ending()) request.refuse("ending.over");
    before.emplace(request.view);
  }
  errand.run(request);
}

/// What a command leaves to be done, once it has been told.
struct Aftermath {
  Strings commands;
  std::optional<action::Attempt> sequel;
};

Outcome attempt(Session& session, const Task& task, const MutedHooks& muted, Aftermath& aftermath) {
  Run& run = *session.run;
  Stage stage(session, task, muted);
  Request& request = stage.request;
  const Scene& scene = stage.scene;
  std::optional<Heard> before;
  Command::Cost cost = Command::Cost::question;
  std::optional<Interruption> cut_short;
  const auto keep_question = [&] {
    if (cut_short && cut_short->is_question())
      (cut_short->lines.empty() ? run.journal.question : run.journal.offer) =
          Question{task.intent.line, task.answers, *cut_short};
  };
  const int revision = grid_revision(run);
  try {
    run_errand(request, task, cost, before);
  } catch (const Interruption& interruption) {
    cut_short = interruption;
    // Time may have passed first, as on a walk that met a snag. Then the turn is told too.
    if (scene.events() == 0) {
      session.tell(interruption.text);
      session.reply.refused = !interruption.is_question();
      keep_question();
      return Outcome::halted;
    }
    request.out.add(interruption.text);
  }
  aftermath = {scene.commands_to_run,
               cut_short || run.world.ending ? std::nullopt : request.sequel};
  std::set<FloorId> floors = scene.far_floors_changed;
  floors.insert(run.world.floor_id);
  if (before) {
    floors.insert(before->place.floor);
    for (const Event& event : stage.senses.news().events) {
      if (const auto* arrived = std::get_if<Arrived>(&event)) floors.insert(arrived->floor);
    }
    stage.senses.look_around();
    finish_turn(session, request, *before, scene, task.sequel.has_value());
  } else {
    follow_language(session);
    session.tell(request.out);
  }
  keep_question();
  if (session.reply.sounds.size() < most_sounds) session.reply.add({.sounds = request.sounds});
  const bool ended = before && run.world.ending;
  const bool stored = cost != Command::Cost::question;
  count_overhead(run, stored, floors.size() == 1 && revision != grid_revision(run));
  if (before && (scene.events() > 0 || run.world.turn != before->turn))
    mark_milestone(session, task.intent);
  if (stored) session.store(std::move(floors));
  if (ended) after_ending(session);
  const Handoff::Kind handed = request.handoff.kind;
  if (handed != Handoff::Kind::none) take_handoff(session, request.handoff);
  const bool disturbed =
      contains(std::array{Stop::hurt, Stop::reach, Stop::low_health, Stop::burster, Stop::dodged,
                          Stop::barred, Stop::sound, Stop::fork, Stop::ally},
               request.trip.stop);
  return cut_short || ended || disturbed || scene.has_asked || session.reply.new_danger ||
                 (handed != Handoff::Kind::none && handed != Handoff::Kind::vouch_for_save)
             ? Outcome::halted
             : Outcome::done;
}

}  // namespace

Stage::Stage(Session& session, const Task& task, const MutedHooks& muted)
    : language(*session.content, task.intent.language.empty() ? session.language.tongue().code
                                                              : task.intent.language),
      voice(session.view(), session.profile.settings, language, session.client.taps),
      senses(session.run->world, session.run->knowledge),
      scene(session.run->world, senses, muted),
      controls(scene, senses, session.run->knowledge),
      wizardry(scene),
      request{voice.view,
              voice,
              controls,
              session.run->journal,
              session.profile,
              session.recent,
              task.answers,
              session.client,
              session.library,
              session.options.wizard ? &wizardry : nullptr,
              [&session, code = language.tongue().code](const std::string& line) {
                return session.read_in(code, line);
              },
              task.intent} {}

void follow_language(Session& session) {
  const Tongue* before = &session.language.tongue();
  session.take_language();
  if (before == &session.language.tongue()) return;
  Journal& journal = session.run->journal;
  journal.question.reset();
  if (journal.walk && !journal.walk->line.empty()) journal.walk.reset();
  session.last_line.clear();
}

/// A hook that fails is undone with all of its command. If the player called on it, that is the end
/// of the command; otherwise the command is played again without that hook, or time could never
/// pass.
Outcome perform(Session& session, const Task& task) {
  if (session.trouble && std::ranges::none_of(needing_no_dungeon, [&](std::string_view id) {
        return task.intent.is(id);
      })) {
    tell_trouble(session);
    offer_way_on(session);
    return Outcome::halted;
  }
  MutedHooks muted;
  while (true) {
    try {
      Aftermath aftermath;
      Outcome outcome = attempt(session, task, muted, aftermath);
      if (!muted.empty()) session.say("script.failed");
      if (aftermath.sequel &&
          perform(session, {.intent = task.intent, .sequel = aftermath.sequel}) != Outcome::done)
        outcome = Outcome::halted;
      for (const std::string& command : aftermath.commands) {
        if (outcome != Outcome::done || task.scripts == most_scripts_in_a_row ||
            session.run->world.work.exhausted())
          break;
        outcome = perform(session, {.intent = session.read_for_script(command),
                                    .stale = task.stale,
                                    .scripts = task.scripts + 1});
      }
      return outcome;
    } catch (const HookFailure& failure) {
      session.reply.script_errors.emplace_back(failure.what());
      session.restore();
      muted.emplace_back(failure.definition, failure.hook);
      const bool called_on = contains(
          std::array{Hook::on_use, Hook::on_talk, Hook::run, Hook::on_answer, Hook::on_give},
          failure.hook);
      if (!called_on && muted.size() <= most_failed_hooks) continue;
      session.say("script.refused");
      return Outcome::halted;
    }
  }
}

}  // namespace earshot
