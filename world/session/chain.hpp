#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// Turns a typed line into its commands: chains are split, and aliases, signs and counts expanded.
class Chain {
 public:
  Chain(const Content& content, const Profile& profile, bool wizard)
      : content_(content), profile_(profile), wizard_(wizard) {}

  /// Throws Interruption if it would grow past a limit.
  Strings commands_in(std::string_view line) const;
  /// Whether words follow the built-in `password`, or a slip for it.
  bool may_hold_password(std::string_view command) const;
  /// Whether a line that follows a prompt is plainly a command, and so no answer to it.
  bool is_plain_command(std::string_view line) const;

 private:
  void expand(std::string_view line, int depth, Strings& commands) const;
  const std::string* alias_for(std::string_view command) const;
  std::optional<Repetition> repetition_in(std::string_view command) const;
  bool opens_command(std::string_view text) const;
  bool takes_text(std::string_view text, int depth) const;
  [[noreturn]] void refuse(std::string_view key, int most) const;

  const Content& content_;
  const Profile& profile_;
  bool wizard_;
};

}  // namespace earshot
