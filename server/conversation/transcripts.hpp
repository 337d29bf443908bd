#pragma once

#include "world/save/save.hpp"

namespace earshot {

/// The text of each of a player's games, for `transcript`. It is saved in pages beside the games,
/// so that a turn rewrites only the last, and only that is held in memory.
class Transcripts {
 public:
  Transcripts() = default;
  /// Takes its own parts out of a save.
  explicit Transcripts(SaveParts& parts);

  /// `line` is empty for what answers none. It is saved with the next change to the game.
  void add(const std::string& game, std::string_view line, const Strings& reply);
  void clear(const std::string& game);
  void add_changes_to(SaveChanges& changes);
  /// `stored` is the save as the disk has it.
  Strings lines_of(const std::string& game, SaveParts stored) const;

 private:
  struct Book {
    int first_page = 0;
    int last_page = 0;
    std::string last_text;
  };

  std::map<std::string, Book> books_;
  SaveChanges unsaved_;
};

}  // namespace earshot
