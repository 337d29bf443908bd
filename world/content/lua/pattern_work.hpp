#pragma once

#include <string_view>

namespace earshot {

/// At most how many ways Lua's matcher can try, looking for a pattern in a subject.
double ways_to_match(std::string_view subject, std::string_view pattern);

}  // namespace earshot
