#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// Asks first if these actions would leave the hero where the ground is a danger, as taking off the
/// means of flight over lava would.
void confirm_if_it_strands(const Request& request, const std::vector<Action>& actions);

}  // namespace earshot
