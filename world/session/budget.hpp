#pragma once

#include "world/commands/request.hpp"
#include "world/narration/turn.hpp"

// Keeping one line within its budget of work, and its reply within a size.

namespace earshot {

size_t bytes_in(const Strings& lines);
/// Keeps the end, where a turn tells of danger. True if anything was dropped.
bool cut_to(size_t most, Strings& lines);

/// A line's budget may run out while the hero is helpless. The next action then waits out the rest.
void note_helplessness(Request& request, const Heard& before);

}  // namespace earshot
