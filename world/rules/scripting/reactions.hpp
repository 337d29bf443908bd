#pragma once

// What things, people, rooms and games do before, instead of and after the hero's acts.

#include "world/rules/actions/actions.hpp"
#include "world/rules/scripting/passages.hpp"

namespace earshot {

/// It is no command, but what a room reacts to as the hero comes in.
inline constexpr std::string_view arrival_verb = "arrive";

/// Whether reactions to a command are played by each action that it comes to.
bool is_told_by_actions(std::string_view command);
action::Operand operand_for(const ItemKind& kind, ItemId id);
action::Operand operand_for(const MonsterKind& kind, CreatureId id);
/// As a hook is given it.
Value to_value(World& world, const action::Operand& operand);

bool has_reaction(const World& world, const action::Attempt& attempt, Phase phase);
/// All that apply, but only the first that is instead. True if any was played, and stands.
bool react_to(Scene& scene, const action::Attempt& attempt, Phase phase);
/// `perform`, for the hero.
int perform_amid_reactions(Scene& scene, const Action& action);

}  // namespace earshot
