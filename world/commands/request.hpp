#pragma once

#include "world/commands/controls.hpp"
#include "world/language/grammar/voice.hpp"
#include "world/language/parser/keywords.hpp"
#include "world/language/parser/reading.hpp"
#include "world/narration/cues.hpp"
#include "world/save/journal.hpp"

namespace earshot {

/// Work that a command asks of the game, or of the program around it.
struct Handoff {
  enum class Kind : std::uint8_t {
    none,
    quit,
    switch_name,
    change_password,
    new_game,
    /// The present game is kept, and another is resumed or begun.
    other_game,
    tutorial,
    leave_tutorial,
    reload,
    check,
    record,
    resume,
    /// The reply says that the game is saved, which only the program can know.
    vouch_for_save
  };
  Kind kind = Kind::none;
  std::string calling;
  /// The player has not said which game, and so is told of the others.
  bool offers_games = false;
  std::optional<std::uint64_t> seed;
  /// The name of a game, or of a recording.
  std::string text;
};

/// The player's answers to the questions that a command has asked so far. A command that asks is
/// abandoned, and run again from its start with the answer.
struct Answers {
  Strings picked;
  bool confirmed = false;
  /// The line is no command, but picks this option of a script's question.
  std::optional<size_t> option;
  /// How many scripts in a row led to this command. One that a script runs is the built-in one.
  int scripted = 0;
};

/// Ends a command that cannot go on, or that has asked a question. Nothing has changed.
struct Interruption {
  /// What the next line may be, to complete the command: `place` takes a direction too.
  enum class Prompt : std::uint8_t { none, noun, place };

  std::string text;
  /// The answers to a question of choice.
  Strings options;
  bool wants_yes = false;
  Prompt prompt = Prompt::none;
  /// For a menu: the command that each option stands for.
  Strings lines;

  bool is_question() const { return wants_yes || !options.empty() || prompt != Prompt::none; }
};

/// What `it` stands for, and the last reply. They last for one connection.
struct Recent {
  CreatureId monster = nobody;
  const ItemKind* item = nullptr;
  bool item_was_last = false;
  Speech reply;
  std::vector<Cue> sounds;
  /// The rows of the last map that was drawn.
  Strings drawing;
  bool was_told_of_help = false;
  /// The sound that `sounds` teaches next, and whether the last line taught one.
  size_t lesson = 0;
  bool is_in_lesson = false;
};

/// One command's words, and all that it works with.
struct Request {
  const View& view;
  const Voice& voice;
  Controls& controls;
  Journal& journal;
  Profile& profile;
  Recent& recent;
  const Answers& answers;
  const Client& client;
  /// Null outside wizard mode.
  Wizardry* wizardry = nullptr;
  /// Which built-in command it is.
  std::string_view command;
  /// What follows the command's name: as words, and as it was typed.
  Strings words;
  std::string text;
  std::string line;

  /// The answer, or for a command that takes time its last words.
  Speech out;
  /// Such a command's first words, which tell what the hero did before anything answered.
  Speech lead;
  Trip trip;
  Handoff handoff;
  /// What a command that takes no time has played.
  std::vector<Cue> sounds;

  void say(std::string_view key, const Slots& slots = {}) { out.add(voice.say(key, slots)); }
  [[noreturn]] void refuse(std::string_view key, const Slots& slots = {}) const {
    throw Interruption{voice.say(key, slots)};
  }
  /// Asks for what is missing, which the next line may then give by itself.
  [[noreturn]] void prompt(Interruption::Prompt wanted, std::string_view key,
                           const Slots& slots = {}) const {
    throw Interruption{.text = voice.say(key, slots), .prompt = wanted};
  }
  [[noreturn]] void prompt_for_thing(std::string_view verb) const {
    prompt(Interruption::Prompt::noun, "need.thing", {{"verb", std::string(verb)}});
  }
  /// Its words, but for those that add nothing to it.
  Strings meaningful_words() const;
  /// Refuses if there are any, since a word that is dropped may have meant something else.
  void refuse_unused(const Strings& unused) const;
  /// The one number that it was given, if any. Refuses anything else.
  std::optional<int> lone_number() const;
  Sounding sounding() const { return sounding_of(profile.settings, client); }
  /// Refuses, with what would help, unless a sound would be heard.
  void refuse_if_soundless() const;
  bool is_wizard() const { return wizardry != nullptr; }
  /// The index of the option that the player picks. With one option, nothing is asked.
  size_t choose(const Strings& options) const;
  /// Returns only once the player has typed the whole word yes.
  void confirm(std::string_view key, const Slots& slots = {}) const;
  std::optional<Direction> direction() const { return parse_direction(words, view.facing()); }
  Direction compass_direction() const;
};

struct Command {
  enum class Cost : std::uint8_t {
    /// It changes nothing.
    question,
    /// It changes something that is saved, but takes no game time.
    free,
    /// The same, but that it is an act, and is told as a turn is.
    instant,
    turn,
  };

  enum class Takes : std::uint8_t {
    nothing,
    words,
    /// Words, with commas between the entries.
    list,
    /// The player's own text, in which only a semicolon ends the command.
    text,
  };

  /// Its name, by which the phrasebook has its usage, help and short forms.
  std::string_view id;
  Cost cost = Cost::question;
  Takes takes = Takes::nothing;
  void (*run)(Request&) = nullptr;
  /// It is never guessed from its start.
  bool guarded = false;
  bool wizard = false;
  /// It came after the first release, so a pack's command or an alias may have its word, and wins.
  bool yields = false;
};

/// A command that came after the first release. It may be suggested, but is never abbreviated.
inline Command newcomer(Command command) {
  command.guarded = command.yields = true;
  return command;
}

struct CommandGroup {
  /// The phrase "group.ID" names it.
  std::string_view id;
  std::vector<Command> commands;
};

CommandGroup looking_commands();
CommandGroup finding_commands();
/// These belong to the group of finding commands.
std::vector<Command> marking_commands();
CommandGroup moving_commands();
CommandGroup fighting_commands();
CommandGroup stealth_commands();
CommandGroup learning_commands();
CommandGroup people_commands();
/// These belong to the group of commands for people.
std::vector<Command> trading_commands();
std::vector<Command> ordering_commands();
CommandGroup item_commands();
CommandGroup aiming_commands();
CommandGroup knowing_commands();
CommandGroup game_commands();
/// These belong to the group of game commands.
std::vector<Command> hearing_commands();
CommandGroup wizard_commands();

const std::vector<CommandGroup>& command_groups();
/// By its name or a short form, exactly.
const Command* find_command(const Content& content, std::string_view word, bool wizard);
/// The directions, and the names of the built-in commands that no pack or alias can take.
Strings reserved_names();
/// Those, and their short forms.
Strings reserved_words(const Content& content);

void give_help(Request& request);
/// Opens a resumed game too.
Speech tell_recap(const Voice& voice, const Journal& journal);

}  // namespace earshot
