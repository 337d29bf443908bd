// From a line to its commands, and from each command to its reply.

#include "world/game.hpp"

#include "world/commands/budget.hpp"
#include "world/commands/dispatch.hpp"
#include "world/language/looking.hpp"
#include "world/language/narrator.hpp"
#include "world/narration/gathering.hpp"
#include "world/rules/actions.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr size_t most_failed_hooks = 8;

/// What can be done while the saved game cannot be loaded.
bool needs_no_dungeon(const std::string& line) {
  const Strings words = parse_words(line);
  const Command* command = words.empty() ? nullptr : find_command(words[0], true);
  return command != nullptr &&
         contains(words_of("new", "resume", "quit", "switch", "help", "set", "scores", "alias",
                           "unalias", "repeat", "reload", "check"),
                  command->id);
}

}  // namespace

std::string Game::say(std::string_view key, const Slots& slots) const {
  return fill_phrase(content_->phrases, key, slots, style_of(profile_.settings).verbosity);
}

Reply Game::respond(std::string_view line, bool stale) {
  Reply reply;
  run_->world.work = {};
  const std::string text = printable(line);
  const Strings words = parse_words(text);
  stale = stale && profile_.settings.is("typeahead", "safe");
  bool is_bare_chain = false;
  try {
    if (words.empty() && trouble_) {
      reply.lines = {tell_trouble(), offer_way_on()};
    } else if (words.empty()) {
      const View seen = view();
      reply.lines.push_back(trim(text).empty() ? tell_place(Voice(seen, profile_.settings))
                                               : say("unknown.symbols"));
    } else if (stale && question_ && words == Strings{word::yes}) {
      reply.lines.push_back(say("skipped"));
    } else if (!answer(words, reply)) {
      const Command* command = words.size() == 1 ? find_command(words[0], false) : nullptr;
      const bool again = command != nullptr && command->id == "again" && !last_line_.empty();
      Strings commands;
      expand(again ? last_line_ : text, 0, commands);
      std::erase(commands, "");
      is_bare_chain = commands.empty();
      run_chain(std::move(commands), stale, reply);
      if (!again &&
          (command == nullptr || !contains(words_of("again", "repeat", "yes", "no"), command->id)))
        last_line_ = text;
    }
  } catch (const Interruption& refusal) {
    reply.lines.push_back(refusal.text);
  }
  // A pack may leave any phrase unsaid, but silence would sound like a crash.
  if (bytes_in(reply.lines) == reply.lines.size() && reply.errand.kind == Errand::Kind::none)
    reply.lines.push_back(say(is_bare_chain ? "unknown.symbols" : "turn.done"));
  std::erase(reply.lines, "");
  if (cut_to(limit::reply_bytes, reply.lines))
    reply.lines.insert(reply.lines.begin(), say("limit.reply"));
  recent_.reply.lines = reply.lines;
  return reply;
}

void Game::run_chain(Strings commands, bool stale, Reply& reply) {
  for (size_t next = 0; next < commands.size(); ++next) {
    if (next > 0) {
      if (run_->world.work.exhausted() || bytes_in(reply.lines) > limit::chain_reply_bytes)
        return reply.lines.push_back(say("limit.work"));
      // Within a chain, `again` is the command before it.
      if (parse_words(commands[next]) == Strings{word::again}) commands[next] = commands[next - 1];
    }
    if (perform(commands[next], {}, stale, reply) == Outcome::done) continue;
    if (next + 1 < commands.size() && !question_ && !stale)
      reply.lines.push_back(say("chain.stopped"));
    return;
  }
}

/// True if the words were taken as the answer to an open question.
bool Game::answer(const Strings& words, Reply& reply) {
  if (!question_) return false;
  const std::string word = join(words, " ");
  // Hearing the question again does not drop it.
  if (word == word::repeat || word == word::r) {
    reply.lines = recent_.reply.lines;
    return true;
  }
  Question question = std::move(*question_);
  question_.reset();
  const auto picked =
      pick_option(words, question.asked.options, contains(reserved_words(), words[0]));
  if (word == word::n || word == word::no || word == word::cancel) {
    reply.lines.push_back(say("ask.dropped"));
  } else if (picked || (word == word::yes && question.asked.wants_yes)) {
    if (picked) question.answers.picked.push_back(*picked);
    question.answers.confirmed = question.answers.confirmed || !picked;
    perform(question.line.empty() ? join({word::new_, word::game, picked.value_or(""),
                                          std::to_string(run_->world.seed)},
                                         " ")
                                  : question.line,
            question.answers, false, reply);
  } else if (word == word::y || word == word::yes || parse_int(word)) {
    reply.lines.push_back(question.asked.wants_yes ? say("ask.whole_yes") : question.asked.text);
    question_ = std::move(question);
  } else {
    return false;
  }
  return true;
}

void Game::expand(std::string_view line, int depth, Strings& commands) const {
  if (depth > limit::alias_depth)
    throw Interruption{say("limit.alias_depth", {{"most", limit::alias_depth}})};
  const Strings chain = split_chain(line);
  if (count_of(chain) > limit::chain)
    throw Interruption{say("limit.chain", {{"most", limit::chain}})};
  // An alias for nothing counts as a command, or nests of them could grow without limit.
  if (chain.empty()) commands.emplace_back();
  for (const std::string& command : chain) {
    const std::string first = split_words(command).front();
    const Strings name = profile_.aliases.empty() ? Strings{} : parse_words(first);
    const auto alias = name.size() == 1 ? profile_.aliases.find(name[0]) : profile_.aliases.end();
    if (alias != profile_.aliases.end()) {
      expand(alias->second + command.substr(first.size()), depth + 1, commands);
    } else {
      commands.push_back(command);
    }
    if (count_of(commands) > limit::expansion)
      throw Interruption{say("limit.expansion", {{"most", limit::expansion}})};
  }
}

/// A hook that fails is undone with all of its command. If the player called on it, that is the end
/// of the command; otherwise the command is played again without that hook, or time could never
/// pass.
Game::Outcome Game::perform(const std::string& line, const Answers& answers, bool stale,
                            Reply& reply) {
  if (trouble_ && !needs_no_dungeon(line)) {
    reply.add({{tell_trouble(), offer_way_on()}});
    return Outcome::halted;
  }
  MutedHooks muted;
  while (true) {
    try {
      const Outcome outcome = attempt(line, answers, stale, muted, reply);
      if (!muted.empty()) reply.lines.push_back(say("script.failed"));
      return outcome;
    } catch (const HookFailure& failure) {
      reply.script_errors.emplace_back(failure.what());
      restore();
      muted.emplace_back(failure.definition, failure.hook);
      const bool called_on = failure.hook == Hook::on_use || failure.hook == Hook::on_talk ||
                             failure.hook == Hook::run;
      if (!called_on && muted.size() <= most_failed_hooks) continue;
      reply.lines.push_back(say("script.refused"));
      return Outcome::halted;
    }
  }
}

Game::Outcome Game::attempt(const std::string& line, const Answers& answers, bool stale,
                            const MutedHooks& muted, Reply& reply) {
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  Senses senses(run_->world, run_->knowledge);
  Scene scene(run_->world, senses, muted);
  Request request{seen, voice, scene, senses, *run_, profile_, recent_, answers, options_.wizard};
  std::optional<Heard> before;
  Command::Cost cost = Command::Cost::question;
  bool refused = false;
  const int revision = grid_revision(*run_);
  try {
    Intent intent = read_intent(request, line);
    if (intent.cost == Command::Cost::turn && run_->journal.last_stop == Stop::helpless)
      intent.run = [](Request& waiting) { act::wait(waiting.scene); };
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
      if (interruption.wants_yes || !interruption.options.empty())
        question_ = {line, answers, interruption};
      return Outcome::halted;
    }
    request.out.add(interruption.text);
  }

  std::set<int> depths{seen.depth()};
  if (before) {
    depths.insert(before->place.depth);
    for (const Event& event : senses.news().events) {
      if (const auto* arrived = std::get_if<Arrived>(&event)) depths.insert(arrived->depth);
    }
    finish_turn(request, *before, reply);
  } else {
    reply.add(request.out);
  }
  const bool ended = before && seen.ending();
  const bool stored = cost != Command::Cost::question;
  if (stored) store(depths);
  count_overhead(*run_, stored, depths.size() == 1 && revision != grid_revision(*run_));
  if (ended) after_ending(reply);
  run_errand(request.errand, reply);
  const bool disturbed = request.trip.stop == Stop::hurt || request.trip.stop == Stop::reach ||
                         request.trip.stop == Stop::low_health;

  return refused || ended || disturbed || reply.new_danger ||
                 (request.errand.kind != Errand::Kind::none &&
                  request.errand.kind != Errand::Kind::vouch_for_save)
             ? Outcome::halted
             : Outcome::done;
}

void Game::note_room_told() {
  if (const KnownRoom* room = view().room())
    run_->knowledge.floors.at(run_->world.depth).rooms.at(room->id).told = true;
}

/// Once, at the first quiet moment on the second floor, to a player who has not chosen already.
void Game::offer_brief(Reply& reply) {
  const View seen = view();
  if (seen.depth() != 2 || profile_.was_offered_brief || profile_.in_tutorial || seen.ending() ||
      seen.in_danger() || !seen.knowledge().floors.contains(1))
    return;
  profile_.was_offered_brief = true;
  if (!profile_.settings.chosen.contains("verbosity")) reply.lines.push_back(say("opening.brief"));
}

void Game::finish_turn(Request& request, const Heard& before, Reply& reply) {
  request.senses.look_around();
  run_->world.floor().monsters.remove_dead();
  note_helplessness(request, before);
  const News& news = request.senses.news();
  Turn turn(request.view, news, request.trip, before, request.voice.style);
  turn.opening = request.lead.lines;
  turn.closing = request.out.lines;
  turn.picked_up = profile_.pickup;
  TurnReport report = tell_turn(request.voice, turn);
  reply.add(report.speech);
  reply.new_danger = reply.new_danger || report.new_danger;
  for (Cue& cue : report.cues) reply.cues.push_back(std::move(cue));
  if (tells_room(turn)) note_room_told();
  offer_brief(reply);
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
