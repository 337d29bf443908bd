#pragma once

#include "world/content/readers/fields.hpp"

namespace earshot {

/// Warns of slips that Lua lets pass until a hook runs, or for ever: a field given twice, an
/// unknown global or call, and a write to a copy. `methods` are the calls that `game` has.
void lint_lua(const Source& source, const Strings& methods, Faults& faults,
              std::vector<Mention>& mentions);

}  // namespace earshot
