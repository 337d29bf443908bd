#pragma once

#include "server/conversation/services.hpp"
#include "server/conversation/transcripts.hpp"

namespace earshot {

/// What a front sends to the player.
struct Output {
  Strings lines;
  Signs signs;
  bool hang_up = false;
  /// The line that this answers may have held a password, and is to be kept in no history.
  bool forget_line = false;
  /// The lines are a text to keep, which a page gives as a file.
  bool is_document = false;
  /// Set when it is only the server that is stopping: who was playing, and may well come back.
  std::optional<std::string> interrupted;
};

/// One player's dealings with the program, from the greeting on, over any front.
/// A reply is returned only once its turn is committed.
class Conversation {
 public:
  using Clock = std::chrono::steady_clock;

  /// `tell_later` is given what was not ready when its line was heard, and last words.
  Conversation(Services& services, std::function<void(Output)> tell_later,
               std::string address = "this terminal");
  ~Conversation();
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  Output greet() const;
  /// A `stale` line was already waiting when a new danger appeared.
  Output hear(std::string_view line, bool stale = false);
  /// A name and a password that a client has kept. A password that is not needed is dropped.
  Output hear_credentials(const std::string& name, const std::string& password);
  /// The last line's answer will come through `tell_later`. Hold the next line until then.
  bool busy() const { return busy_ && !ended_; }
  /// The next line is a password, and must not be shown.
  bool wants_secret() const { return asking_ != Asking::name && !ended_; }
  /// A new name has been given its password once.
  bool wants_repetition() const { return asking_ == Asking::repetition; }

  /// Ends the conversation if its time to log in is up.
  void mind_the_time(Clock::time_point now);
  /// Ends the conversation if the operator has put its name off. Throws DatabaseError.
  void mind_the_operator();
  void tell_of_stopping(bool saves_are_kept);

  /// Null until the player has logged in.
  const Game* game() const { return game_.get(); }
  /// Nothing, while there is no dungeon to be in.
  std::optional<View> view() const {
    return game_ && !game_->trouble() ? std::optional(game_->view()) : std::nullopt;
  }
  /// Takes effect from the next line.
  void set_client(const Client& client) { client_ = client; }
  /// For the next game that is opened.
  void wish_for(Wish wish) { wish_ = std::move(wish); }
  /// Greets in the first that is offered of a browser's languages, such as "es-MX,en".
  void prefer_languages(std::string_view codes);
  /// The player's, or before a game is open, the greeting's.
  Language language() const;
  bool needs_passwords() const { return services_.options.passwords == Passwords::required; }
  const Content& content() const { return services_.content(); }
  const Client& client() const { return client_; }
  /// What the player might say next.
  std::vector<Choice> choices() const;
  const std::string& name() const { return name_; }
  /// For a page, which can give it in place of the password. It is empty if there is none.
  const std::string& token() const { return token_; }
  std::string say(std::string_view key, const Slots& slots = {}) const;

 private:
  enum class Asking : std::uint8_t { name, password, new_password, repetition };
  using Sequel = std::function<Output()>;

  std::string say_cause(std::string_view key, const std::exception& error) const;
  /// Gives what `then` gives once the chore is done, which in a server is through `tell_later`.
  Output defer(Clock::duration wait, Chore chore, Sequel then);
  /// Does `work` and then gives what `then` gives, at once unless it is `heavy`. Heavy work is done
  /// on another thread, so it may touch nothing but what it holds.
  template <class Job, class Then>
  Output work_on_game(bool heavy, Job work, Then then) {
    if (heavy) return defer({}, {Chore::Kind::playing, std::move(work)}, std::move(then));
    work();
    return then();
  }
  void leave(std::string_view reason);
  /// The last words, if `stored` shows that the operator has put this name off.
  std::optional<Output> heed_operator(const Account& stored);
  /// These end the conversation with the phrase `key`. The `reason` is for the log.
  Output end_with(std::string_view key, std::string_view reason);
  void dismiss(std::string_view key, std::string_view reason);
  Output play(std::string_view line, bool stale);
  Output take_reply(Reply reply) const;
  Output finish_line(Reply reply, std::string_view line);

  // In saving.cpp.

  void add_to_transcript(std::string_view line, const Reply& reply);
  Output give_transcript(Signs signs);
  /// Loads the named game and gives what `then` gives, or says why not and asks for a name.
  Output load(Sequel then);
  Output unpack(SaveParts parts, Sequel then);
  Output refuse_game(std::string why);
  /// Gives what `then` gives, once the disk has the changes.
  Output commit(Account account, SaveChanges changes, Sequel then);
  /// Says why a line did not happen, and goes back to what is on the disk.
  Output undo(std::string why);

  // In login.cpp.
  std::string say_of_name(std::string_view key, const std::string& what = {}) const;
  /// Logs why a save was not opened, and words it for the player.
  std::string say_trouble(const SaveError& error) const;
  /// One that nobody has, for a player who cannot type. It is empty if none can be had.
  std::string spare_name() const;
  /// The built-in command that a word is, if any.
  std::string command_in(std::string_view word) const;
  Output log_in(std::string_view line);
  /// The language that a line asks for, in place of a name. It may be null.
  const Tongue* language_asked_for(const std::string& folded_line) const;
  Output hear_name(std::string_view typed);
  Output hear_new_name();
  Output register_name(std::string password_hash);
  Output enter_game();
  void take_over();
  Output open_game();

  // In secrets.cpp.
  /// In a game, to ask for the name is to ask nothing more.
  Output ask(Asking what, std::string first = {});
  Output hear_secret(const std::string& line);
  Output check_password(const std::string& password);
  Output take_new_password(const std::string& password);
  Output change_password(std::string password_hash);

  // For authors, in wizard.cpp.
  void reload(Output& output);
  void check(Output& output) const;
  void toggle_recording(const std::string& name, Output& output);
  void record(std::string_view line, Output& output);

  Services& services_;
  std::function<void(Output)> tell_later_;
  std::string address_;
  Client client_;
  /// Lets deferred work find out that the connection has gone.
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  Asking asking_ = Asking::name;
  Clock::time_point asked_name_at_ = Clock::now();
  std::string first_password_;
  std::string token_;
  int wrong_guesses_ = 0;
  bool busy_ = false;
  bool ended_ = false;
  std::string name_;
  Account account_;
  /// Shared with the thread that plays a heavy line, which may outlast the connection.
  std::shared_ptr<Game> game_;
  Wish wish_;
  std::string language_ = services_.options.language;
  /// It was asked for in place of a name, and so holds for an old name too.
  bool is_language_chosen_ = false;
  Transcripts transcripts_;
  std::string recording_file_;
  std::string recording_;
};

}  // namespace earshot
