#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace earshot {

enum class Stream : std::uint8_t { input, output, error };

/// Call it first. The standard streams then take UTF-8, as far as `console_shows_unicode`.
void prepare_console();
bool console_shows_unicode();
bool is_terminal(Stream stream);

/// From a terminal, with editing and recall. Nothing, at the end of input.
std::optional<std::string> read_edited_line(const std::string& prompt);
/// No line that has been typed can then be recalled.
void forget_lines();
/// From a terminal, which does not show it. The question is shown once typing is hidden.
std::optional<std::string> read_hidden_line(const std::string& question);
/// Whether a whole line has been typed ahead at a terminal.
bool input_is_waiting();

}  // namespace earshot
