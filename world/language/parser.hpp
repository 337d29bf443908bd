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
  Parser(const Content& game_content, std::span<const CommandForm> commands)
      : content(game_content), commands_(commands) {}

  Intent read(std::string_view line, const Scope& scope = {}, bool from_script = false) const;
  /// Null for any other verb.
  const CommandForm* form_of(const Verb& verb) const;

  const Content& content;

 private:
  Verb verb_named(const Token& word, bool from_script) const;
  Strings completions(const std::string& start) const;
  /// The names of the built-in commands that may be guessed at, or their longer short forms.
  Strings open_words(bool short_forms, bool minor = false) const;
  void find_verb(Intent& intent, std::vector<Token>& tokens) const;

  std::span<const CommandForm> commands_;
};

}  // namespace earshot
