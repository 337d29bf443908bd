#pragma once

#include "world/senses/view.hpp"

// The shape of the place where the hero stands: a room's extent, and a corridor's run.

namespace earshot {

struct Extent {
  /// The hero has seen its walls on all four sides, and so knows its size.
  bool sized = false;
  /// Every cell of it is known.
  bool whole = false;
  /// It can be taken in from here, and so can be told as a bucket.
  bool compact = false;
  bool rectangle = false;
  int cells = 0;
  /// Cells that hold a creature or a thing.
  int occupied = 0;
};
Extent extent_of(const View& view, const KnownRoom& room);

/// A passage or a door in the side of a corridor.
struct Opening {
  int steps = 0;
  /// Null for a bare passage.
  const TerrainKind* door = nullptr;
};

struct Caption {
  enum class End : std::uint8_t { wall, turns, forks, door, room, unseen };
  Direction way = Direction::north;
  /// To its last cell, or to the door that ends it.
  int steps = 0;
  End end = End::wall;
  /// The way that it turns.
  Direction turn = Direction::north;
  /// The door or the first room cell that ends it.
  Point beyond;
  std::vector<Opening> left;
  std::vector<Opening> right;
};

/// The corridor ahead of the hero, one or two cells wide. Nothing, if the hero faces no such thing.
std::optional<Caption> caption_ahead(const View& view);

}  // namespace earshot
