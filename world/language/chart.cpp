#include "world/language/chart.hpp"

#include "world/text/unicode.hpp"

namespace earshot {

char chart_symbol(const View& view, Point cell) {
  if (cell == view.here()) return '@';
  for (const Sighting& monster : view.floor().monsters) {
    if (monster.in_view && monster.at == cell)
      return lowercase(to_ascii(split_words(monster.kind->spoken()).back()) + "m").front();
  }
  if (const TerrainKind* cloud = view.cloud(cell)) return cloud->symbol;
  if (std::ranges::count(view.floor().things, cell, &KnownThing::at) > 0) return '*';
  return view.cell(cell).known() ? view.terrain(cell).symbol : ' ';
}

Strings draw_chart(const View& view) {
  constexpr int half_width = 30;
  const Rect known = view.floor().bounds;
  const Point here = view.here();
  Strings rows;
  for (int y = here.y - sight_range - 1; y <= here.y + sight_range + 1; ++y) {
    std::string row;
    for (int x = std::max(known.left, here.x - half_width);
         x <= std::min(known.right, here.x + half_width); ++x)
      row += chart_symbol(view, {x, y});
    row.erase(row.find_last_not_of(' ') + 1);
    if (!row.empty()) rows.push_back(row);
  }
  return rows;
}

}  // namespace earshot
