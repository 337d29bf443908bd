// The hero's use of a pack's own commands, verbs and reactions.

#include "world/rules/actions/doer.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/reactions.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// A hook's third argument: what the parser found, or else the text that was typed.
Value argument_for(World& world, const action::Object& target, const std::string& text) {
  return to_value(world, {target, nullptr, {text}});
}

}  // namespace

int Doer::operator()(const action::RunCommand& run) {
  const auto done = scene.run_hook({.definition = run.command, .family = "command"}, Hook::run,
                                   argument_for(world, run.target, run.text));
  scene.emit(Moment{});
  return run.command->takes_turn && done.value_or(true) ? 1 : 0;
}

int Doer::operator()(const action::Handle& handle) {
  HookOwner owner;
  const Role* role = nullptr;
  if (const Creature* creature = perceived(handle.subject.creature)) {
    owner = {creature->kind, creature->id};
    role = &creature->kind->role;
  } else if (const Item* item = within_reach(handle.subject.item)) {
    owner = owner_of(world, *item->kind, item->id);
    role = &item->kind->role;
  }
  const Trigger* verb = role != nullptr ? find_trigger(role->verbs, handle.verb) : nullptr;
  if (verb == nullptr) return refuse();
  const auto passage = pick_passage(world, *role, verb->reaction, owner.item);
  if (!passage) return refuse(DeedKind::no_effect);
  play_passage(scene, owner, *passage, Hook::run, argument_for(world, handle.target, handle.text));
  return 1;
}

int Doer::operator()(const action::React& reaction) {
  if (reaction.phase != Phase::after) react_to(scene, reaction.attempt, Phase::before);
  const bool played =
      reaction.phase != Phase::before && react_to(scene, reaction.attempt, reaction.phase);
  scene.is_next_action_allowed = !played && reaction.phase == Phase::instead;
  if (played && reaction.phase == Phase::instead) refuse(DeedKind::thwarted);
  return played ? reaction.turns : 0;
}

}  // namespace earshot
