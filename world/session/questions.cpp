#include "world/session/questions.hpp"

#include <utility>

#include "world/session/lifecycle.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

bool is_a_number(const NounPhrase& said) { return said.number() && is_digit(said.text()[0]); }
bool is_a_yes(const NounPhrase& said) { return said.is(Term::yes) || said.is(Term::short_yes); }
bool is_a_no(const NounPhrase& said) { return said.is(Term::no) || said.is(Term::short_no); }

/// How well words must fit an option, to be taken for it and not for the command that they are.
Match::Grade fit_needed(const Intent& intent, Match::Grade of_a_command) {
  const Token& word = intent.sentence.tokens[0];
  return !word.command.empty() || word.way || intent.verb.id == word.text ? of_a_command
                                                                          : Match::Grade::partial;
}

/// One that is typed out, or nearly, is meant, whatever its words would be as a command.
std::optional<size_t> pick_answer(const Session& session, const Intent& intent,
                                  const NounPhrase& said, const Messages& options,
                                  Match::Grade least) {
  const Strings typed = words_in(intent.line);
  for (const bool is_exact : {true, false}) {
    const auto is_it = [&](const Message& option) {
      const Strings words = words_in(session.language.word(option));
      const auto is_in_it = [&](const std::string& word) { return contains(words, word); };
      return is_exact ? words == typed : typed.size() > 2 && std::ranges::all_of(typed, is_in_it);
    };
    if (std::ranges::count_if(options, is_it) == 1 && !is_a_number(said))
      return std::ranges::find_if(options, is_it) - options.begin();
  }
  return pick_option(session.language, said, options, least);
}

Outcome end_with(Session& session, const Message& text) {
  session.tell(text);
  return Outcome::halted;
}

const OpenQuestion* question_of_script(const Session& session) {
  const World& world = session.run->world;
  return world.story.question && !world.ending ? &*world.story.question : nullptr;
}

std::optional<Outcome> answer_command(Session& session, Question question, const Intent& intent,
                                      bool stale, bool may_confirm) {
  const NounPhrase& said = intent.sentence;
  const Interruption& asked = question.asked;
  const bool confirms = asked.wants_yes && may_confirm && said.is(Term::yes);
  if (stale && said.is(Term::yes)) return end_with(session, phrase("skipped"));
  const auto picked = is_a_no(said) ? std::nullopt
                                    : pick_answer(session, intent, said, asked.options,
                                                  fit_needed(intent, Match::Grade::whole_words));
  if (!picked && !confirms && !is_a_no(said)) {
    if (intent.is("actions") && intent.whole.empty()) return end_with(session, asked.text);
    if (!is_a_yes(said) && !is_a_number(said)) return std::nullopt;
    return end_with(session, asked.wants_yes ? phrase("ask.whole_yes") : asked.text);
  }
  session.run->journal.question.reset();
  session.reply.answered = true;
  if (is_a_no(said)) return end_with(session, phrase("ask.dropped"));
  picked ? question.answers.picked.push_back(asked.options[*picked])
         : question.answers.confirmed.push_back(asked.text);
  return perform(session, {session.read(question.line), question.answers});
}

std::optional<Outcome> answer_offer(Session& session, const Intent& intent, bool stale) {
  // A copy, since it outlives being closed.
  const Interruption offer = session.run->journal.offer->asked;
  const NounPhrase& said = intent.sentence;
  // A menu's options are commands, so any word but a number is left to be one.
  const bool may_pick =
      is_a_number(said) || (offer.lines.empty() && intent.verb.kind == Verb::Kind::unknown);
  const auto picked = may_pick ? pick_option(session.language, said, offer.options) : std::nullopt;
  if (!picked && !said.is(Term::no))
    return is_a_number(said) ? std::optional(end_with(session, offer.text)) : std::nullopt;
  session.run->journal.offer.reset();
  if (!picked) return end_with(session, phrase("ask.dropped"));
  if (offer.lines.empty()) {
    take_offer(session, offer.options[*picked]);
    return Outcome::halted;
  }
  session.last_line = session.language.word(offer.lines[*picked]);
  return perform(session, {.intent = session.read(session.last_line), .stale = stale});
}

std::optional<Outcome> answer_script(Session& session, const Messages& options,
                                     const Intent& intent) {
  const NounPhrase& said = intent.sentence;
  const bool is_plain = is_a_yes(said) || is_a_no(said);
  const NounPhrase meant =
      is_plain
          ? session.read(session.language.say(is_a_yes(said) ? "word.yes" : "word.no")).sentence
          : said;
  // A command is not taken for an option that merely has its word.
  const bool is_start = intent.verb.kind != Verb::Kind::unknown || !intent.completions.empty();
  const Match::Grade least = std::max(fit_needed(intent, Match::Grade::exact),
                                      is_start ? Match::Grade::whole_words : Match::Grade::partial);
  if (const auto picked = pick_answer(session, intent, meant, options,
                                      is_plain ? Match::Grade::whole_words : least))
    return perform(session, {.option = picked});
  if (is_a_no(said)) {
    session.run->world.story.question.reset();
    return end_with(session, phrase("ask.dropped"));
  }
  if (!is_plain && !is_a_number(said) && !(intent.is("actions") && intent.whole.empty()))
    return std::nullopt;
  session.tell(tell_question(session.voice()));
  return Outcome::halted;
}

}  // namespace

std::string complete_prompt(Session& session, const Chain& chain, std::string line) {
  using Prompt = Interruption::Prompt;
  std::optional<Question>& open = session.run->journal.question;
  if (!open || open->asked.prompt == Prompt::none) return line;
  const Intent intent = session.parser().read(line);
  const NounPhrase& said = intent.sentence;
  if (said.empty() || said.is(Term::no) || intent.is("repeat")) return line;
  const Question prompt = *open;
  open.reset();
  // "A", "d", "f" and the like are commands as often as doors, and a command is the safer guess.
  const auto door = said.door();
  const auto way = said.direction();
  const bool is_place = (way && on_compass(*way)) ||
                        ((way || (door && door->certain)) && said.tokens[0].command.empty());
  const bool completes = is_a_number(said) || !chain.is_plain_command(line) ||
                         (prompt.asked.prompt == Prompt::place && is_place);
  return completes ? prompt.line + " " + line : line;
}

std::optional<Outcome> answer(Session& session, const Intent& intent, bool stale,
                              bool may_confirm) {
  const Journal& journal = session.run->journal;
  std::optional<Outcome> outcome;
  if (intent.sentence.empty()) return outcome;
  if (journal.question)
    return answer_command(session, *journal.question, intent, stale, may_confirm);
  if (journal.offer) outcome = answer_offer(session, intent, stale);
  if (const OpenQuestion* open = outcome ? nullptr : question_of_script(session))
    outcome = answer_script(session, messages_of(open->options), intent);
  if (!outcome && is_a_number(intent.sentence) &&
      std::exchange(session.run->journal.list_lapsed, false))
    outcome = end_with(session, phrase("ask.lapsed"));
  return outcome;
}

bool has_open_list(const Session& session) {
  const Journal& journal = session.run->journal;
  return journal.offer || question_of_script(session) != nullptr ||
         (journal.question && !journal.question->asked.options.empty());
}

void offer_answers(const Session& session, Offer& offer) {
  const Journal& journal = session.run->journal;
  if (const auto& open = journal.question ? journal.question : journal.offer) {
    offer_answers(offer, *open);
    if (!open->line.empty())
      open->asked.wants_yes ? offer.add("no") : offer.add_line("cancel", {phrase("also.no")});
  } else if (const OpenQuestion* asked = question_of_script(session)) {
    offer_answers(offer, {.asked = {.options = messages_of(asked->options)}});
  }
}

}  // namespace earshot
