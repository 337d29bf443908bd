#pragma once

#include "world/commands/request.hpp"

// The acts that make sense now, for a player who cannot or would rather not type them.

namespace earshot {

enum class ChoiceGroup : std::uint8_t { answer, danger, move, here, more };
inline constexpr auto choice_group_names = words_of("answer", "danger", "move", "here", "more");

/// Collects choices, in the order in which they are added.
class Offer {
 public:
  struct Entry {
    ChoiceGroup group = ChoiceGroup::answer;
    Message label;
    /// What the player would type for it.
    Message line;
  };

  explicit Offer(const Request& asking)
      : request(asking), voice(asking.voice), view(asking.view), journal_(asking.journal) {}

  /// Its label is the phrase "choice.KEY". One that would be refused is left out, and so is one
  /// whose word a pack or an alias has taken.
  void add_line(std::string_view key, const Messages& words, Slots slots = {});
  void add(std::string_view key, std::string_view command, Messages nouns = {}, Slots slots = {});
  /// One whose label goes by its command.
  void add(std::string_view command) { add(command, command); }
  /// A command, and then the name of what it is done to.
  void add_for(std::string_view command, const Noun& noun);
  /// One that opens the menu of a thing or a creature.
  void add_menu(const Noun& noun, int count = 1);

  const Request& request;
  const Voice& voice;
  const View& view;
  ChoiceGroup group = ChoiceGroup::answer;
  std::vector<Entry> choices;

 private:
  /// Rehearses a line as far as its first action.
  bool could_be_done(const std::string& line);

  /// For rehearsals to write in.
  Journal journal_;
};

/// The command that uses a thing in its own way, such as drink.
std::string verb_for(const View& view, const ItemKind& kind);

/// `only_likely` leaves out the way back up, and branches that open elsewhere on the floor.
void offer_ways_off(Offer& offer, bool only_likely);
/// Each act has its place, whichever others are on offer.
void offer_acts(Offer& offer);
/// Asks which of its choices to do, by number.
[[noreturn]] void ask_to_choose(const Offer& offer);
/// The answers to a question.
void offer_answers(Offer& offer, const Question& question);

}  // namespace earshot
