#include "world/narration/turn.hpp"

namespace earshot {

Heard::Heard(const View& view)
    : turn(view.turn()),
      health(view.hero().health),
      max_health(view.hero().max_health),
      place(view.place()),
      in_danger(view.in_danger()),
      in_pitch_dark(view.is_in_pitch_dark()) {
  for (const Sighting* monster : view.monsters())
    monsters[monster->id] = {monster->kind, distance(monster->at, view.here()), monster->wounds,
                             monster->mood == Mood::asleep, monster->hostile};
}

Turn::Turn(const View& its_view, const News& its_news, const Trip& its_trip, const Heard& its_heard,
           const Style& its_style)
    : view(its_view), news(its_news), trip(its_trip), heard(its_heard), style(its_style) {
  for (size_t index = 0; index < news.events.size(); ++index) {
    const Event& event = news.events[index];
    if (std::holds_alternative<Arrived>(event)) arrived = index;
    if (const auto* deed = std::get_if<Deed>(&event);
        deed != nullptr && deed->who.is_hero() &&
        (deed->kind == DeedKind::teleported || deed->kind == DeedKind::blinked))
      displaced = index;
    violent = violent || victim_of(event) != nullptr || std::holds_alternative<Miss>(event);
  }
  for (const Appearance& seen : news.appearances) {
    const bool was_in_view = heard.monsters.contains(seen.monster.id) && !arrived;
    const Sighting* now = view.monster(seen.monster.id);
    // The hero's own company comes and goes round each corner, and people stay where they live.
    const bool is_no_news = seen.met_before && seen.monster.is_familiar();
    if (now != nullptr && now->in_view && !(was_in_view && seen.returning) && !is_no_news)
      appeared.try_emplace(now->id, before_event(seen.events_before, When::Beat::sight));
  }
  // Whoever followed by the stairs, or has come in, has been heard of already.
  for (const Event& event : news.events) {
    const auto* deed = std::get_if<Deed>(&event);
    if (deed != nullptr && (deed->kind == DeedKind::followed || deed->kind == DeedKind::came))
      appeared.erase(deed->who.id);
  }
  newcomers = view.monsters();
  std::erase_if(newcomers,
                [&](const Sighting* monster) { return !appeared.contains(monster->id); });
  const KnownRoom* room = view.room();
  const bool stepped_in =
      room != nullptr && !news.rooms.empty() && news.rooms.back().first == room->id;
  new_room = stepped_in && contains(news.rooms, std::pair(room->id, true));
  entered = new_room || (stepped_in && (arrived || view.room_at(heard.place.at) != room));
}

When Turn::before_event(size_t event, When::Beat beat) const {
  const When when{When::Part::story, event, beat};
  return arrived ? std::max(when, When{When::Part::story, *arrived, When::Beat::after}) : when;
}

}  // namespace earshot
