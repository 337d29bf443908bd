#pragma once

#include "world/save/run.hpp"

namespace earshot {

/// Moves what a game keeps under a definition's former id, such as its memory, to the present one.
void follow_renames(Run& run);

}  // namespace earshot
