#pragma once

// Taking back a turn of a story, or a mistyped word.

#include "world/session/session.hpp"

namespace earshot {

/// Before a command's changes are stored. A line is taken back whole, so it has one at most.
void mark_milestone(Session& session, const Intent& intent);
void take_back(Session& session);
/// For `oops`: the last line, with these words in place of the one that was not understood. Empty
/// if that line was not refused.
std::string mend_last_line(const Session& session, const std::string& words);

}  // namespace earshot
