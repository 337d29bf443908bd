#pragma once

#include <cstddef>
#include <cstdint>

namespace earshot {

/// Counts the work done for one line. One thread serves every player, so a line has a budget. It is
/// of counts and not of time, so that a seed gives the same game on any machine. What is counted
/// must therefore never depend on a cache, which a game that was just loaded lacks.
class Work {
 public:
  /// A unit is about what it takes to glance at one cell.
  static constexpr std::int64_t budget = 8'000'000;

  // What each thing costs, in units.
  static constexpr int cell_scanned = 2;
  static constexpr int cell_surveyed = 4;
  static constexpr int cell_flooded = 12;
  static constexpr int cell_routed = 40;
  static constexpr int record_scanned = 4;
  static constexpr int record_saved = 40;
  static constexpr int instruction = 4;
  static constexpr int action = 150;
  static constexpr int event = 600;
  static constexpr int hook = 2000;
  static constexpr int look = 5000;

  template <class Count>
  void spend(Count count, int each) {
    spent_ += static_cast<std::int64_t>(count) * each;
  }
  std::int64_t spent() const { return spent_; }
  /// What is under way is finished, but nothing more is begun.
  bool exhausted() const { return spent_ > budget; }

 private:
  std::int64_t spent_ = 0;
};

}  // namespace earshot
