#pragma once

#include "world/commands/menus/choices.hpp"
#include "world/language/chain.hpp"
#include "world/session/performing.hpp"

// The questions and lists that are open, and which lines answer them.

namespace earshot {

/// The whole command, if the line gives what a prompt asked for, and otherwise the line itself.
std::string complete_prompt(Session& session, const Chain& chain, std::string line);

/// Absent if it is no answer, and is left to be a command. `may_confirm` is for what has just been
/// typed, and not for what `again` or an alias brings.
std::optional<Outcome> answer(Session& session, const Intent& intent, bool stale, bool may_confirm);

/// Whether anything is open that a number would answer.
bool has_open_list(const Session& session);
void offer_answers(const Session& session, Offer& offer);

}  // namespace earshot
