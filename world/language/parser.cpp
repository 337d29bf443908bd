#include "world/language/parser.hpp"

#include "world/language/tokens.hpp"

namespace earshot {
namespace {

/// These answer, leave or give up a game, and so are never guessed from a start.
constexpr auto guarded_commands = words_of("quit", "switch", "new", "restart", "yes", "no");

void find_objects(Intent& intent) {
  const std::vector<Token>& tokens = intent.whole.tokens;
  const auto but =
      std::ranges::find_if(tokens, [](const Token& token) { return token.is(Term::except); });
  if (but != tokens.end())
    intent.excepted = NounPhrase({but + 1, tokens.end()}).without({Term::not_});
  for (auto token = tokens.begin(); token != but; ++token) {
    for (const Term relation : relations) {
      if (!token->is(relation) && !token->lead_terms.has(relation)) continue;
      intent.object = NounPhrase({tokens.begin(), token});
      intent.other.emplace(relation, NounPhrase({token + (token->is(relation) ? 1 : 0), but}));
      return;
    }
  }
  intent.object = NounPhrase({tokens.begin(), but});
}

}  // namespace

const CommandForm* Parser::form_of(const Verb& verb) const {
  const auto found = std::ranges::find(commands_, verb.id, &CommandForm::id);
  return verb.kind == Verb::Kind::built_in && found != commands_.end() ? &*found : nullptr;
}

Verb Parser::verb_named(const Token& word, bool from_script) const {
  Verb built_in{Verb::Kind::built_in, word.command};
  const bool is_built_in = form_of(built_in) != nullptr;
  if (content.commands.find(word.text) != nullptr && !(is_built_in && from_script))
    return {Verb::Kind::scripted, word.text};
  if (is_built_in && (!form_of(built_in)->is_minor || content.abilities.find(word.text) == nullptr))
    return built_in;
  return content.abilities.find(word.text) != nullptr ? Verb{Verb::Kind::ability, word.text}
                                                      : Verb{};
}

Strings Parser::open_words(bool short_forms, bool minor) const {
  Strings words;
  const auto add = [&](const std::string& key) {
    for (const auto& entry : content.vocabulary.list(key)) {
      if (!short_forms || entry.word.size() > 3) words.push_back(folded(entry.word));
      if (!short_forms) break;
    }
  };
  for (const CommandForm& command : commands_) {
    if (!contains(guarded_commands, command.id) && command.is_minor == minor)
      add((short_forms ? "also." : "command.") + std::string(command.id));
  }
  for (const Direction way : cardinals) {
    if (!short_forms && !minor) add("direction." + std::string(name_of(way)));
  }
  return words;
}

/// Built-in commands come first, so that no pack changes what an abbreviation means.
Strings Parser::completions(const std::string& start) const {
  for (Strings words :
       {open_words(false), open_words(true), content.commands.names(), open_words(false, true)}) {
    std::erase_if(words, [&](const std::string& word) { return !word.starts_with(start); });
    if (!words.empty()) return words;
  }
  return {};
}

void Parser::find_verb(Intent& intent, std::vector<Token>& tokens) const {
  if (content.commands.find(tokens[0].text) == nullptr) apply_sayings(content.vocabulary, tokens);
  const auto is_named = [&] {
    intent.verb = verb_named(tokens[0], intent.from_script);
    if (intent.verb.kind == Verb::Kind::unknown && tokens.size() == 1 && tokens[0].way &&
        on_compass(*tokens[0].way))
      intent.verb.kind = Verb::Kind::direction;
    return intent.verb.kind != Verb::Kind::unknown;
  };
  const std::string word = tokens[0].text;
  if (is_named() || content.has_verb(word) || content.vocabulary.is_fixed(word)) return;
  intent.completions = completions(word);
  if (intent.completions.size() == 1) {
    tokens[0] =
        tokens_of(content.vocabulary, std::exchange(intent.completions, {}).front()).front();
    if (!is_named()) intent.verb.kind = Verb::Kind::direction;
  } else if (intent.completions.empty()) {
    Strings known = open_words(false);
    append(known, open_words(true));
    append(known, open_words(false, true));
    append(known, content.commands.names());
    // To give up is never suggested.
    for (const char* key : {"command.quit", "command.switch"})
      known.push_back(Language(content).say(key));
    intent.guess = closest(word, known).value_or("");
  }
}

Intent Parser::read(std::string_view line, const Scope& scope, bool from_script) const {
  line = trim(line);
  const size_t space = std::min(line.find(' '), line.size());
  Intent intent{.from_script = from_script,
                .line = std::string(line),
                .text = std::string(trim(line.substr(space)))};
  // A name for a room may be any word.
  const bool dictated = content.vocabulary.gloss(folded(line.substr(0, space))).command != "name";
  std::vector<Token> tokens = tokens_of(content.vocabulary, line, dictated);
  if (tokens.empty()) return intent;
  if (scope && tokens.size() > 2 && std::any_of(tokens.begin() + 1, tokens.end(), is_special)) {
    std::vector nouns(tokens.begin() + 1, tokens.end());
    const Language language(content);
    for (const Noun& name : scope()) {
      protect_name(words_in(language.word(name.bare())), nouns);
      protect_name(words_in(language.word(name.plural())), nouns);
    }
    std::ranges::move(nouns, tokens.begin() + 1);
  }
  intent.sentence = NounPhrase(tokens);
  find_verb(intent, tokens);
  const bool keeps_first = intent.verb.kind == Verb::Kind::direction;
  intent.whole = NounPhrase({tokens.begin() + (keeps_first ? 0 : 1), tokens.end()});
  find_objects(intent);
  return intent;
}

}  // namespace earshot
