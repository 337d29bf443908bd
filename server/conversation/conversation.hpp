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
  /// `tell_later` is given what no line is waiting on: a password's verdict, or last words.
  Conversation(House& house, std::function<void(Output)> tell_later, std::string address = {});
  ~Conversation();
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  Output greet() const;
  /// A `stale` line was already waiting when a new danger appeared.
  Output hear(std::string_view line, bool stale = false);
  /// The last line's answer will come through `tell_later`. Hold the next line until then.
  bool busy() const { return busy_ && !ended_; }
  /// The next line is a password, and must not be shown.
  bool wants_secret() const { return asking_ != Asking::name && !ended_; }
  /// The time to log in is up. A player who has got into a game is not affected.
  void time_out();

  /// Null until the player has logged in.
  const Game* game() const { return game_ ? &*game_ : nullptr; }
  const std::string& name() const { return name_; }
  std::string say(std::string_view key, const Slots& slots = {}) const;

 private:
  enum class Asking : std::uint8_t { name, password, new_password, repetition };

  std::string say_cause(std::string_view key, const std::exception& error) const;
  /// Loads the named game, or says in `output` why not.
  bool load(Output& output);
  void commit();
  void leave();
  void dismiss(std::string_view key);
  Output play(Game& game, std::string_view line, bool stale);
  Output take_reply(Reply reply) const;

  // In login.cpp.
  std::string say_of_name(std::string_view key, const std::string& what = {}) const;
  Output ask(Asking what, std::string first = {});
  Output log_in(const std::string& line);
  Output hear_name(std::string_view typed);
  Output check_password(const std::string& password);
  Output register_name(const std::string& password);
  Output defer(Throttle::Clock::duration wait, std::function<void()> work,
               std::function<Output()> then);
  Output enter_game();

  // For authors, in wizard.cpp.
  void reload(Game& game, Output& output);
  void check(Output& output) const;
  void toggle_recording(const std::string& name, Output& output);
  void record(std::string_view line, Output& output);

  House& house_;
  std::function<void(Output)> tell_later_;
  std::string address_;
  /// Lets deferred work find out that the connection has gone.
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  Asking asking_ = Asking::name;
  std::string first_password_;
  int wrong_guesses_ = 0;
  bool busy_ = false;
  bool has_played_ = false;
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
