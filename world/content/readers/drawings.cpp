#include <fmt/core.h>

#include "world/content/readers/readers.hpp"
#include "world/map/router.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

using Legend = std::map<char32_t, Placements>;

Legend read_legend(Fields& fields) {
  Legend legend;
  for (const auto& [symbol, terrain] : {std::pair{U'+', terrain_id::closed_door},
                                        {U'\'', terrain_id::open_door},
                                        {U'/', terrain_id::broken_door},
                                        {U'<', terrain_id::stairs_up},
                                        {U'>', terrain_id::stairs_down}}) {
    legend[symbol] = {{.name = std::string(terrain_id::names.at(terrain))}};
  }
  // Word processors curl the open door.
  legend[U'’'] = legend[U'‘'] = legend[U'\''];
  const Value& table = fields.raw("legend");
  Fields entries = fields.inner("legend");
  for (const Value& key : table.keys) {
    const std::u32string symbol = decode_utf8(key.text);
    if (symbol.size() == 1) {
      legend[symbol[0]] = read_placements(entries, key.text);
    } else {
      fields.report().error("legend",
                            "each key of the legend must be one character. Write a digit or symbol "
                            "in quotes and brackets.");
    }
  }
  return legend;
}

/// The rows without the indentation that they share, or the padding at their ends.
std::vector<std::u32string> map_rows(const std::string& map) {
  constexpr int tab_stop = 4;
  std::vector<std::u32string> rows;
  size_t indent = std::u32string::npos;
  for (const std::string& line : split(map, '\n')) {
    std::u32string row;
    for (const char32_t symbol : decode_utf8(line)) {
      row.append(symbol == U'\t' ? tab_stop - (row.size() % tab_stop) : 1,
                 symbol == U'\t' ? U' ' : symbol);
    }
    row.erase(row.find_last_not_of(U' ') + 1);
    indent = std::min(indent, row.find_first_not_of(U' '));
    rows.push_back(row);
  }
  for (std::u32string& row : rows) row.erase(0, indent);
  return rows;
}

std::string name_symbol(char32_t symbol) {
  std::string text = printable(encode_utf8({&symbol, 1}));
  if (text.size() != 1) return "the character " + text;
  if (is_digit(text[0])) return "the digit " + text;
  if (!is_letter(text[0])) return "the " + spell_symbols(text);
  return (lowercase(text) == text ? "the letter " : "the capital letter ") + text;
}

}  // namespace

std::optional<Drawing> read_drawing(Fields& fields, int margin) {
  const Legend legend = read_legend(fields);
  if (!fields.has("map")) return std::nullopt;
  Report& report = fields.report();
  const std::vector<std::u32string> rows = map_rows(fields.text("map"));
  const auto symbol_at = [&](Point p) {
    const std::u32string& row = rows[static_cast<size_t>(p.y)];
    return p.x < count_of(row) ? row[static_cast<size_t>(p.x)] : U' ';
  };
  Rect drawn;
  Rect dug;
  for (int y = 0; y < count_of(rows); ++y) {
    for (int x = 0; x < count_of(rows[static_cast<size_t>(y)]); ++x) {
      const char32_t symbol = symbol_at({x, y});
      if (symbol != U' ') drawn.include({x, y});
      if (symbol != U' ' && symbol != U'#') dug.include({x, y});
    }
  }
  if (drawn.width() > max_map_side || drawn.height() > max_map_side || dug.area() == 0) {
    report.error("map", dug.area() == 0 ? "the map has no ground."
                                        : "the map is larger than 1,024 by 1,024.");
    return std::nullopt;
  }
  Drawing drawing{.cells = {dug.width() + (2 * margin), dug.height() + (2 * margin)}};
  std::map<char32_t, std::uint8_t> entries{{U' ', 0}, {U'#', 0}, {U'.', 1}, {U'@', 1}};
  const int map_line = report.line_of("map") + 1;
  for (const Point at : dug) {
    const char32_t symbol = symbol_at(at);
    const Point cell = at - dug.corner() + Point{margin, margin};
    const auto fault = [&](const std::string& what) {
      report.error_at(map_line + at.y,
                      fmt::format("{} at row {}, column {} {}.", name_symbol(symbol),
                                  at.y - drawn.top + 1, at.x + 1, what));
    };
    if (symbol == U'@' && std::exchange(drawing.start, cell)) fault("is a second hero");
    if (!entries.contains(symbol)) {
      const auto meaning = legend.find(symbol);
      const bool full = drawing.legend.size() > UINT8_MAX;
      if (meaning == legend.end() || full)
        fault(full ? "is one symbol too many" : "is not in the legend");
      entries[symbol] =
          meaning == legend.end() || full ? 1 : static_cast<std::uint8_t>(drawing.legend.size());
      if (entries[symbol] != 1) drawing.legend.push_back(meaning->second);
    }
    drawing.cells[cell] = entries[symbol];
  }
  return drawing;
}

Drawing draw_board(const Mask& open) {
  Drawing drawing{.cells = {open.width() + 2, open.height() + 2}};
  for (const Point at : open.bounds()) {
    drawing.cells[at + Direction::southeast] = open.at(at);
    if (open.at(at) != 0 && !drawing.start) drawing.start = at + Direction::southeast;
  }
  if (!drawing.start) return drawing;
  Point farthest = *drawing.start;
  const auto survey = [&](Point cell) {
    return Footing{drawing.cells.at(cell) != 0, drawing.cells.at(cell) != 0};
  };
  Router(drawing.cells.bounds()).nearest(farthest, survey, [&](Point cell) {
    farthest = cell;
    return false;
  });
  drawing.cells[farthest] = static_cast<std::uint8_t>(drawing.legend.size());
  drawing.legend.push_back({{.name = "stairs down"}});
  return drawing;
}

}  // namespace earshot
