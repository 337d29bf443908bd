#pragma once

#include "world/language/parser.hpp"

namespace earshot {

using Aliases = std::map<std::string, std::string, std::less<>>;

namespace limit {
inline constexpr int chain = 20;
inline constexpr int alias_depth = 5;
inline constexpr int expansion = 50;
}  // namespace limit

/// Turns a typed line into its commands: chains are split, and aliases, signs and counts expanded.
class Chain {
 public:
  Chain(const Parser& parser, const Aliases& aliases)
      : parser_(parser), vocabulary_(parser.vocabulary), aliases_(aliases) {}

  /// Throws Interruption if it would grow past a limit.
  Strings commands_in(std::string_view line) const;
  /// The signs of other games, such as the one for stairs down, as words.
  std::string spell_out_sign(std::string_view command) const;
  /// Whether words follow the built-in `password`, or a slip for it.
  bool may_hold_password(std::string_view command) const;
  /// Whether its first word is an alias or a command, or the start of one.
  bool opens_command(std::string_view text) const;
  /// The same, but that a long start is likelier a noun, as "heal" is.
  bool is_plain_command(std::string_view line) const;

 private:
  struct Repetition {
    int times = 1;
    std::string command;
  };

  /// `open` are the aliases that are being expanded.
  void expand(std::string_view line, const Strings& open, Strings& commands) const;
  Strings split_line(std::string_view line) const;
  /// Where a full stop or "then" ends a command, and where the next begins.
  std::pair<size_t, size_t> find_pause(std::string_view text) const;
  const Aliases::value_type* alias_for(std::string_view command) const;
  /// "3f", "2n", "20z".
  std::optional<Repetition> repetition_in(std::string_view command) const;
  bool takes_text(std::string_view text, int depth = 0) const;

  const Parser& parser_;
  const Vocabulary& vocabulary_;
  const Aliases& aliases_;
};

}  // namespace earshot
