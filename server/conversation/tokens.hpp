#pragma once

#include <chrono>
#include <string>

#include "server/store/store.hpp"

// A token stands in for a password for a while, so that a page can resume its game and keep no
// password. It is random, and only its hash is stored, so no copy of the saves gives it away.

namespace earshot {

inline constexpr std::chrono::hours token_life{24};

/// It takes the place of any that the account had.
std::string issue_token(Account& account, std::chrono::system_clock::time_point now);
bool is_valid_token(const Account& account, const std::string& token,
                    std::chrono::system_clock::time_point now);

}  // namespace earshot
