#pragma once

#include "world/commands/request.hpp"
#include "world/language/parser.hpp"
#include "world/narration/signs.hpp"
#include "world/save/save.hpp"

namespace earshot {

struct GameOptions {
  /// Gives the seed of each new game.
  std::function<std::uint64_t()> new_seed;
  bool wizard = false;
  /// The date in UTC, as a number such as 20261230. It is the seed of the daily game.
  std::function<std::uint64_t()> today = new_seed;
  /// That of a new player.
  std::string language{base_language};
};

struct Reply : Signs {
  Strings lines;
  /// What the program around the game is asked to do.
  Handoff handoff;
  /// For the log: where scripts failed.
  Strings script_errors;
  /// The line may have held a password.
  bool forget_line = false;
  /// It answered a command's own question.
  bool answered = false;
  /// A command could not be done, and nothing came of it.
  bool refused = false;
  bool has_milestone = false;
  /// A game has begun, in place of any other of its name.
  bool began_game = false;
};

/// The game that a link asks for. Either part may be left out.
struct Wish {
  std::string game;
  std::optional<std::uint64_t> seed;
  /// The player has asked for this one, before giving a name.
  std::string language;
};

/// What `undo` goes back to.
struct Milestone {
  std::string line;
  SaveParts parts;
  /// Other commands followed it on its line.
  bool has_more = false;
};

/// All that one player's game holds between lines, and the reply that is being made.
struct Session {
  Library library;
  GameOptions options;
  Save save;
  /// That of the game being played.
  const Content* content = &library.start().content();
  Language language{*content};
  /// What the next new game is to take.
  std::optional<Library> next_library;
  Profile profile;
  /// On the heap, so that a session can be moved without its views going stale.
  std::unique_ptr<Run> run = std::make_unique<Run>();
  std::optional<SaveError> trouble;
  Client client;
  Recent recent;
  /// For `again`.
  std::string last_line;
  /// For `oops`.
  bool was_refused = false;
  Reply reply;
  /// In a story, how things stood before each line that did something, the latest last.
  std::deque<Milestone> milestones;

  View view() const { return {run->world, run->knowledge}; }
  Voice voice() const { return {view(), profile.settings, language, client.taps}; }
  Parser parser() const {
    return {*content, language.tongue().code, command_forms(options.wizard)};
  }
  Intent read(const std::string& line) const { return read_in(language.tongue().code, line); }
  Intent read_in(std::string_view code, const std::string& line, bool from_script = false) const;
  /// What a script does must not depend on who plays it, so this is in the first language that
  /// fits.
  Intent read_for_script(const std::string& line) const;
  std::string_view slot() const { return profile.in_tutorial ? "tutorial" : "game"; }

  // These add to the reply.
  void tell(const Speech& speech) { append(reply.lines, language.word(speech)); }
  void tell(const Message& line) { tell(Speech{{line}}); }
  void say(std::string_view key, Slots slots = {}) {
    tell(phrase(key, std::move(slots), profile.settings.verbosity()));
  }

  /// Follows the player's setting, once that may have changed.
  void take_language() {
    const Settings& settings = profile.settings;
    language = Language(
        *content, settings.get("language"),
        {settings.chose("gender", "feminine"), settings.get("units"), settings.units_per_step()});
  }
  /// Turns to another game's content. What is in memory of the last game must not be used again.
  void take_up(const Content& other);
  /// Fills any run from a slot, with the content of the game that is there. Throws SaveError.
  void load_into(Run& into, std::string_view from);
  /// Empties the game in memory, or fills it from a slot. The line's work is still counted.
  void clear_run();
  void load_run(std::string_view from);
  void look_afresh();
  /// Goes back to the state that was last stored.
  void restore();
  /// With the present floor, and these.
  void store(std::set<FloorId> floors = {});

  /// For a player who has been away from this game. A menu has lapsed by then.
  void recap();
  void note_room_told() const;
  void note_kinds_met();
};

}  // namespace earshot
