#pragma once

#include <functional>

#include "world/commands/request.hpp"

// Fixtures, the verbs that things have of their own, and the nouns that scripts ask for.

namespace earshot {

/// Finds what a script asks for, with the usual questions and refusals.
action::Object pick_target(Request& request, Target target, const NounPhrase& phrase);

/// What to do, if a line opens with a verb of something at hand, and names that thing. Where the
/// verb is no command, the thing may go unnamed.
std::function<void(Request&)> find_verb(const Request& request);

/// False, having done nothing, if nothing at hand has that verb.
bool do_own_verb(Request& request, const std::string& word);

/// False, having done nothing, if the words name nothing that has a text.
bool read_text(Request& request);

}  // namespace earshot
