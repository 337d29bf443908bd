#pragma once

#include "world/commands/nouns/nouns.hpp"

namespace earshot {

/// Whom a line speaks to, and the rest of it.
struct Address {
  /// Empty if it names no one.
  std::vector<const Sighting*> named;
  NounPhrase rest;
};

/// Finds a name of one of `people` at the start of some words, or else at their end.
Address find_address(const Request& request, const NounPhrase& phrase,
                     const std::vector<const Sighting*>& people);

/// Of a command that hands something over. The rest is that thing.
Address find_counterpart(const Request& request);

/// The one that is named, or else the one in view that `suits`, asking which if there are several.
/// Refuses with `nobody_key` if there is none, and too if they are wronged or helpless.
const Sighting& pick_person(Request& request, const Address& address,
                            const std::function<bool(const MonsterKind&)>& suits,
                            std::string_view nobody_key);

void refuse_if_helpless(const Request& request, const Sighting& person);
/// Brings the hero near enough to hand things over. False if that was stopped on the way.
bool come_to(Request& request, const Sighting& person);

/// Whether the words are a companion's name, and then an order.
bool is_an_order(const Request& request, const NounPhrase& phrase);
void give_order(Request& request);

}  // namespace earshot
