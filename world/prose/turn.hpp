#pragma once

#include "world/prose/trip.hpp"

namespace earshot {

/// How things stood before a command, to tell what changed.
struct Before {
  struct Monster {
    const MonsterKind* kind = nullptr;
    int distance = 0;
    Wounds wounds = Wounds::none;
  };

  explicit Before(const View& view);

  int turn;
  int health;
  int max_health;
  Place place;
  bool in_danger;
  bool swallowed;
  /// Those in view.
  std::map<CreatureId, Monster> monsters;
};

/// All that there is to tell of one command that acted.
struct Turn {
  Turn(const Voice& its_voice, const News& its_news, const Trip& its_trip,
       const Before& its_before);

  bool moved() const { return !trip.legs.empty() || new_scene(); }
  bool new_scene() const { return entered || arrived != nullptr || displaced; }
  /// The hero went somewhere for its own sake, and not to fight or to take something.
  bool traveled() const {
    return trip.manner == Trip::Manner::follow || trip.manner == Trip::Manner::walk;
  }

  const Voice& voice;
  const View& view;
  const News& news;
  const Trip& trip;
  const Before& before;
  /// The monsters in view that were not before, nearest first.
  std::vector<const Sighting*> newcomers;
  /// The last coming to a floor, if there was one.
  const Arrived* arrived = nullptr;
  /// The hero stepped into the room that the hero is now in.
  bool entered = false;
  /// That was the first time.
  bool new_room = false;
  /// Moved a long way by something other than the hero's own feet.
  bool displaced = false;
  /// Somebody was struck, or struck at.
  bool violent = false;
};

}  // namespace earshot
