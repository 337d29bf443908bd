#include "world/session/tapping.hpp"

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// As in "Type wield sword, then explore", where each clause may name a command.
void note_commands(Session& session, std::string_view sentence) {
  Strings clause;
  const auto finish = [&] {
    const std::string line = join(std::exchange(clause, {}), " ");
    const Intent intent = session.read(line);
    if (!intent.sentence.empty() && (intent.verb.kind != Verb::Kind::unknown ||
                                     !verb_of(*session.content, intent.sentence.tokens[0]).empty()))
      add_once(session.recent.suggested, line);
  };
  bool is_command = true;
  for (const std::string& word : split_words(replace_all(std::string(sentence), ",", " , "))) {
    const Vocabulary& vocabulary = session.language.tongue().vocabulary;
    const bool starts_another = word == "," || vocabulary.lists("rule.next_command", folded(word));
    if (starts_another || vocabulary.lists("rule.after_command", folded(word))) {
      finish();
      is_command = starts_another;
    } else if (is_command) {
      clause.push_back(word);
    }
  }
  finish();
}

}  // namespace

void reword_for_taps(Session& session) {
  for (std::string& line : session.reply.lines) {
    for (const auto& [typing, tapping, plain] :
         session.language.tongue().vocabulary.list("rule.tapping")) {
      for (size_t at = 0; (at = lowercase(line).find(typing, at)) != std::string::npos; ++at) {
        const size_t end = at + typing.size();
        if ((at > 0 && line[at - 1] != ' ') || (end < line.size() && is_letter(line[end])))
          continue;
        note_commands(session, lowercase(line.substr(end, line.find_first_of(".:", end) - end)));
        line.replace(at, typing.size(), line[at] == typing[0] ? tapping : capitalized(tapping));
      }
    }
  }
}

}  // namespace earshot
