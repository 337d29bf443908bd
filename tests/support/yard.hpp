#pragma once

#include "tests/support/play.hpp"

namespace earshot::test {

/// A long lit room of the base game, in which things are tried out. A corridor leads east from it,
/// 14 steps from the hero, to a closed door 20 steps off.
///
/// It adds monsters that are hard to kill: a post that never acts, a partner that only dodges, a
/// brute that stands and strikes, a runner that comes and strikes, a sleeper, and a
/// slugger and a crusher that announce their blows. A gnat dies of any. There is a rod for each
/// element and each status, which works on the hero, and a pin that pricks from afar without fail.
struct Yard : Play {
  explicit Yard(std::uint64_t seed = 1);

  /// So many steps east and south of the hero.
  Point at(int east, int south = 0) { return hero().at + Point{east, south}; }
  Creature& put(const std::string& monster, int east, int south = 0);
  /// It is awake, and after the hero.
  Creature& engage(const std::string& monster, int east, int south = 0);
  /// One that can be moved and cannot be missed, and does nothing.
  Creature& dummy(int east, int south = 0);
  void lay(const std::string& terrain, int east, int south = 0);
  /// It is known, and put on if it can be.
  void give(const std::string& item, int count = 1);
  int carried(const std::string& item);
  void teach(const std::string& ability);
  void afflict(Creature& creature, const std::string& status);
  /// Every status that anyone has now lasts for good.
  void prolong_statuses();
  void darken();
  void look_around();
  /// The replies to a command given several times, with a yes to each warning.
  std::string insist(const std::string& command, int count = 1);
  /// Waits until it has announced an attack.
  std::string await_windup(const Creature& monster);
  /// How many turns nearer the Hush has come than time alone would bring it.
  int time_lost() { return world().floor_kind().clock - world().time_left - (world().turn - 1); }
  static bool is(const Creature& creature, const std::string& status);
  static int wounds_of(const Creature& creature) { return creature.max_health - creature.health; }
};

}  // namespace earshot::test
