#pragma once

namespace earshot {

/// What one traveler makes of a cell. A `survey` is a function from a cell to its Footing.
struct Footing {
  bool enterable = false;
  /// A diagonal move needs both cells beside it open.
  bool open = false;
  /// Extra cost of entering, in moves.
  int toll = 0;

  bool plain() const { return enterable && open && toll == 0; }
  bool wall() const { return !enterable && !open; }
};

}  // namespace earshot
