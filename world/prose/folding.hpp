#pragma once

#include "world/prose/turn.hpp"

// Which events are worth telling, and which of them go into one sentence.
namespace earshot {

using Cast = std::map<CreatureId, Actor>;

/// Events that are told as one sentence. `first` stands for them all.
struct Fold {
  const Event* first = nullptr;
  std::string key;
  bool fatal = false;
  /// Wounds of more sorts than one verb can tell.
  bool mixed = false;
  Cast subjects;
  Cast objects;
  int amount = 0;
  Tally things;
  std::vector<Words> statuses;
};

/// More kinds than this in one sentence are only counted.
inline constexpr size_t few_kinds = 3;

/// `events` are some or all of the turn's. When `curt`, all the hero's wounds are one fold.
std::vector<Fold> fold_events(const Turn& turn, const std::vector<Event>& events, bool curt);

/// Whether harm or a miss came of a power that its user was seen to use.
inline bool is_by_power_of(const Actor& source, const Means& means) {
  return source.kind != nullptr && means.kind == Means::Kind::power;
}

}  // namespace earshot
