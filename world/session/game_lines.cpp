// From a line to its commands, or to the answer that it gives.

#include "world/commands/dispatch.hpp"
#include "world/language/wording/people.hpp"
#include "world/session/budget.hpp"
#include "world/session/chain.hpp"
#include "world/session/game.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

Reply Game::respond(std::string_view line, bool stale) {
  Reply reply;
  // A new game may take up new content, and the old must outlast the line.
  const auto content = content_;
  run_->world.work = {};
  const Chain chain(*content, profile_, options_.wizard);
  const std::string text = complete_prompt(chain, spell_out_sign(printable(line)));
  const Strings words = parse_words(text);
  stale = stale && !profile_.settings.chose("typeahead", "keep");
  bool is_bare_chain = false;
  recent_.is_in_lesson = false;
  try {
    if (words.empty() && trouble_) {
      reply.lines = {tell_trouble(), offer_way_on()};
    } else if (words.empty()) {
      const View seen = view();
      reply.lines.push_back(trim(text).empty() ? tell_place(Voice(seen, profile_.settings))
                                               : say("unknown.symbols"));
    } else if (stale && question_ && words == Strings{word::yes}) {
      reply.lines.push_back(say("skipped"));
    } else if (words.size() == 1 && words[0] == word::actions && repeat_question(reply)) {
      // Its answers are the actions.
    } else if (!answer_script(words, reply) && !answer(words, reply)) {
      const Command* command =
          words.size() == 1 ? find_command(*content_, words[0], false) : nullptr;
      const bool again = command != nullptr && command->id == "again" && !last_line_.empty();
      Strings commands = chain.commands_in(again ? last_line_ : text);
      is_bare_chain = commands.empty();
      reply.forget_line = std::ranges::any_of(
          commands, [&](const std::string& one) { return chain.may_hold_password(one); });
      run_chain(std::move(commands), stale, reply);
      if (!again && !reply.forget_line &&
          (command == nullptr || !contains(words_of("again", "repeat", "yes", "no"), command->id)))
        last_line_ = text;
    }
  } catch (const Interruption& refusal) {
    reply.lines.push_back(refusal.text);
  }
  // A pack may leave any phrase unsaid, but silence would sound like a crash.
  if (bytes_in(reply.lines) == reply.lines.size() && reply.handoff.kind == Handoff::Kind::none)
    reply.lines.push_back(say(is_bare_chain ? "unknown.symbols" : "turn.done"));
  std::erase(reply.lines, "");
  if (cut_to(limit::reply_bytes, reply.lines))
    reply.lines.insert(reply.lines.begin(), say("limit.reply"));
  recent_.reply.lines = reply.lines;
  recent_.sounds = reply.sounds;
  return reply;
}

std::vector<Choice> Game::choices() const {
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  Offer offer(voice, profile_);
  if (question_) {
    offer_answers(offer, question_->asked, question_->line);
    offer.add(question_->asked.wants_yes ? word::no : word::cancel);
  } else if (const auto& asked = seen.question(); asked && !seen.ending()) {
    offer_answers(offer, {.options = asked->options}, {});
  } else if (opening_offer_) {
    offer_answers(offer, opening_offer_->asked, {});
  }
  if (recent_.is_in_lesson) offer.add("next_sound", {"sounds"});
  offer_acts(offer, run_->journal);
  return std::move(offer.choices);
}

/// True if there is an open question that has answers to choose from.
bool Game::repeat_question(Reply& reply) const {
  if (profile_.aliases.contains(word::actions) || content_->commands.find(word::actions) != nullptr)
    return false;
  const View seen = view();
  if (question_ && question_->asked.lines.empty()) {
    if (question_->asked.prompt == Interruption::Prompt::none)
      reply.lines.push_back(question_->asked.text);
  } else if (!question_ && !seen.ending()) {
    reply.add(tell_question(Voice(seen, profile_.settings)));
  }
  return !reply.lines.empty();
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
    if (next + 1 < commands.size() && !question_ && !stale && !view().question())
      reply.lines.push_back(say("chain.stopped"));
    return;
  }
}

/// The whole command, if the line gives what a prompt asked for, and otherwise the line itself.
std::string Game::complete_prompt(const Chain& chain, std::string line) {
  using Prompt = Interruption::Prompt;
  const Strings words = question_ ? parse_words(line) : Strings{};
  if (!question_ || question_->asked.prompt == Prompt::none || words.empty()) return line;
  const auto door = parse_door(words);
  // "A", "d", "f" and the like are commands as often as doors, and a command is the safer guess.
  const bool is_place =
      parse_direction(words, Direction::north) ||
      (door && door->certain && find_command(*content_, words[0], false) == nullptr);
  if (!parse_int(words[0]) && chain.is_plain_command(line) &&
      (question_->asked.prompt != Prompt::place || !is_place))
    return line;
  std::string whole = question_->line + " " + line;
  question_.reset();
  return whole;
}

/// True if the words were taken as the answer to a question that a script has asked.
bool Game::answer_script(const Strings& words, Reply& reply) {
  std::optional<OpenQuestion>& open = run_->world.story.question;
  if (!open || question_ || run_->world.ending) return false;
  const Strings& options = open->options;
  Strings meant = words;
  if (words == Strings{word::y} || words == Strings{word::n})
    meant = {words[0] == word::y ? word::yes : word::no};
  const bool is_yes = meant == Strings{word::yes};
  const bool is_no = meant == Strings{word::no} || meant == Strings{word::cancel};
  const bool is_number = words.size() == 1 && parse_int(words[0]);
  auto picked = pick_option(meant, options, false);
  // A command is not taken for an option that merely has its word.
  if (picked && !is_number && !is_yes && !is_no && parse_words(*picked) != meant &&
      !commands_meant(*content_, words, options_.wizard).empty())
    picked.reset();
  if (picked) {
    const auto index = is_number ? parse_int(words[0]).value_or(1) - 1
                                 : std::ranges::find(options, *picked) - options.begin();
    perform("", {.option = static_cast<size_t>(index)}, false, reply);
  } else if (is_no) {
    open.reset();
    store({});
    reply.lines.push_back(say("ask.dropped"));
  } else if (is_yes || is_number) {
    const View seen = view();
    reply.add(tell_question(Voice(seen, profile_.settings)));
  }
  return picked || is_no || is_yes || is_number;
}

/// True if the words were taken as the answer to an open question.
bool Game::answer(const Strings& words, Reply& reply) {
  const bool is_offer = !question_;
  std::optional<Question>& open = is_offer ? opening_offer_ : question_;
  if (!open) return false;
  const std::string word = join(words, " ");
  // Hearing the question again does not drop it.
  if (word == word::repeat || word == word::r) {
    reply.lines = recent_.reply.lines;
    reply.sounds = recent_.sounds;
    return true;
  }
  Question question = *open;
  const Strings& lines = question.asked.lines;
  // A menu's options are commands, so any word but a number is left to be one.
  const auto picked = lines.empty() || parse_int(word)
                          ? pick_option(words, question.asked.options,
                                        contains(reserved_words(*content_), words[0]))
                          : std::nullopt;
  if (word == word::n || word == word::no || word == word::cancel) {
    open.reset();
    reply.lines.push_back(say("ask.dropped"));
  } else if (picked && !lines.empty()) {
    open.reset();
    last_line_ = lines.at(static_cast<size_t>(parse_int(word).value_or(1)) - 1);
    perform(last_line_, {}, false, reply);
  } else if (picked || (word == word::yes && question.asked.wants_yes)) {
    open.reset();
    if (picked) question.answers.picked.push_back(*picked);
    question.answers.confirmed = question.answers.confirmed || !picked;
    if (is_offer) {
      // Another calling is for the same game and the same dungeon.
      const bool is_game = content_->campaign_named(picked.value_or("")) != nullptr;
      if (!is_game) question.answers.picked.push_back(run_->world.game->name);
      question.line = join({word::new_, word::game, is_game ? "" : picked.value_or(""),
                            is_game ? "" : std::to_string(run_->world.seed)},
                           " ");
    }
    perform(question.line, question.answers, false, reply);
  } else if (word == word::y || word == word::yes || parse_int(word)) {
    reply.lines.push_back(question.asked.wants_yes ? say("ask.whole_yes") : question.asked.text);
  } else {
    question_.reset();
    return false;
  }
  return true;
}

}  // namespace earshot
