#pragma once

#include <stdexcept>
#include <string_view>

#include "world/map/grid.hpp"

namespace earshot {

/// What is wrong with a board, as a sentence, and the line where it is.
struct BoardError : std::runtime_error {
  BoardError(int line_number, const std::string& message)
      : runtime_error(message), line(line_number) {}
  int line;
};

/// The open cells of a JSON array of rows of 0 and 1, or of a Moving AI map. Throws BoardError.
Mask read_board(std::string_view text);

/// True if the text opens as a board does, and so is not Lua.
bool looks_like_board(std::string_view text);

}  // namespace earshot
