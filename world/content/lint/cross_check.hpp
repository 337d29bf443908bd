#pragma once

#include "world/content/readers/fields.hpp"

namespace earshot {

/// The checks that need every pack loaded: that names are defined, and places can be reached.
/// Gives the names that nothing defines.
Strings cross_check(const Content& content, const std::vector<Mention>& mentions, Faults& faults);

/// Whether it is declared that a script clears it, or some passage opens it.
bool is_scripted(const Content& content, const TerrainKind& terrain);
Mask scripted_cells(const Content& content, const Drawing& drawing);

}  // namespace earshot
