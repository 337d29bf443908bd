#pragma once

#include "server/store/store.hpp"

// What the operator's commands share. Each throws std::runtime_error with a whole sentence.

namespace earshot::admin {

/// Follows the name of a data folder, since it may be a mistyped one.
inline constexpr std::string_view first_player = ", which had no players";

/// Gives the folder back if it holds saves, so that a slip in its name makes no new one.
std::filesystem::path with_saves(const std::filesystem::path& folder);
std::string stored_name(const std::string& name);
/// The folded form of a name that is in the store.
std::string known_name(Store& store, const std::string& name);
/// The folded form of a name that is about to be made.
std::string fresh_name(const std::string& name);

}  // namespace earshot::admin
