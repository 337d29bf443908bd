// From one command to its reply.

#include "world/session/game.hpp"

#include "world/commands/dispatch.hpp"
#include "world/language/wording/looking.hpp"
#include "world/language/wording/narrator.hpp"
#include "world/language/wording/people.hpp"
#include "world/narration/gathering.hpp"
#include "world/narration/soundtrack.hpp"
#include "world/senses/senses.hpp"
#include "world/session/budget.hpp"
#include "world/session/reckoning.hpp"

namespace earshot {
namespace {

constexpr size_t most_failed_hooks = 8;
constexpr int most_scripts_in_a_row = 3;

/// Any other command drops a script's question.
bool leaves_question_open(const Request& request) {
  return request.answers.scripted > 0 ||
         contains(words_of("quit", "switch", "password", "save", "recap", "repeat"),
                  request.command);
}

/// What can be done while the saved game cannot be loaded.
bool needs_no_dungeon(const Content& content, const std::string& line) {
  const Strings words = parse_words(line);
  const Command* command = words.empty() ? nullptr : find_command(content, words[0], true);
  return command != nullptr &&
         contains(words_of("new", "resume", "quit", "switch", "help", "set", "scores", "alias",
                           "unalias", "repeat", "reload", "check", "actions", "password"),
                  command->id);
}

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

}  // namespace

std::string Game::say(std::string_view key, const Slots& slots) const {
  return fill_phrase(content_->phrases, key, slots, style_of(profile_.settings).verbosity);
}

/// A hook that fails is undone with all of its command. If the player called on it, that is the end
/// of the command; otherwise the command is played again without that hook, or time could never
/// pass.
Game::Outcome Game::perform(const std::string& line, const Answers& answers, bool stale,
                            Reply& reply) {
  if (trouble_ && !needs_no_dungeon(*content_, line)) {
    reply.add({{tell_trouble(), offer_way_on()}});
    return Outcome::halted;
  }
  MutedHooks muted;
  while (true) {
    try {
      Strings commands;
      Outcome outcome = attempt(line, answers, stale, muted, commands, reply);
      if (!muted.empty()) reply.lines.push_back(say("script.failed"));
      for (const std::string& command : commands) {
        if (outcome != Outcome::done || answers.scripted == most_scripts_in_a_row ||
            run_->world.work.exhausted())
          break;
        outcome = perform(command, {.scripted = answers.scripted + 1}, stale, reply);
      }
      return outcome;
    } catch (const HookFailure& failure) {
      reply.script_errors.emplace_back(failure.what());
      restore();
      muted.emplace_back(failure.definition, failure.hook);
      const bool called_on = contains(
          std::array{Hook::on_use, Hook::on_talk, Hook::run, Hook::on_answer, Hook::on_give},
          failure.hook);
      if (!called_on && muted.size() <= most_failed_hooks) continue;
      reply.lines.push_back(say("script.refused"));
      return Outcome::halted;
    }
  }
}

Game::Outcome Game::attempt(const std::string& line, const Answers& answers, bool stale,
                            const MutedHooks& muted, Strings& commands_to_run, Reply& reply) {
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  Senses senses(run_->world, run_->knowledge);
  Scene scene(run_->world, senses, muted);
  Controls controls(scene, senses, run_->knowledge);
  Wizardry wizardry(scene);
  Request request{seen,          voice,    controls,
                  run_->journal, profile_, recent_,
                  answers,       client_,  options_.wizard ? &wizardry : nullptr};
  std::optional<Heard> before;
  Command::Cost cost = Command::Cost::question;
  bool refused = false;
  const int revision = grid_revision(*run_);
  try {
    Intent intent = read_intent(request, line);
    if (intent.cost == Command::Cost::turn && run_->journal.last_stop == Stop::helpless)
      intent.run = [](Request& waiting) { waiting.controls.act(action::Wait{}); };
    cost = intent.cost;
    if (intent.acts) {
      if (trouble_) throw Interruption{tell_trouble()};
      if (stale && cost == Command::Cost::turn) request.refuse("skipped");
      if (seen.ending()) request.refuse("ending.over");
      before.emplace(seen);
    }
    intent.run(request);
  } catch (const Interruption& interruption) {
    refused = true;
    // Time may have passed before a refusal, as on a walk that met a snag. Then the turn is told
    // too.
    if (scene.events() == 0) {
      reply.lines.push_back(interruption.text);
      if (interruption.is_question()) question_ = {line, answers, interruption};
      return Outcome::halted;
    }
    request.out.add(interruption.text);
  }

  const bool drops_question = seen.question() && !scene.has_asked && !leaves_question_open(request);
  if (drops_question) run_->world.story.question.reset();
  commands_to_run = scene.commands_to_run;
  std::set<FloorId> floors = scene.far_floors_changed;
  floors.insert(seen.floor_id());
  if (before) {
    floors.insert(before->place.floor);
    for (const Event& event : senses.news().events) {
      if (const auto* arrived = std::get_if<Arrived>(&event)) floors.insert(arrived->floor);
    }
    senses.look_around();
    finish_turn(request, *before, scene, reply);
  } else {
    reply.add(std::move(request.out));
  }
  if (reply.sounds.size() < most_sounds) reply.add(Signs{.sounds = request.sounds});
  const bool ended = before && seen.ending();
  const bool stored = cost != Command::Cost::question || drops_question;
  count_overhead(*run_, stored, floors.size() == 1 && revision != grid_revision(*run_));
  if (stored) store(std::move(floors));
  if (ended) after_ending(reply);
  if (request.handoff.kind != Handoff::Kind::none) take_handoff(request.handoff, reply);
  const bool disturbed =
      contains(std::array{Stop::hurt, Stop::reach, Stop::low_health, Stop::burster, Stop::dodged,
                          Stop::barred, Stop::sound},
               request.trip.stop);
  return refused || ended || disturbed || scene.has_asked || reply.new_danger ||
                 (request.handoff.kind != Handoff::Kind::none &&
                  request.handoff.kind != Handoff::Kind::vouch_for_save)
             ? Outcome::halted
             : Outcome::done;
}

void Game::note_room_told() {
  if (const KnownRoom* room = view().room())
    run_->knowledge.floors.at(run_->world.floor_id).rooms.at(room->id).told = true;
}

void Game::note_kinds_met() {
  if (profile_.in_tutorial) return;
  for (const std::string& name : run_->knowledge.met) profile_.bestiary.try_emplace(name);
}

/// Once, at the first quiet moment on the second floor, to a player who has not chosen already.
void Game::offer_brief(Reply& reply) {
  const View seen = view();
  if (seen.depth() != 2 || profile_.was_offered_brief || profile_.in_tutorial || seen.ending() ||
      seen.in_danger() || seen.knowledge().floors.size() < 2)
    return;
  profile_.was_offered_brief = true;
  if (!profile_.settings.chosen.contains("verbosity")) reply.lines.push_back(say("opening.brief"));
}

/// Once, at the first warning outside a crowd that has all three answers. A warning itself tells
/// only the steps.
void Game::mention_bracing(Reply& reply) {
  const View seen = view();
  constexpr size_t most_enemies = 3;
  if (profile_.was_told_of_bracing || profile_.in_tutorial || seen.calling() == nullptr ||
      seen.ending() || seen.enemies().size() > most_enemies)
    return;
  for (const Sighting* enemy : seen.enemies()) {
    if (!contains(enemy->threatened, seen.here()) || enemy->readied->crushing ||
        enemy->readied->stopped_by == Stopper::nothing)
      continue;
    profile_.was_told_of_bracing = true;
    return reply.lines.push_back(say("opening.brace"));
  }
}

void Game::finish_turn(Request& request, const Heard& before, const Scene& scene, Reply& reply) {
  run_->world.floor().monsters.remove_dead();
  note_helplessness(request, before);
  const News& news = request.controls.news();
  Turn turn(request.view, news, request.trip, before, request.voice.style);
  turn.opening = request.lead.lines;
  turn.closing = request.out.lines;
  turn.sounding = request.sounding();
  turn.sounds_before = reply.sounds.size();
  turn.picked_up = profile_.pickup;
  turn.goes_on = scene.has_asked || !scene.commands_to_run.empty();
  TurnReport report = tell_turn(request.voice, turn);
  reply.add(std::move(report.speech));
  reply.add(report.signs);
  if (tells_room(turn)) note_room_told();
  offer_brief(reply);
  mention_bracing(reply);
  if (const auto& question = request.view.question();
      question && scene.has_asked && !request.view.ending())
    reply.lines.push_back(tell_options(request.voice, question->options));
  if (request.view.turn() != before.turn) opening_offer_.reset();
  note_injuries(request.voice, news, run_->journal.injuries);
  if (!news.kinds_met.empty()) note_kinds_met();
  if (!request.view.in_danger()) {
    run_->journal.injuries.clear();
    run_->journal.was_cautioned = false;
    run_->journal.turns_stalled = 0;
  }
  if (!news.appearances.empty() &&
      request.view.monster(news.appearances.back().monster.id) != nullptr) {
    recent_.monster = news.appearances.back().monster.id;
    recent_.item_was_last = false;
  }
  if (report.events.empty() || request.view.turn() == before.turn) return;
  auto& history = run_->journal.history;
  Strings entry = report.events;
  cut_to(limit::history_entry_bytes, entry);
  history.push_back(join(entry, " "));
  if (count_of(history) > limit::history) history.pop_front();
}

}  // namespace earshot
