#include "world/map/board.hpp"

#include <fmt/core.h>

#include "world/text/speech.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

using BoardRows = std::vector<std::vector<std::uint8_t>>;

void check_side(int side, int line) {
  if (side > max_map_side) throw BoardError(line, "The board is larger than 1,024 by 1,024.");
}

void add_cell(BoardRows& rows, bool open, int line) {
  rows.back().push_back(open ? 1 : 0);
  check_side(std::max(count_of(rows), count_of(rows.back())), line);
}

/// Read by hand, as the grammar is tiny: this names the line of a fault, and stops at the size
/// limit.
BoardRows json_rows(std::string_view text) {
  BoardRows rows;
  int line = 1;
  int depth = 0;
  char last = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\n') ++line;
    if (is_space(c)) continue;
    const bool after_value = last == ']' || is_digit(last);
    if (c == '[' && depth < 2 && !after_value) {
      if (++depth == 2) rows.emplace_back();
      check_side(count_of(rows), line);
    } else if (c == ']' && depth > 0) {
      --depth;
    } else if ((c == '0' || c == '1') && depth == 2 && !after_value) {
      add_cell(rows, c == '0', line);
      // An array of floats is exported as 1.0, or as 1. with no digit after.
      if (text.substr(at + 1).starts_with('.'))
        at = std::min(text.find_first_not_of('0', at + 2), text.size()) - 1;
    } else if (c != ',' || !after_value || depth == 0) {
      const std::string found =
          static_cast<unsigned char>(c) < 0x7F && c > ' ' ? spell_symbols({&c, 1}) : "character";
      throw BoardError(line, fmt::format("Unexpected {} in row {}. A board is an array of rows of "
                                         "0 and 1, with commas between.",
                                         found, std::max<size_t>(rows.size(), 1)));
    }
    last = c;
  }
  if (depth != 0) throw BoardError(line, "The board is missing a closing bracket.");
  return rows;
}

BoardRows moving_ai_rows(std::string_view text) {
  BoardRows rows;
  int line = 0;
  int height = 0;
  bool in_header = true;
  for (const std::string& raw : split(text, '\n')) {
    ++line;
    const std::string_view row = trim(raw);
    if (row.empty()) continue;
    if (in_header) {
      const Strings words = split_words(lowercase(row));
      const int size = parse_int(words.back()).value_or(0);
      check_side(size, line);
      if (words[0] == "height") height = size;
      in_header = words[0] != "map";
      continue;
    }
    rows.emplace_back();
    for (const char c : row) {
      const bool open = c == '.' || c == 'G' || c == 'S';
      if (!open && std::string_view("@OTW").find(c) == std::string_view::npos) {
        throw BoardError(line,
                         fmt::format("Column {} is not a Moving AI cell.", rows.back().size() + 1));
      }
      add_cell(rows, open, line);
    }
  }
  if (in_header) throw BoardError(1, "The header has no line that says map.");
  if (height != 0 && height != count_of(rows)) {
    throw BoardError(line, fmt::format("The header gives a height of {}, but the map has {}.",
                                       height, rows.size()));
  }
  return rows;
}

}  // namespace

bool looks_like_board(std::string_view text) {
  text = trim(text);
  return text.starts_with('[') || lowercase(text.substr(0, 11)) == "type octile";
}

Mask read_board(std::string_view text) {
  if (!looks_like_board(text))
    throw BoardError(1, "This is not a board: neither a JSON array of rows nor a Moving AI map.");
  const BoardRows rows = trim(text).starts_with('[') ? json_rows(text) : moving_ai_rows(text);
  int width = 0;
  for (const auto& row : rows) width = std::max(width, count_of(row));
  if (width == 0) throw BoardError(1, "The board has no cells.");
  Mask open(width, count_of(rows));
  for (const Point cell : open.bounds()) {
    const auto& row = rows[static_cast<size_t>(cell.y)];
    if (cell.x < count_of(row)) open[cell] = row[static_cast<size_t>(cell.x)];
  }
  return open;
}

}  // namespace earshot
