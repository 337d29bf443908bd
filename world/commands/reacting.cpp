#include "world/commands/reacting.hpp"

#include "world/commands/nouns/handy.hpp"
#include "world/rules/scripting/reactions.hpp"

namespace earshot {
namespace {

using action::Attempt;
using action::Operand;

std::string verb_for_reactions(const Intent& intent) {
  if (intent.verb.kind == Verb::Kind::direction) return "go";
  if (intent.verb.kind == Verb::Kind::unknown) return intent.sentence.tokens[0].verbs().front();
  if (!intent.is("look") || intent.whole.empty() || intent.whole.direction() ||
      intent.whole.is(Term::around))
    return intent.verb.id;
  return intent.other && intent.other->first == Term::in ? "search" : "examine";
}

class NounFinder {
 public:
  explicit NounFinder(Request& request) : request_(request), all_(all_at_hand(request, true)) {}

  /// As much of the line as can be is the first noun. A word before either, such as "under", may
  /// be passed over. False if there are words, and they name nothing here.
  bool find(std::array<Operand, 2>& nouns) {
    // No name is so long, and each try goes over all that is at hand.
    constexpr size_t longest_name = 6;
    const Intent& intent = request_.intent;
    const NounPhrase whole = without_joints(intent.whole);
    if (whole.empty()) return true;
    for (const size_t skipped : {size_t{0}, size_t{1}}) {
      const NounPhrase words = whole.after(skipped);
      for (size_t length = std::min(words.size(), longest_name); length > 0; --length) {
        const auto first =
            operand(words.first(length), length == whole.size() || length == intent.object.size());
        if (!first) continue;
        const NounPhrase rest = without_joints(words.after(length));
        auto second = operand(rest, true);
        if (!second) second = operand(rest.after(1), false);
        nouns = {*first, second.value_or(typed(rest))};
        // "Show Odile the conch."
        if ((intent.is("give") || intent.is("show")) && first->object.creature != nobody && second)
          std::swap(nouns[0], nouns[1]);
        return true;
      }
    }
    nouns[0] = typed(whole);
    return false;
  }

 private:
  Operand typed(const NounPhrase& phrase) const {
    const Intent& intent = request_.intent;
    const bool is_spoken =
        intent.whole.has(Term::about) ||
        request_.vocabulary().lists("rule.speech_verbs", intent.sentence.tokens[0].text);
    return {.names = phrase.empty() ? Strings{}
                                    : Strings{request_.voice.lexicon.original_of(phrase.text())},
            .is_absent = !is_spoken};
  }

  std::optional<Operand> operand(const NounPhrase& phrase, bool may_be_shortened) {
    if (const auto way = phrase.direction(request_.view.facing()); way && !phrase.tokens[0].number)
      return Operand{.names = {std::string(name_of(*way))}};
    // A door's letter starts many names.
    if (const auto door = phrase.door(); door && door->certain) return std::nullopt;
    if (!phrase.names_something() || phrase.all || phrase.count || phrase.has(Term::and_))
      return std::nullopt;
    const std::vector<Handy> matches = match_handy(request_, phrase, all_);
    if (matches.empty() ||
        (!phrase.pronoun && !may_be_shortened &&
         fit(request_, phrase, matches.front().names) < Match::Grade::whole_words))
      return std::nullopt;
    // Where the words fit several, only the command knows which it could mean.
    const auto differs = [&](const Handy& other) {
      return other.option() != matches.front().option();
    };
    if (std::ranges::any_of(matches, differs) &&
        is_told_by_actions(verb_for_reactions(request_.intent)))
      return std::nullopt;
    std::vector<Handy> left = matches;
    return narrow(request_, phrase, left, std::mem_fn(&Handy::option)).operand;
  }

  Request& request_;
  std::vector<Handy> all_;
};

/// "Sell bird" is to whoever here has a reaction to that.
void find_unnamed_party(const View& view, Attempt& attempt) {
  if (!contains(words_of("give", "show", "sell"), attempt.verbs.front()) ||
      !attempt.nouns[1].names.empty())
    return;
  for (const Sighting* person : view.monsters()) {
    attempt.nouns[1] = operand_for(*person->kind, person->id);
    if (view.has_reaction(attempt, Phase::instead)) return;
  }
  attempt.nouns[1] = {};
}

/// Commands about the game itself are no part of the story.
bool may_be_reacted_to(const Request& request) {
  const Intent& intent = request.intent;
  const View& view = request.view;
  if (!view.has_dungeon() || !view.content().has_reactions || view.ending() ||
      (intent.from_script && intent.verb.kind != Verb::Kind::unknown))
    return false;
  if (intent.verb.kind != Verb::Kind::built_in) return true;
  if (view.content().base_tongue().vocabulary.is_fixed(intent.verb.id) && !intent.is("up") &&
      !intent.is("down"))
    return false;
  const auto is_its_group = [&](const CommandGroup& group) {
    return (group.id == "game" || group.id == "wizard") &&
           std::ranges::count(group.commands, intent.verb.id, &Command::id) > 0;
  };
  return view.content().has_verb(intent.verb.id) ||
         std::ranges::none_of(command_groups(true), is_its_group);
}

}  // namespace

Errand errand_amid_reactions(Request& request, Errand (*usual)(Request&)) {
  if (!may_be_reacted_to(request)) return usual(request);
  const View& view = request.view;
  const Intent& intent = request.intent;
  const std::string verb = verb_for_reactions(intent);
  const bool has_actions = is_told_by_actions(verb);
  const Token& typed = intent.sentence.tokens[0];
  Attempt attempt{{verb}, {}, view.room() != nullptr ? view.room()->kind : nullptr};
  for (const std::string& word : typed.command.empty() ? typed.verbs() : typed.meanings)
    add_once(attempt.verbs, word);
  const bool is_found = NounFinder(request).find(attempt.nouns);
  find_unnamed_party(view, attempt);
  const Operand& first = attempt.nouns[0];
  // Each step and each thing of a list is reacted to as it comes.
  const bool is_a_journey =
      verb == "go" && (first.kind != nullptr || first.object.creature != nobody);
  const bool is_nonsense =
      intent.verb.kind == Verb::Kind::unknown && !view.content().has_verb(verb);
  if (is_nonsense || is_a_journey || (has_actions && (!is_found || first.names.empty())))
    return usual(request);
  if (view.has_reaction(attempt, Phase::instead)) {
    const bool is_free = intent.verb.kind == Verb::Kind::built_in &&
                         command_named(intent.verb.id).cost != Command::Cost::turn;
    return {is_free ? Command::Cost::instant : Command::Cost::turn, true, [=](Request& asked) {
              if (first.kind != nullptr) asked.recent.note({first.kind});
              asked.act(action::React{attempt, Phase::instead, is_free ? 0 : 1});
              if (asked.controls.is_next_action_allowed()) usual(asked).run(asked);
            }};
  }
  Errand errand = usual(request);
  if (has_actions) return errand;
  if (view.has_reaction(attempt, Phase::after)) request.sequel = attempt;
  if (!view.has_reaction(attempt, Phase::before) || !request.answers.confirmed.empty())
    return errand;
  return {std::max(errand.cost, Command::Cost::instant), true,
          [attempt, run = errand.run](Request& asked) {
            asked.act(action::React{attempt, Phase::before});
            if (!asked.view.ending()) run(asked);
          }};
}

}  // namespace earshot
