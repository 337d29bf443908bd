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
  const Strings verbs = word.verbs();
  const auto among = [&](const auto& catalog) {
    return std::ranges::find_if(
        verbs, [&](const std::string& verb) { return catalog.find(verb) != nullptr; });
  };
  if (const auto own = among(content.commands); own != verbs.end() && !(is_built_in && from_script))
    return {Verb::Kind::scripted, *own};
  const auto ability = among(content.abilities);
  if (is_built_in && (!form_of(built_in)->is_minor || ability == verbs.end())) return built_in;
  return ability != verbs.end() ? Verb{Verb::Kind::ability, *ability} : Verb{};
}

bool Parser::is_of_base_language(const Token& word) const {
  const Tongue& base = content.base_tongue();
  if (&language.tongue() == &base || word.text.size() < 2 || !word.command.empty() ||
      vocabulary.gloss(word.text).way || !word.meanings.empty() ||
      vocabulary.lists("rule.idle_verbs", word.text))
    return false;
  const Gloss& other = base.vocabulary.gloss(word.text);
  return (!other.command.empty() || other.way) &&
         std::ranges::none_of(vocabulary.list("rule.sayings"), [&](const auto& saying) {
           return (saying.plain + " ").starts_with(word.text + " ");
         });
}

const Tongue* Parser::tongue_asked_for_in(const std::vector<Token>& tokens) const {
  const auto asks_in = [&](const Tongue& tongue) {
    const bool sets = tokens.size() > 1 && tongue.vocabulary.gloss(tokens[0].text).command == "set";
    return tongue.vocabulary.lists("option.language", tokens[sets ? 1 : 0].text);
  };
  if (!tokens[0].command.empty() || asks_in(language.tongue())) return nullptr;
  const auto other = std::ranges::find_if(content.tongues, asks_in);
  return other != content.tongues.end() ? &*other : nullptr;
}

void Parser::part_ending(std::vector<Token>& tokens) const {
  const std::string word = tokens[0].text;
  const auto is_a_verb = [&](const std::string& stem) {
    const Gloss& gloss = vocabulary.gloss(stem);
    return !gloss.command.empty() || !gloss.meanings.empty() ||
           vocabulary.lists("rule.idle_verbs", stem);
  };
  if (is_a_verb(word) || vocabulary.gloss(word).way) return;
  if (std::vector said = tokens; apply_sayings(vocabulary, said)) return;
  for (const Vocabulary::Entry& ending : vocabulary.list("rule.verb_endings")) {
    if (word.size() < ending.plain.size() + 2 || !word.ends_with(ending.plain)) continue;
    const std::string other =
        word.substr(0, word.size() - ending.plain.size()) + replace_all(ending.becomes, "+", " ");
    if (!is_a_verb(std::string(first_word(other)))) continue;
    const std::vector<Token> parts = tokens_of(vocabulary, other);
    if (!parts.empty()) tokens.insert(tokens.erase(tokens.begin()), parts.begin(), parts.end());
    return;
  }
}

Strings Parser::own_commands() const {
  Strings words;
  for (const ScriptedCommand& own : content.commands.all())
    words.push_back(language.word(verb_to_type(own.name)));
  return words;
}

Strings Parser::open_words(bool short_forms, bool minor) const {
  Strings words;
  const auto add = [&](const std::string& key) {
    for (const auto& entry : vocabulary.list(key)) {
      if (!short_forms || entry.word.size() > 3) words.push_back(entry.word);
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
       {open_words(false), open_words(true), own_commands(), open_words(false, true)}) {
    std::erase_if(words, [&](const std::string& word) { return !folded(word).starts_with(start); });
    if (!words.empty()) return words;
  }
  return {};
}

void Parser::find_verb(Intent& intent, std::vector<Token>& tokens) const {
  if (verb_named(tokens[0], false).kind != Verb::Kind::scripted) apply_sayings(vocabulary, tokens);
  const auto is_named = [&] {
    intent.verb = verb_named(tokens[0], intent.from_script);
    if (intent.verb.kind == Verb::Kind::unknown && tokens.size() == 1 && tokens[0].way &&
        on_compass(*tokens[0].way))
      intent.verb.kind = Verb::Kind::direction;
    return intent.verb.kind != Verb::Kind::unknown;
  };
  const std::string word = tokens[0].text;
  if (is_named() || !verb_of(content, tokens[0]).empty() || vocabulary.is_fixed(word)) return;
  intent.completions = completions(word);
  if (intent.completions.size() == 1) {
    tokens[0] = tokens_of(vocabulary, std::exchange(intent.completions, {}).front()).front();
    if (!is_named()) intent.verb.kind = Verb::Kind::direction;
  } else if (intent.completions.empty()) {
    Strings known = open_words(false);
    append(known, open_words(true));
    append(known, open_words(false, true));
    append(known, own_commands());
    // To give up is never suggested.
    for (const char* key : {"command.quit", "command.switch"}) known.push_back(language.say(key));
    Strings plain = known;
    for (std::string& one : plain) one = folded(one);
    if (const auto meant = closest(word, plain))
      intent.guess = known[static_cast<size_t>(std::ranges::find(plain, *meant) - plain.begin())];
  }
}

Intent Parser::read(std::string_view line, const Scope& scope, bool from_script) const {
  line = trim(line);
  const size_t space = std::min(line.find(' '), line.size());
  Intent intent{.language = language.tongue().code,
                .from_script = from_script,
                .line = std::string(line),
                .text = std::string(trim(line.substr(space)))};
  // A name for a room may be any word.
  const bool dictated = vocabulary.gloss(folded(line.substr(0, space))).command != "name";
  std::vector<Token> tokens = tokens_of(vocabulary, line, dictated);
  if (tokens.empty()) return intent;
  // In "my notes", the verb is no part of its own text.
  for (size_t filler = split_words(tokens[0].lead).size(); filler > 0; --filler)
    intent.text = trim(intent.text.substr(first_word(intent.text).size()));
  if (is_of_base_language(tokens[0]))
    return Parser(content, base_language, commands_).read(line, scope, from_script);
  if (const Tongue* other = tongue_asked_for_in(tokens))
    return Parser(content, other->code, commands_).read(line, scope, from_script);
  part_ending(tokens);
  if (scope && tokens.size() > 2 && std::any_of(tokens.begin() + 1, tokens.end(), is_special)) {
    std::vector nouns(tokens.begin() + 1, tokens.end());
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
