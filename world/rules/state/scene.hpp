#pragma once

#include <list>
#include <set>

#include "world/content/lua/scripts.hpp"
#include "world/rules/state/events.hpp"

namespace earshot {

/// The hooks that failed once in this command, and are skipped when it is played again.
using MutedHooks = std::vector<std::pair<const Definition*, Hook>>;

/// Whose hook it is, which decides its `self` and its memory.
struct HookOwner {
  const Definition* definition = nullptr;
  /// The monster itself, or the bearer of a status.
  CreatureId creature = nobody;
  /// The item itself, wherever it is.
  ItemId item = 0;
  /// For a definition with no body: the kind of thing that it is, to name its memory by.
  std::string_view family;
  std::optional<Point> place;
};

/// What the rules work with during one command: the world, a witness and the scripts.
class Scene : private GameMethods {
 public:
  Scene(World& game_world, Witness& witness, MutedHooks muted = {});
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  void emit(Event event) {
    ++events_;
    world.work.spend(1, Work::event);
    witness_.notice(std::move(event));
  }
  void tell(DeedKind kind, const Creature& who) { emit(Deed{.kind = kind, .who = Actor::of(who)}); }
  /// The first ending stands.
  void end_game(Ending ending) {
    if (!world.ending) world.ending = std::move(ending);
  }
  /// How many events there have been, to tell whether something had any effect.
  int events() const { return events_; }

  /// Runs a hook if there is one, and returns its answer. One that is set off by another hook waits
  /// until that ends, so that two never hold one memory at once. Throws HookFailure.
  std::optional<bool> run_hook(const HookOwner& owner, Hook hook, Value other = {});
  /// The same for any of its functions.
  std::optional<bool> run_function(const HookOwner& owner, Hook hook, FunctionId function,
                                   Value other, Value second = {});
  /// Whose hook is running.
  const HookOwner& running_owner() const { return waiting_.front().owner; }
  Hook running_hook() const { return waiting_.front().hook; }

  /// Gives the hooks their allowance afresh.
  void begin_turn() { script_work_before_turn_ = script_work_; }
  /// Scripts have an allowance of their own, and cost more the first time in each command.
  std::int64_t work_outside_scripts() const { return world.work.spent() - script_work_; }

  World& world;
  /// How deeply effects are setting each other off.
  int effect_depth = 0;
  /// One reflex sets off no other.
  bool reacting = false;
  /// What comes before and instead of the next action has been played already.
  bool is_next_action_allowed = false;
  /// Whoever the hero has just spoken to, who does not walk off in the same breath.
  CreatureId addressed = nobody;
  /// A question has been put to the player during this command.
  bool has_asked = false;
  /// Built-in commands that a script has asked to be run after this one.
  Strings commands_to_run;
  /// The floors that have changed although the hero was not on them.
  std::set<FloorId> far_floors_changed;

 private:
  struct WaitingHook {
    HookOwner owner;
    Hook hook;
    FunctionId function;
    Value other;
    Value second;
  };

  Strings methods() const override;
  Value call(std::string_view method, const std::vector<Value>& arguments) override;
  Value run_now(const WaitingHook& waiting);
  Value* memory_of(const HookOwner& owner);

  Witness& witness_;
  MutedHooks muted_;
  Scripts scripts_;
  /// The first is running.
  std::list<WaitingHook> waiting_;
  int events_ = 0;
  std::int64_t hook_began_at_ = 0;
  std::int64_t script_work_ = 0;
  std::int64_t script_work_before_turn_ = 0;
};

}  // namespace earshot
