#pragma once

#include "world/content/model/content.hpp"

namespace earshot {

/// All that one file has for the player: in its definitions, and written out in its hooks.
std::vector<Wording> wordings_in(const Content& content, int source);

/// The text with # for each number, by which one that a script has put together is translated.
std::string without_numbers(std::string_view text, Strings* numbers = nullptr);

}  // namespace earshot
