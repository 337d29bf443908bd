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

}  // namespace earshot
