// From a line to its commands, or to the answer that it gives.

#include "world/commands/budget.hpp"
#include "world/commands/chain.hpp"
#include "world/game.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

Reply Game::respond(std::string_view line, bool stale) {
  Reply reply;
  run_->world.work = {};
  const Chain chain(*content_, profile_, options_.wizard);
  const std::string text = complete_prompt(chain, spell_out_sign(printable(line)));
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
      Strings commands = chain.commands_in(again ? last_line_ : text);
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
  if (bytes_in(reply.lines) == reply.lines.size() && reply.handoff.kind == Handoff::Kind::none)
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

/// The whole command, if the line gives what a prompt asked for, and otherwise the line itself.
std::string Game::complete_prompt(const Chain& chain, std::string line) {
  using Prompt = Interruption::Prompt;
  const Strings words = question_ ? parse_words(line) : Strings{};
  if (!question_ || question_->asked.prompt == Prompt::none || words.empty()) return line;
  const auto door = parse_door(words);
  // "A", "d", "f" and the like are commands as often as doors, and a command is the safer guess.
  const bool is_place = parse_direction(words, Direction::north) ||
                        (door && door->certain && find_command(words[0], false) == nullptr);
  if (!parse_int(words[0]) && chain.is_plain_command(line) &&
      (question_->asked.prompt != Prompt::place || !is_place))
    return line;
  std::string whole = question_->line + " " + line;
  question_.reset();
  return whole;
}

/// True if the words were taken as the answer to an open question.
bool Game::answer(const Strings& words, Reply& reply) {
  const bool is_offer = !question_;
  std::optional<Question>& open = is_offer ? offer_of_callings_ : question_;
  if (!open) return false;
  const std::string word = join(words, " ");
  // Hearing the question again does not drop it.
  if (word == word::repeat || word == word::r) {
    reply.lines = recent_.reply.lines;
    return true;
  }
  Question question = *open;
  const auto picked =
      pick_option(words, question.asked.options, contains(reserved_words(), words[0]));
  if (word == word::n || word == word::no || word == word::cancel) {
    open.reset();
    reply.lines.push_back(say("ask.dropped"));
  } else if (picked || (word == word::yes && question.asked.wants_yes)) {
    open.reset();
    if (picked) question.answers.picked.push_back(*picked);
    question.answers.confirmed = question.answers.confirmed || !picked;
    const Strings with_calling{word::new_, word::game, picked.value_or(""),
                               std::to_string(run_->world.seed)};
    perform(is_offer ? join(with_calling, " ") : question.line, question.answers, false, reply);
  } else if (word == word::y || word == word::yes || parse_int(word)) {
    reply.lines.push_back(question.asked.wants_yes ? say("ask.whole_yes") : question.asked.text);
  } else {
    question_.reset();
    return false;
  }
  return true;
}

}  // namespace earshot
