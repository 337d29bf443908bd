#include "world/telling/chart.hpp"

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

char symbol_of(const Sighting& monster) {
  return lowercase(to_ascii(split_words(monster.kind->spoken()).back()) + "m").front();
}

Mark::Kind kind_of_ground(const TerrainKind& terrain) {
  if (terrain.is_door()) return Mark::Kind::door;
  if (terrain.stairs == Stairs::up) return Mark::Kind::stairs_up;
  if (terrain.stairs != Stairs::none) return Mark::Kind::stairs_down;
  if (terrain.is_hazard()) return Mark::Kind::hazard;
  return terrain.solid ? Mark::Kind::fixture : Mark::Kind::ground;
}

void mark_ground(const Voice& voice, Rect window, std::vector<Mark>& marks) {
  const View& view = voice.view;
  const KnownRoom* room = view.room();
  const auto mark = [&](Point cell) {
    const TerrainKind& terrain = view.terrain(cell);
    if (const auto door = room != nullptr ? room->door_at(cell) : std::nullopt) {
      const Message name = terrain.is_door() ? terrain.spoken() : voice.say("map.doorway");
      marks.push_back({Mark::Kind::door, cell, name, terrain.symbol,
                       voice.lexicon.word(message_of(form::Letter{*door}))});
    } else if (view.cell(cell).terrain == terrain_id::ground && view.is_doorway(cell)) {
      marks.push_back({Mark::Kind::door, cell, voice.say("map.doorway"), terrain.symbol});
    } else if (view.cell(cell).known() && view.cell(cell).terrain > terrain_id::ground &&
               !(terrain.is_wall() && terrain.opaque && terrain.scenery)) {
      marks.push_back({kind_of_ground(terrain), cell, terrain.spoken(), terrain.symbol});
    }
  };
  for (const Point cell : window) mark(cell);
  if (room == nullptr) return;
  for (const Doorway& door : room->doors) {
    if (!window.holds(door.at)) mark(door.at);
  }
  for (const Point cell : room->bounds.within(Rect::around(view.here(), 4 * sight_range))) {
    if (!window.holds(cell) && view.terrain(cell).stairs != Stairs::none &&
        view.room_at(cell) == room)
      mark(cell);
  }
}

}  // namespace

std::vector<Mark> marks_around(const Voice& voice) {
  const View& view = voice.view;
  const Rect window = Rect::around(view.here(), sight_range);
  std::vector<Mark> marks;
  mark_ground(voice, window, marks);
  for (const KnownThing& thing : view.floor().things) {
    if (window.holds(thing.at))
      marks.push_back({thing.kind->fixed ? Mark::Kind::fixture : Mark::Kind::thing, thing.at,
                       voice.noun_for(thing).bare(), '*'});
  }
  for (const Point cell : window) {
    if (const TerrainKind* cloud = view.cloud(cell))
      marks.push_back({Mark::Kind::cloud, cell, cloud->spoken(), cloud->symbol});
  }
  for (const Sighting* monster : view.monsters()) {
    const Mark::Kind foe = monster->mood == Mood::asleep ? Mark::Kind::sleeper : Mark::Kind::enemy;
    marks.push_back({monster->hostile ? foe : Mark::Kind::ally, monster->at,
                     monster->kind->spoken(), symbol_of(*monster)});
  }
  return marks;
}

char chart_symbol(const View& view, Point cell) {
  if (cell == view.here()) return '@';
  for (const Sighting& monster : view.floor().monsters) {
    if (monster.in_view && monster.at == cell) return symbol_of(monster);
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
