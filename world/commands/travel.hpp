#pragma once

#include "world/commands/nouns/nouns.hpp"
#include "world/map/router.hpp"

namespace earshot {

/// What stops a command of many turns, besides a new enemy and anything drastic.
struct Wary {
  bool of_reach = true;
  bool of_wounds = true;
  /// An enemy that was in view a moment ago comes back into view.
  bool of_pursuers = true;
  /// An enemy that was in view wakes, or notices the hero.
  bool of_being_noticed = true;
  bool of_warnings = true;
  /// Not one who is leaving already.
  bool of_the_clock = true;
  /// Enemies are heard ahead, before any door or bend.
  bool of_sounds = false;
  /// Which of the enemies that appear are worth a stop. With none, all are.
  std::function<bool(const Sighting&)> of_newcomer;
};

/// Moves the hero turn by turn, by the hero's knowledge alone, and records the trip.
/// Each method returns why it stopped; `Stop::none` means that nothing did.
class Traveler {
 public:
  Traveler(Request& request, Trip::Manner manner, Wary wary = {});

  /// Asks at once about all that it is to do, and not again.
  void weigh(std::span<const Action> actions);
  /// Says whether what happened meanwhile should stop the hero.
  Stop act(const Action& action);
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
  /// The nearest of them.
  Stop take_stairs(const std::vector<Point>& stairs);

  /// Records the stop for the reply, and for `why`.
  void finish(Stop stop);
  /// The same for a walk that `continue` can go on with, if it was interrupted.
  void finish(Stop stop, UnfinishedWalk walk);

 private:
  /// A step that first looks at what is in the way.
  Stop careful_step(Direction way);
  bool is_worth_a_stop(const Appearance& seen) const;
  bool is_worth_a_stop(const Event& event) const;
  Stop stop_at(Stop stop, Point obstacle);
  Stop doorway_ahead(Point cell);
  bool tired() { return ++steps_ > most_steps; }

  static constexpr int most_steps = 2000;

  Request& request_;
  const View& view_;
  Wary wary_;
  int steps_ = 0;
  bool is_weighed_ = false;
};

/// One turn for each, until something calls for a stop.
void handle_each(Request& request, const std::vector<Action>& actions);

/// Brings a cell to hand: at once in a quiet room, and otherwise by walking to it.
Stop come_to_hand(const View& view, Traveler& traveler, Point at);
/// The same, and takes a thing there.
Stop fetch(Request& request, Traveler& traveler, ItemId id, int count);

}  // namespace earshot
