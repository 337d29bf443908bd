#pragma once

#include "world/commands/request.hpp"

namespace earshot {

/// `actions`: asks by number which of the acts on offer to do, or which with one thing.
void offer_menu(Request& request);

}  // namespace earshot
