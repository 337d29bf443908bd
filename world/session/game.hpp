#pragma once

#include "world/commands/menus/choices.hpp"
#include "world/session/session.hpp"

namespace earshot {

/// An act on offer, for a player who cannot or would rather not type it.
struct Choice {
  using Group = ChoiceGroup;
  Group group = Group::answer;
  std::string label;
  /// What the player would type for it.
  std::string line;
  /// That of its label, if it is the name of one.
  std::string language;
};

/// One player's game: a line in, a reply out, and its state as parts to save.
class Game {
 public:
  /// With no parts, the player is new. Throws SaveError if a newer Earshot wrote any of the save.
  Game(Library library, GameOptions options, SaveParts parts = {});

  /// Why the saved game cannot be played, if it cannot. There is no `view` then, and most commands
  /// only offer a new game. For missing content, the message names it, as in "the missing pack
  /// gems".
  const std::optional<SaveError>& trouble() const { return session_.trouble; }
  /// True for a new player, until `open`.
  bool is_new() const { return is_new_; }

  /// The first reply: a new game's introduction, or a recap.
  Reply open(const Wish& wish = {});
  /// A `stale` line was typed before the player could hear of a new danger.
  Reply respond(std::string_view line, bool stale = false);
  /// The answers to an open question, and then the acts that make sense now.
  std::vector<Choice> choices();
  /// Whether a line of a reply is a row of the map, and so not to be spoken.
  bool is_drawn(const std::string& line) const { return contains(session_.recent.drawing, line); }

  void set_client(const Client& client) { session_.client = client; }
  /// Content that this game cannot be played with, which the next new game is to take.
  void offer_library(Library library) { session_.next_library = std::move(library); }
  /// Why each of the player's games that cannot be played cannot. Those long stranded are left out.
  std::vector<SaveError> troubles();

  /// What has changed since this was last called.
  SaveChanges take_changes() { return session_.save.take_changes(); }
  const SaveParts& parts() const { return session_.save.parts(); }

  View view() const { return session_.view(); }
  const Settings& settings() const { return session_.profile.settings; }
  const Language& language() const { return session_.language; }
  /// Whether its content is heavy, or its floor so crowded that a single turn may be slow.
  bool is_heavy() const;
  /// What the last line cost.
  std::int64_t work() const { return session_.run->world.work.spent(); }
  /// The truth, for tests and tools. Nothing that a player hears may come from it.
  World& true_world() { return session_.run->world; }

 private:
  Reply take_reply();

  Session session_;
  bool is_new_ = false;
  /// The parts of the profile that were set aside as damaged, until that has been told.
  Strings lost_parts_;
};

/// The `troubles` of a save, or why it makes no Game at all.
std::vector<SaveError> troubles_in(const Library& library, SaveParts parts);

}  // namespace earshot
