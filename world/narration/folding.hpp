#pragma once

#include "world/narration/turn.hpp"

namespace earshot {

/// More kinds than this in one sentence are only counted.
inline constexpr size_t few_kinds = 3;

/// The story of a turn: which events are worth telling, and which go into one sentence. Repeats are
/// folded into their first, but never across other news of the same creature. When `curt`, all the
/// hero's wounds are one fact.
Facts fold_events(const Turn& turn, bool curt);

/// Whether harm or a miss came of a power that its user was seen to use.
inline bool is_by_power_of(const Actor& source, const Cause& cause) {
  return source.kind != nullptr && cause.kind == Cause::Kind::power;
}

}  // namespace earshot
