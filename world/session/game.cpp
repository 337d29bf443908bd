#include "world/session/game.hpp"

#include "world/session/budget.hpp"
#include "world/session/lifecycle.hpp"
#include "world/session/questions.hpp"
#include "world/session/second_thoughts.hpp"
#include "world/session/shelves.hpp"
#include "world/session/tapping.hpp"
#include "world/telling/looking.hpp"

namespace earshot {
namespace {

/// `intent` is the first command, read. `typed` is the line as it came, if it has not been brought
/// back by `again`.
void run_chain(Session& session, const Strings& commands, Intent intent, std::string_view typed,
               bool stale) {
  const Journal& journal = session.run->journal;
  std::string last;
  for (const std::string& command : commands) {
    const bool is_first = &command == commands.data();
    if (!is_first && (session.run->world.work.exhausted() ||
                      bytes_in(session.reply.lines) > limit::chain_reply_bytes))
      return session.say("limit.work");
    if (!is_first) intent = session.read(command);
    // Within a chain, `again` is the command before it.
    if (!is_first && intent.is("again") && intent.whole.empty()) intent = session.read(last);
    last = intent.line;
    const auto answered = answer(session, intent, stale, is_first && typed.starts_with(command));
    if ((answered ? *answered
                  : perform(session, {.intent = std::exchange(intent, {}), .stale = stale})) ==
        Outcome::done)
      continue;
    if (&command != &commands.back() && !journal.question && !stale && !has_open_list(session))
      session.say("chain.stopped");
    return;
  }
}

void run_line(Session& session, std::string_view line, bool stale) {
  const Parser parser = session.parser();
  const Chain chain(parser, session.profile.aliases);
  const std::string text = complete_prompt(session, chain, chain.spell_out_sign(printable(line)));
  if (text.empty() && !session.trouble) return session.tell(tell_place(session.voice()));
  // An option may hold what would divide a chain.
  const bool is_asked = session.run->journal.question || has_open_list(session);
  if (is_asked && answer(session, session.read(text), stale, true)) return;
  Strings commands = chain.commands_in(text);
  if (commands.empty()) commands.emplace_back();
  Intent first = session.read(commands.front());
  const Verb verb = first.verb;
  const auto opens_with = [&](std::string_view id) {
    return verb.kind == Verb::Kind::built_in && verb.id == id;
  };
  if (opens_with("oops") && !first.text.empty()) {
    const std::string mended = mend_last_line(session, first.text);
    session.was_refused = false;
    return mended.empty() ? session.say("oops.nothing") : run_line(session, mended, stale);
  }
  const bool again = opens_with("again") && first.whole.empty() && !session.last_line.empty();
  if (again) {
    const Strings before = chain.commands_in(session.last_line);
    commands.insert(commands.erase(commands.begin()), before.begin(), before.end());
    first = session.read(commands.empty() ? "" : commands.front());
  }
  session.reply.forget_line = std::ranges::any_of(
      commands, [&](const std::string& one) { return chain.may_hold_password(one); });
  if (!session.reply.forget_line &&
      std::ranges::none_of(words_of("again", "repeat", "yes", "no", "oops"), opens_with))
    session.last_line = text;
  run_chain(session, commands, std::move(first), again ? "" : std::string_view(text), stale);
}

}  // namespace

Game::Game(Library library, GameOptions options, SaveParts parts)
    : session_{std::move(library), std::move(options), Save(std::move(parts))},
      is_new_(session_.save.parts().empty()) {
  if (is_new_) {
    if (session_.options.language != base_language)
      session_.profile.settings.chosen["language"] = session_.options.language;
    session_.take_language();
    begin_first_game(session_);
    return;
  }
  Profile& profile = session_.profile;
  auto& trouble = session_.trouble;
  lost_parts_ = session_.save.mend_profile(*session_.content);
  profile = session_.save.load_profile(*session_.content);
  session_.take_language();
  // The real game must open even while the tutorial is being played, since it is gone back to.
  trouble = try_to_load(session_, "game", *session_.run);
  const auto of_tutorial =
      profile.in_tutorial && !trouble ? try_to_load(session_, "tutorial", *session_.run) : trouble;
  if (of_tutorial && of_tutorial->kind == SaveError::Kind::newer) throw SaveError(*of_tutorial);
  if (of_tutorial && profile.in_tutorial) {
    // A lesson is thrown away whenever it is left, so one that will not load is simply left.
    profile.in_tutorial = false;
    session_.save.erase("tutorial");
    session_.save.store(*session_.content, profile);
    if (!trouble) session_.load_run("game");
  }
  if (!trouble) session_.take_up(*session_.run->world.content);
  trouble ? session_.clear_run() : session_.look_afresh();
}

Reply Game::open(const Wish& wish) {
  const bool is_back = !std::exchange(is_new_, false);
  if (!wish.language.empty() && wish.language != language().tongue().code) {
    session_.profile.settings.chosen["language"] = wish.language;
    follow_language(session_);
    session_.store();
  }
  for (const std::string& part : std::exchange(lost_parts_, {}))
    session_.say(part == "lore" ? "save.lore_lost" : "save.settings_lost");
  if (is_back) bring_back(session_);
  if (session_.trouble) {
    offer_way_on(session_);
  } else if (is_back) {
    if (session_.profile.in_tutorial) session_.say("tutorial.resumed");
    session_.recap();
    if (view().ending()) session_.say("ending.next");
  } else {
    session_.say(session_.library.find(tutorial_name) != nullptr && !view().is_story()
                     ? "opening.tutorial"
                     : "opening.help");
    if (session_.library.offered().size() > 1)
      session_.reply.lines.back() += " " + language().say("opening.games");
    offer_calling(session_);
  }
  if (!wish.game.empty() || wish.seed) grant_wish(session_, wish, !is_back);
  return take_reply();
}

Reply Game::respond(std::string_view line, bool stale) {
  // A new game may take up new content, and the old must outlast the line.
  const auto old = session_.next_library ? std::optional(session_.library) : std::nullopt;
  Journal& journal = session_.run->journal;
  const bool had_list = has_open_list(session_);
  const bool was_asked = had_list || journal.question || journal.list_lapsed;
  const int turn = session_.run->world.turn;
  session_.run->world.work = {};
  session_.reply = {};
  session_.recent.is_in_lesson = false;
  try {
    run_line(session_, line, stale && !settings().chose("typeahead", "keep"));
  } catch (const Interruption& refusal) {
    session_.tell(refusal.text);
  }
  const bool is_still_recent = journal.list_lapsed && session_.run->world.turn == turn;
  journal.list_lapsed =
      (is_still_recent || (had_list && !has_open_list(session_))) && !session_.reply.answered;
  if (was_asked || journal.question || journal.offer) session_.store();
  Reply& reply = session_.reply;
  session_.was_refused = reply.refused;
  // A pack may leave any phrase unsaid, but silence would sound like a crash.
  if (reply.lines.empty() && reply.handoff.kind == Handoff::Kind::none) session_.say("turn.done");
  if (cut_to(limit::reply_bytes, reply.lines))
    reply.lines.insert(reply.lines.begin(), language().say("limit.reply"));
  return take_reply();
}

Reply Game::take_reply() {
  session_.recent.has_game_waiting = has_game_waiting(session_);
  session_.recent.suggested.clear();
  if (session_.client.taps) reword_for_taps(session_);
  session_.recent.reply = session_.reply.lines;
  session_.recent.sounds = session_.reply.sounds;
  return std::exchange(session_.reply, {});
}

std::vector<Choice> Game::choices() {
  const Task none;
  const Stage stage(session_, none);
  const Work spent = std::exchange(session_.run->world.work, {});
  Offer offer(stage.request);
  offer_answers(session_, offer);
  if (session_.recent.is_in_lesson) offer.add("next_sound", "sounds");
  offer_acts(offer);
  offer.group = ChoiceGroup::here;
  for (const std::string& line : session_.recent.suggested) {
    const auto is_offered = [&](const Offer::Entry& one) {
      return language().spelling(one.line) == folded(line);
    };
    if (std::ranges::none_of(offer.choices, is_offered))
      offer.add_line("suggested", {verbatim(line)}, {{"line", verbatim(line)}});
  }
  std::ranges::stable_sort(offer.choices, {}, &Offer::Entry::group);
  session_.run->world.work = spent;
  std::vector<Choice> all;
  all.reserve(offer.choices.size());
  for (const auto& [group, label, line] : offer.choices)
    all.push_back({group, capitalized(language().word(label)), language().word(line)});
  return all;
}

bool Game::is_heavy() const {
  constexpr size_t crowd = 100;
  const Run& run = *session_.run;
  return session_.library.is_heavy() ||
         (run.is_open() &&
          run.world.floor().monsters.size() + run.world.floor().things.size() > crowd);
}

std::vector<SaveError> Game::troubles() {
  std::vector<SaveError> found = troubles_on_shelves(session_);
  if (session_.trouble) found.insert(found.begin(), *session_.trouble);
  if (!lost_parts_.empty())
    found.emplace(found.begin(), SaveError::Kind::damaged, "its settings are damaged");
  return found;
}

std::vector<SaveError> troubles_in(const Library& library, SaveParts parts) {
  try {
    return Game(library, {[] { return 1; }}, std::move(parts)).troubles();
  } catch (const SaveError& error) {
    return {error};
  }
}

}  // namespace earshot
