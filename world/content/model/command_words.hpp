#pragma once

#include <map>

#include "world/text/strings.hpp"

namespace earshot {

/// What the phrases "also.ID" and "idle.ID" say that a built-in command may be typed with.
class CommandWords {
 public:
  static bool is_key(std::string_view key);
  /// Takes in one such phrase. Gives those of its short forms that another command has already.
  Strings learn(std::string_view key, std::string_view text);

  /// The command that a short form stands for. Any other word stands for itself.
  std::string_view id_for(std::string_view word) const;
  const Strings& short_forms(std::string_view id) const;
  bool is_idle(std::string_view id, std::string_view word) const;

 private:
  using Lists = std::map<std::string, Strings, std::less<>>;

  Lists short_forms_;
  Lists idle_words_;
  std::map<std::string, std::string, std::less<>> ids_;
};

}  // namespace earshot
