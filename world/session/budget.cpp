#include "world/session/budget.hpp"

#include "world/rules/actions/turns.hpp"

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
  Stop& last_stop = request.journal.last_stop;
  if (last_stop == Stop::helpless) last_stop = Stop::none;
  const bool reprieved = view.turn() / longest_helplessness != before.turn / longest_helplessness;
  if (view.work().exhausted() && view.has(Trait::helpless) && !view.ending() && !reprieved) {
    last_stop = Stop::helpless;
    request.trip.stop = Stop::none;
    request.say("stop.helpless");
  }
}

}  // namespace earshot
