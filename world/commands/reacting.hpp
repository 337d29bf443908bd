#pragma once

#include "world/commands/dispatch.hpp"

namespace earshot {

/// The errand for a line, with whatever is to come before it, instead of it or after it. `usual`
/// gives the errand that there would otherwise be, or refuses.
Errand errand_amid_reactions(Request& request, Errand (*usual)(Request&));

}  // namespace earshot
