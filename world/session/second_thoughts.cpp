#include "world/session/second_thoughts.hpp"

#include "world/commands/nouns/nouns.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"

namespace earshot {

void mark_milestone(Session& session, const Intent& intent) {
  constexpr size_t most_milestones = 20;
  if (!session.view().is_story()) return;
  if (std::exchange(session.reply.has_milestone, true)) {
    Milestone& last = session.milestones.back();
    last.has_more = last.has_more || (!intent.from_script && last.line != intent.sentence.quoted());
    return;
  }
  session.milestones.push_back({intent.sentence.quoted(), session.save.copy_of(session.slot())});
  if (session.milestones.size() > most_milestones) session.milestones.pop_front();
}

void take_back(Session& session) {
  if (session.milestones.empty()) return session.say("undo.nothing");
  const Milestone last = std::move(session.milestones.back());
  session.milestones.pop_back();
  // An ending that is taken back is no finished game.
  if (Profile& profile = session.profile; session.view().ending() && !profile.scores.empty()) {
    --profile.games;
    profile.wins -= profile.scores.back().won ? 1 : 0;
    profile.scores.pop_back();
    session.save.store(*session.content, profile);
  }
  session.save.put_back(session.slot(), last.parts);
  session.restore();
  const std::string_view undone = last.has_more ? "undo.several" : "undo.done";
  session.say(last.line.empty() ? "undo.answer" : undone, {{"line", verbatim(last.line)}});
  session.tell(tell_place(session.voice()));
  session.tell(tell_question(session.voice()));
}

std::string mend_last_line(const Session& session, const std::string& words) {
  if (!session.was_refused) return "";
  const std::vector<Noun> names = names_in_scope(session.voice());
  Strings line = split_words(session.last_line);
  const auto is_strange = [&](const std::string& word) {
    const Intent alone = session.read(word);
    if (alone.sentence.empty()) return false;
    const Token& token = alone.sentence.tokens[0];
    const bool is_a_verb = &word == line.data() && (alone.verb.kind != Verb::Kind::unknown ||
                                                    !verb_of(*session.content, token).empty());
    return !is_a_verb && !token.terms.any() && !token.number && !token.way &&
           token.command.empty() &&
           session.language.match({token.text}, names).grade < Match::Grade::whole_words;
  };
  const auto slip = std::ranges::find_if(line, is_strange);
  if (line.empty()) return "";
  (slip != line.end() ? *slip : line.back()) = words;
  return join(line, " ");
}

}  // namespace earshot
