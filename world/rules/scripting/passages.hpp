#pragma once

#include "world/rules/state/scene.hpp"

// Playing what people and things say and do, and the questions, quests and timers that come of it.

namespace earshot {

/// `item` is its owner, if that is a thing.
bool applies(const World& world, const Passage& passage, ItemId item = 0);
/// The first passage of a reaction that applies now.
std::optional<size_t> pick_passage(const World& world, const Role& role, const Reaction& reaction,
                                   ItemId item = 0);
const Role* role_of(const HookOwner& owner);
HookOwner owner_of(const World& world, const ItemKind& kind, ItemId item);
/// Plays one of its owner's passages, and those that it leads to. A function in it runs as `hook`,
/// and this is false if that returns false.
bool play_passage(Scene& scene, const HookOwner& owner, size_t index, Hook hook,
                  const Value& other = {}, const Value& second = {});

/// Unless it has been earned already.
void earn(Scene& scene, const Award& award);
void earn_for_things(Scene& scene);

/// Its text has been told already. Its options are told at the end of the reply.
void ask_question(Scene& scene, const HookOwner& owner, OpenQuestion question);
void answer_question(Scene& scene, size_t option);

/// A timer of the same owner and name starts afresh. False if too many are running.
bool set_timer(Scene& scene, const HookOwner& owner, const std::string& name, int turns);
void fire_timers(Scene& scene);

/// False if there are too many.
bool note_quest(Scene& scene, const std::string& name, const std::string& text);
void finish_quest(Scene& scene, const std::string& name);

/// Null if its definition is gone.
const Definition* definition_of(const World& world, std::string_view family, std::string_view name,
                                FloorId floor);

}  // namespace earshot
