#pragma once

#include <span>

#include "world/commands/controls.hpp"
#include "world/content/packs/library.hpp"
#include "world/meaning/question.hpp"
#include "world/narration/cues.hpp"
#include "world/save/journal.hpp"
#include "world/telling/voice.hpp"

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
    undo,
    transcript,
    /// The reply says that the game is saved, which only the program can know.
    vouch_for_save
  };
  Kind kind = Kind::none;
  std::string calling;
  /// The player has not said which game, and so is told of the others.
  bool offers_games = false;
  std::optional<std::uint64_t> seed;
  /// The date gives its seed and its calling.
  bool is_daily = false;
  int rung = 0;
  /// The name of a game, or of a recording.
  std::string text;
};

/// What pronouns stand for, and the last reply. They last for one connection.
struct Recent {
  CreatureId monster = nobody;
  /// The last of those that go by each pronoun.
  std::array<CreatureId, pronoun_names.size()> by_pronoun{nobody, nobody, nobody};
  /// All that were last named together.
  std::vector<const ItemKind*> items;
  bool item_was_last = false;
  Glimpse glimpse;
  Strings reply;
  std::vector<Cue> sounds;
  /// The rows of the last map that was drawn.
  Strings drawing;
  /// The commands that the last reply named, for a player who taps.
  Strings suggested;
  /// So that `resume` is worth offering.
  bool has_game_waiting = false;
  bool was_told_of_help = false;
  /// The sound that `sounds` teaches next, and whether the last line taught one.
  size_t lesson = 0;
  bool is_in_lesson = false;

  void note(const Sighting& named);
  void note(std::vector<const ItemKind*> named);
  bool means_item(const NounPhrase& phrase) const {
    return item_was_last && (phrase.pronoun == Term::it || phrase.pronoun == Term::them);
  }
  /// Whether a phrase's pronoun, if it has one, could stand for such a thing.
  bool allows(const NounPhrase& phrase, const ItemKind* kind) const;
};

/// One command, and all that it works with.
struct Request {
  const View& view;
  const Voice& voice;
  Controls& controls;
  Journal& journal;
  Profile& profile;
  Recent& recent;
  const Answers& answers;
  const Client& client;
  const Library& library;
  /// Null outside wizard mode.
  Wizardry* wizardry = nullptr;
  /// For a command that stands for another.
  std::function<Intent(const std::string& line)> read;
  Intent intent;

  /// The answer, or for a command that takes time its last words.
  Speech out;
  /// Such a command's first words, which tell what the hero did before anything answered.
  Speech lead;
  Trip trip;
  Handoff handoff;
  /// What is to be reacted to, once this has been told.
  std::optional<action::Attempt> sequel;
  /// What a command that takes no time has played.
  std::vector<Cue> sounds;

  const NounPhrase& nouns() const { return intent.whole; }
  /// The same, but for the words that add nothing to this command.
  NounPhrase meaningful() const;
  const Vocabulary& vocabulary() const { return voice.lexicon.tongue().vocabulary; }

  void say(std::string_view key, Slots slots = {}) { out.add(voice.say(key, std::move(slots))); }
  [[noreturn]] void refuse(std::string_view key, Slots slots = {}) const {
    throw Interruption{voice.say(key, std::move(slots))};
  }
  /// Asks for what is missing, which the next line may then give by itself.
  [[noreturn]] void prompt(Interruption::Prompt wanted, std::string_view key,
                           Slots slots = {}) const {
    throw Interruption{.text = voice.say(key, std::move(slots)), .prompt = wanted};
  }
  [[noreturn]] void prompt_for_thing() const {
    prompt(Interruption::Prompt::noun, "need.thing", {{"verb", verb()}});
  }
  /// In full, to be said back.
  Message verb() const;
  /// Refuses if there are any, since a word that is dropped may have meant something else.
  void refuse_unused(const NounPhrase& unused) const;
  /// So that none is never taken for one.
  void refuse_zero(const NounPhrase& phrase) const;
  /// The one number that it was given, if any. Refuses anything else.
  std::optional<int> lone_number() const;
  /// Whether it was given the word "all". Refuses any other.
  bool wants_all() const;
  Sounding sounding() const { return sounding_of(profile.settings, client); }
  /// Refuses, with what would help, unless a sound would be heard.
  void refuse_if_soundless() const;
  bool is_wizard() const { return wizardry != nullptr; }

  /// The index of the option that the player picks. With one option, nothing is asked.
  size_t choose(const Messages& options, std::string_view question = "ask.which") const;
  /// One of some ids that a word stands for or starts, under a prefix of the vocabulary. It is
  /// empty if there is none.
  std::string choose_id(const std::string& word, const std::string& prefix,
                        const Strings& ids) const;
  /// Returns only once the player has typed the whole word yes to this.
  void confirm(const Message& question) const;
  /// The same for each risk that the hero foresees in these.
  void weigh(std::span<const Action> actions) const;
  void weigh(const Action& action) const { weigh({&action, 1}); }
  /// Weighs it, and does it.
  void act(const Action& action);

  std::optional<Direction> direction() const { return nouns().direction(view.facing()); }
  Direction compass_direction() const;
};

struct Command : CommandForm {
  Command(std::string_view name, Cost its_cost, Takes what, void (*function)(Request&))
      : CommandForm{name, its_cost, what}, run(function) {}

  void (*run)(Request&);
};

inline Command minor_command(std::string_view name, Command::Cost cost, Command::Takes takes,
                             void (*run)(Request&)) {
  Command command(name, cost, takes, run);
  command.is_minor = true;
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
CommandGroup story_commands();
CommandGroup knowing_commands();
CommandGroup game_commands();
/// These belong to the group of game commands.
std::vector<Command> hearing_commands();
std::vector<Command> run_commands();
CommandGroup wizard_commands();

/// The wizard's is the last.
std::span<const CommandGroup> command_groups(bool wizard);
/// All of them, for the parser.
std::span<const CommandForm> command_forms(bool wizard);
const Command& command_named(std::string_view id);

void give_help(Request& request);
/// Opens a resumed game too.
Speech tell_recap(const Voice& voice, const Journal& journal);

}  // namespace earshot
