#pragma once

#include "server/conversation/house.hpp"

namespace earshot {

/// What a front sends to the player.
struct Output {
  Strings lines;
  std::vector<Cue> cues;
  bool new_danger = false;
  bool hang_up = false;
};

/// One player's dealings with the program, from the greeting on, over any front.
/// A reply is returned only once its turn is committed.
class Conversation {
 public:
  /// `evicted` is given the last words if another conversation takes this one's name.
  Conversation(House& house, std::function<void(Output)> evicted);
  ~Conversation();
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  Output greet() const;
  /// A `stale` line was already waiting when a new danger appeared.
  Output hear(std::string_view line, bool stale = false);

  /// Null until a name is given.
  const Game* game() const { return game_ ? &*game_ : nullptr; }
  const std::string& name() const { return name_; }
  std::string say(std::string_view key, const Slots& slots = {}) const;

 private:
  Output log_in(std::string_view typed);
  /// Loads the named game, or says in `output` why not.
  bool load(Output& output);
  void commit();
  void leave();
  Output play(Game& game, std::string_view line, bool stale);
  Output take_reply(Reply reply) const;

  // For authors, in wizard.cpp.
  void reload(Game& game, Output& output);
  void check(Output& output) const;
  void toggle_recording(const std::string& name, Output& output);
  void record(std::string_view line, Output& output);

  House& house_;
  std::function<void(Output)> evicted_;
  bool ended_ = false;
  std::string name_;
  std::string folded_name_;
  std::int64_t revision_ = 0;
  std::optional<Game> game_;
  std::string recording_file_;
  std::string recording_;
};

/// A name as it is stored, the same in any letter case. Nothing, if it is no name.
std::optional<std::string> fold_name(std::string_view typed);

}  // namespace earshot
