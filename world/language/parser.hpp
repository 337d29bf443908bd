#pragma once

#include <span>

#include "world/language/grammar.hpp"

namespace earshot {

/// Reads one command. A whole word is first the game's, and then the built-in command's.
class Parser {
 public:
  /// The names of all that the hero knows of here. It is called only if a line needs them.
  using Scope = std::function<std::vector<Noun>()>;

  /// `commands` are the built-in ones that may be used.
  Parser(const Content& game_content, std::string_view code, std::span<const CommandForm> commands)
      : content(game_content),
        language(game_content, code),
        vocabulary(language.tongue().vocabulary),
        commands_(commands) {}

  /// A line that opens with a command of the base language, and no word of this one, is read in
  /// that. So there is always a way back, and an alias outlasts a change of language.
  Intent read(std::string_view line, const Scope& scope = {}, bool from_script = false) const;
  /// Null for any other verb.
  const CommandForm* form_of(const Verb& verb) const;

  const Content& content;
  const Language language;
  const Vocabulary& vocabulary;

 private:
  Verb verb_named(const Token& word, bool from_script) const;
  bool is_of_base_language(const Token& word) const;
  /// Whoever strays into a strange language can set another in their own. Null for any other line.
  const Tongue* tongue_asked_for_in(const std::vector<Token>& tokens) const;
  /// A verb with a pronoun on its end, as in "tomarlo", becomes two words.
  void part_ending(std::vector<Token>& tokens) const;
  Strings own_commands() const;
  Strings completions(const std::string& start) const;
  /// The names of the built-in commands that may be guessed at, or their longer short forms.
  Strings open_words(bool short_forms, bool minor = false) const;
  void find_verb(Intent& intent, std::vector<Token>& tokens) const;

  std::span<const CommandForm> commands_;
};

}  // namespace earshot
