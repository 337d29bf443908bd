#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/content/model/content.hpp"

namespace earshot {

/// A name as it is spoken: as it was typed, without stray spaces or closing punctuation.
std::string tidy_name(std::string_view typed);

/// A name as it is stored, the same in any letter case. Nothing, if it is no name.
std::optional<std::string> fold_name(std::string_view typed);

/// Whether a folded name is more likely a command, typed by someone who missed the question.
bool reads_as_command(const Content& content, const Vocabulary& vocabulary,
                      const std::string& name);

}  // namespace earshot
