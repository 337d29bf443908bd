#pragma once

#include "world/rules/actions/actions.hpp"
#include "world/senses/knowledge.hpp"

// All that a command can do to a game. What it can know of one is in View.

namespace earshot {

class Senses;

class Controls {
 public:
  Controls(Scene& scene, Senses& senses, Knowledge& knowledge)
      : scene_(scene), senses_(senses), knowledge_(knowledge) {}

  /// Thrown, in a rehearsal, where the game would first change.
  struct WouldAct {};
  Controls for_rehearsal() const;

  /// The hero acts, and time passes if the action could be done.
  void act(const Action& action);
  /// After a reaction that was to come instead of an act, and has let it go ahead.
  bool is_next_action_allowed() const;
  /// What the hero has perceived since the command began.
  const News& news() const;
  std::vector<Sound> listen(const Bestiary& bestiary) const;
  Fork listen_at_fork(const Bestiary& bestiary) const;
  std::optional<Overheard> overhear(Point step, const Bestiary& bestiary, bool only_ways);
  Glimpse peek(Point door);

  void face(Direction way) { knowledge_.facing = way; }
  void name_room(RoomId room, std::string name);
  void avoid_room(RoomId room, bool avoided);
  void ignore(CreatureId monster);
  void nickname(const ItemKind& kind, std::string name);

 private:
  KnownFloor& known_floor();

  Scene& scene_;
  Senses& senses_;
  Knowledge& knowledge_;
  bool is_rehearsal_ = false;
};

/// What an author may do besides. A command has it only in wizard mode.
class Wizardry {
 public:
  explicit Wizardry(Scene& scene) : scene_(scene) {}

  /// Terrain goes on the next cell that way. False if it cannot.
  bool spawn(const std::string& name, int count, Direction ahead);
  void reveal();
  /// False if no floor is so deep.
  bool jump(int depth);
  /// As a branch from here, if the game has no place for it yet.
  void jump(const FloorKind& floor);
  /// On this floor. False if there is no room for the hero in it.
  bool jump(const RoomKind& room);
  int deepest_floor() const;
  const Story& story() const;
  /// Each one's that is not empty, on this floor, by the id of its owner.
  std::vector<std::pair<std::string, Value>> memories() const;

 private:
  Scene& scene_;
};

}  // namespace earshot
