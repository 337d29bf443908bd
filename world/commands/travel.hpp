#pragma once

#include "world/commands/nouns.hpp"
#include "world/map/router.hpp"

namespace earshot {

/// What stops a command of many turns, besides a new enemy and anything drastic.
struct Wary {
  bool of_reach = true;
  bool of_wounds = true;
  /// An enemy that was in view a moment ago comes back into view.
  bool of_pursuers = true;
};

/// Moves the hero turn by turn, by the hero's knowledge alone, and records the trip.
/// Each method returns why it stopped; `Stop::none` means that nothing did.
class Traveler {
 public:
  Traveler(Request& request, Trip::Manner manner, Wary wary = {});

  /// Does something that takes time, and says whether what happened meanwhile should stop the hero.
  Stop watch(const std::function<void()>& action);
  /// One move, or the opening of a door. It takes no care.
  Stop step(Direction way);
  /// Walks to the end of what `plan` gives, asking it again whenever the way turns out otherwise.
  /// `Stop::out_of_reach` if it gives nothing.
  Stop follow(const std::function<std::optional<Path>()>& plan,
              const std::function<bool(Point goal)>& still_wanted = {});
  Stop follow(const Path& path);
  /// By the stairs, if it is on another floor.
  Stop go_to(const Destination& destination);
  /// Round the bends. With `through_doors`, it goes on into the next room.
  Stop follow_corridor(Direction way, bool through_doors);
  /// Straight across open ground.
  Stop cross(Direction way);
  Stop take_stairs(Stairs way);

  /// Records the stop for the reply, and for `why`.
  void finish(Stop stop);
  /// The same for a walk that `continue` can go on with, if it was interrupted.
  void finish(Stop stop, UnfinishedWalk walk);
  Place place() const { return {view_.depth(), view_.here()}; }

 private:
  /// A step that first looks at what is in the way.
  Stop careful_step(Direction way);
  Stop stop_at(Stop stop, Point obstacle);
  Stop doorway_ahead(Point cell);
  bool tired() { return ++steps_ > most_steps; }

  static constexpr int most_steps = 2000;

  Request& request_;
  const View& view_;
  Wary wary_;
  int steps_ = 0;
};

/// Takes a thing: at once in a quiet room, and otherwise by walking to it.
Stop fetch(Request& request, Traveler& traveler, ItemId id, int count);

}  // namespace earshot
