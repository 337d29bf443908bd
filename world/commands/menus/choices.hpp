#pragma once

#include "world/commands/request.hpp"

// The acts that make sense now, for a player who cannot or would rather not type them.

namespace earshot {

struct Choice {
  enum class Group : std::uint8_t { answer, danger, move, here, more };
  Group group = Group::answer;
  std::string label;
  /// What the player would type for it.
  std::string line;
};
inline constexpr auto choice_group_names = words_of("answer", "danger", "move", "here", "more");

/// Collects choices, in the order in which they are added.
class Offer {
 public:
  Offer(const Voice& its_voice, const Profile& profile)
      : voice(its_voice), view(its_voice.view), profile_(profile) {}

  /// Its label is the phrase "choice.KEY". One whose word a pack or an alias has taken is left out.
  void add(std::string_view key, const Strings& words, const Slots& slots = {});
  /// One whose label and command are the same word.
  void add(const std::string& command) { add(command, {command}); }
  /// A command, and then the name of what it is done to.
  void add_for(const std::string& command, const Noun& noun);
  /// One that opens the menu of a thing or a creature.
  void add_menu(const Noun& noun, int count = 1);

  const Voice& voice;
  const View& view;
  Choice::Group group = Choice::Group::answer;
  std::vector<Choice> choices;

 private:
  const Profile& profile_;
};

/// The word that uses a thing in its own way, such as drink.
std::string verb_for(const View& view, const ItemKind& kind);
bool can_shoot(const View& view);

/// `only_likely` leaves out the way back up, and branches that open elsewhere on the floor.
void offer_ways_off(Offer& offer, bool only_likely);
/// Each act has its place, whichever others are on offer.
void offer_acts(Offer& offer, const Journal& journal);
/// The answers to a question that a command has asked, whose line it was.
void offer_answers(Offer& offer, const Interruption& asked, const std::string& line);

}  // namespace earshot
