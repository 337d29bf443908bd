#pragma once

#include <deque>
#include <unordered_map>

#include "world/rules/state/creature.hpp"

namespace earshot {

/// The monsters of one floor, in the order of their ids, to be found by id or by cell at once.
class Roster {
 public:
  using value_type = Creature;

  Roster();

  auto begin() { return monsters_.begin(); }
  auto end() { return monsters_.end(); }
  auto begin() const { return monsters_.begin(); }
  auto end() const { return monsters_.end(); }
  size_t size() const { return monsters_.size(); }
  Creature& at(size_t index) { return monsters_.at(index); }

  /// Its id must be the highest yet. No other monster moves in memory.
  Creature& add(Creature monster);
  /// One from another floor, whatever its id. The others may move in memory.
  Creature& admit(Creature monster);
  void move(Creature& monster, Point cell);
  void remove_dead();

  /// Dead or alive.
  Creature* find(CreatureId id);
  const Creature* find(CreatureId id) const;
  /// Whether `test` accepts one of the living monsters in a cell.
  template <class Test>
  bool any_at(Point cell, Test test) const {
    for (auto [entry, last] = by_cell_.equal_range(key(cell)); entry != last; ++entry) {
      if (const Creature& monster = monsters_[entry->second]; monster.alive() && test(monster))
        return true;
    }
    return false;
  }
  /// The living monsters in a cell, oldest first.
  std::vector<Creature*> all_at(Point cell);

 private:
  void index_cells();
  static std::int64_t key(Point cell) { return (cell.y * (std::int64_t{1} << 22)) + cell.x; }

  std::deque<Creature> monsters_;
  std::unordered_multimap<std::int64_t, size_t> by_cell_;
};

}  // namespace earshot
