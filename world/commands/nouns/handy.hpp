#pragma once

// All that is at hand, as one list, for the verbs that may be used on anything.

#include "world/commands/nouns/nouns.hpp"

namespace earshot {

/// A thing, carried or lying, a creature, or scenery.
struct Handy {
  action::Operand operand;
  std::vector<Noun> names;
  /// Null for scenery.
  const Role* role = nullptr;
  /// It has no kind, unless this is a thing.
  KnownThing thing;
  /// Where it lies, if it must be come to.
  std::optional<Point> at;

  Message option() const { return names.front().bare(); }
  Message the() const { return names.front().definite(); }
  bool is_a_creature() const { return operand.object.creature != nobody; }
};

/// Things nearest first, and then creatures.
std::vector<Handy> all_at_hand(const Request& request, bool with_scenery = false);
/// Those that some words fit best. With no words, all of them.
std::vector<Handy> match_handy(const Request& request, const NounPhrase& phrase,
                               std::vector<Handy> all);
/// Asks which, if they differ.
Handy pick_handy(Request& request, const NounPhrase& phrase, std::vector<Handy> matches);
/// Among all that is at hand, scenery too. Refuses if the words name nothing.
Handy pick_anything(Request& request, const NounPhrase& phrase);
/// False if the hero was stopped on the way.
bool come_to(Request& request, const Handy& handy);
/// Without the small words at either end.
NounPhrase without_joints(NounPhrase phrase);

}  // namespace earshot
