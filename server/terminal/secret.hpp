#pragma once

#include <string>

namespace earshot {

/// One line of standard input. On a terminal it asks the question, and does not show the answer.
std::string read_secret(const std::string& question);

}  // namespace earshot
