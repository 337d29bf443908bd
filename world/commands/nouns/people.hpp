#pragma once

#include "world/commands/nouns/nouns.hpp"

namespace earshot {

/// Whom a line speaks to, and the rest of it.
struct Address {
  /// Empty if it names no one.
  std::vector<const Sighting*> named;
  Strings rest;
};

/// Finds a name of one of `people` at the start of some words, or else at their end.
Address find_address(const Strings& words, const std::vector<const Sighting*>& people);

/// The one that is named, or else the one in view that `suits`, asking which if there are several.
/// Refuses with `nobody_key` if there is none, or if the hero has made an enemy of them.
const Sighting& pick_person(Request& request, const Address& address,
                            const std::function<bool(const MonsterKind&)>& suits,
                            std::string_view nobody_key);

/// Whether the words are a companion's name, and then an order.
bool is_an_order(const View& view, const Strings& words);
void give_order(Request& request);

}  // namespace earshot
