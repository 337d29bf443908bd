#include "world/prose/turn.hpp"

namespace earshot {

Before::Before(const View& view)
    : turn(view.turn()),
      health(view.hero().health),
      max_health(view.hero().max_health),
      place{view.depth(), view.here()},
      in_danger(view.in_danger()),
      swallowed(view.swallowed()) {
  for (const Sighting* monster : view.monsters())
    monsters[monster->id] = {monster->kind, distance(monster->at, view.here()), monster->wounds};
}

Turn::Turn(const Voice& its_voice, const News& its_news, const Trip& its_trip,
           const Before& its_before)
    : voice(its_voice), view(voice.view), news(its_news), trip(its_trip), before(its_before) {
  for (const Event& event : news.events) {
    if (const auto* arrival = std::get_if<Arrived>(&event)) arrived = arrival;
    if (const auto* deed = std::get_if<Deed>(&event); deed != nullptr && deed->who.is_hero())
      displaced =
          displaced || deed->kind == DeedKind::teleported || deed->kind == DeedKind::blinked;
    violent = violent || victim_of(event) != nullptr || std::holds_alternative<Miss>(event);
  }
  for (const Sighting* monster : view.monsters()) {
    const auto seen = std::ranges::find(news.appearances, monster->id,
                                        [](const Appearance& other) { return other.monster.id; });
    const bool was_in_view = before.monsters.contains(monster->id) && arrived == nullptr;
    if (seen != news.appearances.end() && !(was_in_view && seen->returning))
      newcomers.push_back(monster);
  }
  const KnownRoom* room = view.room();
  entered = room != nullptr && !news.rooms.empty() && news.rooms.back().first == room->id;
  new_room = entered && contains(news.rooms, std::pair(room->id, true));
}

}  // namespace earshot
