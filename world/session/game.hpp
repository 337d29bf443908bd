#pragma once

#include <functional>
#include <memory>

#include "world/commands/menus/choices.hpp"
#include "world/content/readers/loader.hpp"
#include "world/narration/signs.hpp"
#include "world/narration/turn.hpp"
#include "world/save/save.hpp"

namespace earshot {

class Chain;

struct GameOptions {
  /// Gives the seed of each new game.
  std::function<std::uint64_t()> new_seed;
  bool wizard = false;
};

struct Reply : Signs {
  Strings lines;
  /// What the program around the game is asked to do.
  Handoff handoff;
  /// For the log: where scripts failed.
  Strings script_errors;
  /// The line may have held a password.
  bool forget_line = false;

  using Signs::add;
  void add(Speech speech) { append(lines, std::move(speech.lines)); }
};

EngineWords engine_words();

/// One player's game: a line in, a reply out, and its state as parts to save.
class Game {
 public:
  /// With no parts, the player is new. Throws SaveError if a newer Earshot wrote any of the save.
  Game(std::shared_ptr<const Content> content, GameOptions options, SaveParts parts = {});

  /// Why the saved game cannot be played, if it cannot. There is no `view` then, and most commands
  /// only offer a new game. For missing content, the message names it, as in "the missing pack
  /// gems".
  const std::optional<SaveError>& trouble() const { return trouble_; }
  /// True for a new player, until `open`.
  bool is_new() const { return opening_.has_value(); }
  /// The first reply: a new game's introduction, or a recap.
  Reply open();
  /// A `stale` line was typed before the player could hear of a new danger.
  Reply respond(std::string_view line, bool stale = false);

  /// The answers to an open question, and then the acts that make sense now.
  std::vector<Choice> choices() const;
  /// Whether a line of a reply is a row of the map, and so not to be spoken.
  bool is_drawn(const std::string& line) const { return contains(recent_.drawing, line); }
  void set_client(const Client& client) { client_ = client; }

  /// Content that this game cannot be played with, which the next new game is to take.
  void offer_content(std::shared_ptr<const Content> content) { next_content_ = std::move(content); }
  /// Why each of the player's games that cannot be played cannot. Those long stranded are left out.
  std::vector<SaveError> troubles();

  /// What has changed since this was last called.
  SaveChanges take_changes() { return save_.take_changes(); }
  const SaveParts& parts() const { return save_.parts(); }

  View view() const { return {run_->world, run_->knowledge}; }
  const Settings& settings() const { return profile_.settings; }
  /// Whether its content is heavy, or its floor so crowded that a single turn may be slow.
  bool is_heavy() const;
  /// What the last line cost.
  std::int64_t work() const { return run_->world.work.spent(); }
  /// The truth, for tests and tools. Nothing that a player hears may come from it.
  World& true_world() { return run_->world; }

 private:
  struct Question {
    std::string line;
    Answers answers;
    Interruption asked;
  };
  /// What a chain needs to know of one command.
  enum class Outcome : std::uint8_t { done, halted };

  std::string say(std::string_view key, const Slots& slots = {}) const;
  std::string_view slot() const { return profile_.in_tutorial ? "tutorial" : "game"; }

  // In game_lines.cpp.
  std::string complete_prompt(const Chain& chain, std::string line);
  void run_chain(Strings commands, bool stale, Reply& reply);
  bool repeat_question(Reply& reply) const;
  bool answer(const Strings& words, Reply& reply);
  bool answer_script(const Strings& words, Reply& reply);

  Outcome perform(const std::string& line, const Answers& answers, bool stale, Reply& reply);
  Outcome attempt(const std::string& line, const Answers& answers, bool stale,
                  const MutedHooks& muted, Strings& commands_to_run, Reply& reply);
  void finish_turn(Request& request, const Heard& before, const Scene& scene, Reply& reply);
  void note_room_told();
  void note_kinds_met();
  void offer_brief(Reply& reply);
  void mention_bracing(Reply& reply);
  void take_handoff(const Handoff& handoff, Reply& reply);

  void begin(const Campaign& campaign, const Calling* calling, std::uint64_t seed, Reply& reply);
  void start_anew(const Handoff& handoff, Reply& reply);
  void offer_choices(const Campaign& campaign, bool of_games, Reply& reply);
  void record_score(const Voice& voice, const std::string& fate, bool won);
  void after_ending(Reply& reply);
  /// Empties the game in memory, or fills it from a slot. The line's work is still counted.
  void clear_run();
  void load_run(std::string_view from);
  void look_afresh();
  /// Goes back to the state that was last stored.
  void restore();
  void store(std::set<FloorId> floors);

  // In game_shelves.cpp.
  std::optional<SaveError> try_to_load(std::string_view from, Run& run);
  std::string tell_trouble() const;
  std::string offer_way_on();
  /// The oldest slot on a shelf that can be played now, of any game or of one. Finished games that
  /// it meets are dropped.
  std::optional<std::string> playable_on(std::string_view shelf, std::string_view game = {});
  void set_aside();
  void swap_in(const std::string& shelved);
  void bring_back(Reply& reply);
  void resume(Reply& reply);
  void turn_to_other_game(const Handoff& handoff, Reply& reply);

  std::shared_ptr<const Content> content_;
  std::shared_ptr<const Content> next_content_;
  GameOptions options_;
  Save save_;
  Profile profile_;
  /// On the heap, so that a Game can be moved without its views going stale.
  std::unique_ptr<Run> run_ = std::make_unique<Run>();
  std::optional<SaveError> trouble_;
  /// The parts of the profile that were set aside as damaged, until that has been told.
  Strings lost_parts_;
  Client client_;
  Recent recent_;
  std::optional<Question> question_;
  /// Of callings and other games. It stays open, behind any other question, until time passes.
  std::optional<Question> opening_offer_;
  std::string last_line_;
  /// A new player's opening, until it has been told.
  std::optional<Reply> opening_;
};

/// The `troubles` of a save, or why it makes no Game at all.
std::vector<SaveError> troubles_in(const std::shared_ptr<const Content>& content, SaveParts parts);

}  // namespace earshot
