#pragma once

#include "world/prose/turn.hpp"

namespace earshot {

/// Whether a turn was spent among so many monsters that all of it is too long to hear.
/// It takes a greater crowd to be worth leaving out the lines `by_direction`.
bool is_too_much(const Turn& turn, const Speech& whole, bool by_direction);

/// What matters most of such a turn, in under 15 seconds. The rest is left to `history`.
Speech tell_gist(const Turn& turn, const Speech& closing);

}  // namespace earshot
