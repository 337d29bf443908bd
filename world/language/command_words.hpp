#pragma once

#include <string_view>
#include <vector>

namespace earshot {

/// What a built-in command is typed as: its name, and then its short forms.
std::vector<std::string_view> words_for_command(std::string_view id);

/// Whether a word adds nothing to a command, as "game" adds nothing to "quit".
bool is_idle_word(std::string_view id, std::string_view word);

/// The words that are a command by being a direction.
std::vector<std::string_view> direction_words();

}  // namespace earshot
