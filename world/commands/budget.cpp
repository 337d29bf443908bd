#include "world/commands/budget.hpp"

#include "world/rules/turns.hpp"

namespace earshot {

size_t bytes_in(const Strings& lines) {
  size_t bytes = 0;
  for (const std::string& line : lines) bytes += line.size() + 1;
  return bytes;
}

bool cut_to(size_t most, Strings& lines) {
  size_t bytes = bytes_in(lines);
  if (bytes <= most) return false;
  auto first = lines.begin();
  for (; bytes > most && first + 1 != lines.end(); ++first) bytes -= first->size() + 1;
  lines.erase(lines.begin(), first);
  std::string& only = lines.front();
  if (bytes > most) only.erase(0, std::min(only.find(' ', bytes - most), only.size() - 1) + 1);
  return true;
}

void note_helplessness(Request& request, const Heard& before) {
  const View& view = request.view;
  if (view.turn() == before.turn) return;
  Stop& last_stop = request.run.journal.last_stop;
  if (last_stop == Stop::helpless) last_stop = Stop::none;
  const bool reprieved = view.turn() / longest_helplessness != before.turn / longest_helplessness;
  if (view.work().exhausted() && view.has(Trait::helpless) && !view.ending() && !reprieved) {
    last_stop = Stop::helpless;
    request.trip.stop = Stop::none;
    request.say("stop.helpless");
  }
}

void count_overhead(const Run& run, bool stored, bool grids_changed) {
  Work& work = run.world.work;
  work.spend(1, Work::look);
  if (!run.is_open()) return;
  for (const auto& [depth, known] : run.knowledge.floors) {
    work.spend(known.bounds.area(), Work::cell_scanned);
    work.spend(known.things.size() + known.monsters.size() + known.rooms.size(), Work::action);
  }
  for (const Note& note : run.journal.notes) work.spend(note.text.size(), Work::cell_surveyed);
  const Floor& floor = run.world.floor();
  if (stored) work.spend(floor.monsters.size() + floor.things.size(), Work::action);
  if (grids_changed) work.spend(floor.map.terrain.bounds().area(), Work::cell_surveyed);
}

int grid_revision(const Run& run) {
  return run.is_open()
             ? run.world.floor().map.revision + run.knowledge.floors.at(run.world.depth).revision
             : 0;
}

}  // namespace earshot
