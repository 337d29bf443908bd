#pragma once

#include <optional>
#include <string>

// Argon2id. Each call takes 64 MB and many milliseconds, so a server makes them off its network
// thread.

namespace earshot {

inline constexpr int shortest_password = 8;

bool is_long_enough(const std::string& password);
bool is_password_hash(const std::string& text);
/// Nothing, if there is no memory for it.
std::optional<std::string> hash_password(const std::string& password);
/// Nothing, likewise.
std::optional<bool> password_matches(const std::string& hash, const std::string& password);

}  // namespace earshot
