#pragma once

#include <chrono>
#include <string>

#include "server/store/store.hpp"

// A token stands in for a password for a while, so that a page can resume its game and keep no
// password. It is signed with the password's hash, so none is stored, and a reset revokes them all.

namespace earshot {

inline constexpr std::chrono::hours token_life{24};

std::string make_token(const Account& account, std::chrono::system_clock::time_point now);
bool is_valid_token(const Account& account, const std::string& token,
                    std::chrono::system_clock::time_point now);

}  // namespace earshot
