#pragma once

#include "world/content/model/content.hpp"

namespace earshot {

/// Once every Lua file is read: takes in the files of translations, and makes each language ready
/// to speak and to read.
void finish_tongues(Content& content, Faults& faults);

/// The context of a phrase's form in a PO file: its key, and then "brief" or "full".
std::string context_of(const std::string& key, Verbosity verbosity);
/// The same for an author's words. That of a text is empty.
std::string context_of(Use use);

}  // namespace earshot
