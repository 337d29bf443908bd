#pragma once

#include "world/commands/request.hpp"

namespace earshot {

struct Portion {
  const Item* item;
  int count;
};

/// The carried things that the command's first noun lists. `suits` is told whether the thing was
/// asked for by name.
std::vector<Portion> choose_carried(Request& request,
                                    const std::function<bool(const Item&, bool named)>& suits);

/// Takes whatever of these lies at hand, on its way `into` a holder if one is given. False if the
/// hero was stopped.
bool take_first(Request& request, const NounPhrase& phrase, ItemId into = 0);

}  // namespace earshot
