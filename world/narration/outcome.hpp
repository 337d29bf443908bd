#pragma once

#include <set>

#include "world/rules/state/events.hpp"

namespace earshot {

/// What sorts creatures into those that one sentence can tell of together.
std::string kind_key(const Actor& actor);

/// What the whole turn came to, which makes some of its events go without saying.
struct Outcome {
  explicit Outcome(const std::vector<Event>& events);

  std::set<CreatureId> dead;
  std::set<CreatureId> wounded;
  std::set<CreatureId> harmed_by_hero;
  std::set<CreatureId> fighters;
  /// The monsters that gained or lost a status.
  std::set<CreatureId> changed_status;
  /// The kinds that struck the hero.
  std::set<std::string> attackers;
  /// The kinds that the hero struck at.
  std::set<std::string> fought;
  /// Pairs of kinds, of which the first struck the second.
  std::set<std::string> landed;
  /// Kinds, each with a power whose hit or miss is told.
  std::set<std::string> struck_with;
  /// The names of the powers that harmed someone.
  std::set<std::string> harmful;
  std::set<const ItemKind*> identified;
  bool someone_noticed = false;
  bool someone_resisted = false;
  bool found_door = false;
};

}  // namespace earshot
