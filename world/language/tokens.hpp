#pragma once

#include "world/meaning/intent.hpp"

// From typed text to words, each with all that it may mean.

namespace earshot {

/// Filler and punctuation are set aside. With `dictated`, a word that sounds like a door's letter
/// or a room's number is taken for it.
std::vector<Token> tokens_of(const Vocabulary& vocabulary, std::string_view text,
                             bool dictated = true);

/// Puts the first of the language's sayings that fits, such as "take off", in a command's own
/// words. False if none does.
bool apply_sayings(const Vocabulary& vocabulary, std::vector<Token>& tokens);

/// Where some of the tokens spell out part of a name, they are only words of it, though they be
/// numbers, "and" or the like.
void protect_name(const Strings& name, std::vector<Token>& tokens);
/// Whether a token could be taken for something other than a word of a name.
bool is_special(const Token& token);

}  // namespace earshot
