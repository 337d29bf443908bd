#include "world/narration/unsaid.hpp"

namespace earshot {
namespace {

bool is_stealing_along(const Turn& turn) {
  return turn.trip.sneaking || turn.view.hero().posture == Posture::hidden;
}

bool is_told_with_the_room(const Turn& turn, const Deed& found) {
  const View& view = turn.view;
  return turn.new_scene() && found.terrain != nullptr && found.terrain->trap && found.place &&
         view.room() != nullptr && view.room_at(*found.place) == view.room() &&
         view.sees(*found.place);
}

const Deed* last_offer(const Turn& turn) {
  const Deed* last = nullptr;
  for (const Event& event : turn.news.events) {
    const auto* deed = std::get_if<Deed>(&event);
    if (deed != nullptr && deed->kind == DeedKind::offered) last = deed;
  }
  return last;
}

/// The deed that an incidental walk was for, as when the hero walks to a door to open it.
const Deed* last_deed(const Turn& turn) {
  if (turn.trip.manner != Trip::Manner::incidental || turn.violent) return nullptr;
  const Deed* last = nullptr;
  for (const Event& event : turn.news.events) {
    const auto* deed = std::get_if<Deed>(&event);
    if (deed != nullptr && deed->who.is_hero()) last = deed;
  }
  return last;
}

}  // namespace

bool goes_without_saying(const Turn& turn, const Outcome& outcome, const Deed& deed) {
  const Style& style = turn.style;
  switch (deed.kind) {
    case DeedKind::left_loot:
    case DeedKind::stole:
    case DeedKind::swallowed: return false;
    // The options close the reply.
    case DeedKind::asked:
    // The passage has told it.
    case DeedKind::thwarted:
    case DeedKind::accosted: return true;
    case DeedKind::braced: return turn.violent && !style.tells_the_settled;
    case DeedKind::offered: return &deed != last_offer(turn);
    case DeedKind::opened:
      if (const Sighting* opener = turn.view.monster(deed.who.id);
          opener != nullptr && opener->companion)
        return true;
      // In a story, whoever opens a door comes or goes by it at once.
      if (!deed.who.is_hero() && turn.view.is_story()) return true;
      if (!deed.who.is_hero()) break;
      return !style.tells_all && !turn.trip.legs.empty() && &deed != last_deed(turn);
    // Learning what it was names it anyway.
    case DeedKind::drank:
    case DeedKind::read:
      return deed.who.is_hero() && !style.tells_the_settled &&
             outcome.identified.contains(deed.thing.kind);
    case DeedKind::zapped:
    case DeedKind::used:
      return deed.who.is_hero() && !style.tells_all && deed.thing.known &&
             outcome.struck_with.contains("/hero");
    // A newcomer's state is told with it.
    case DeedKind::woke:
    case DeedKind::noticed:
      // To be noticed is worth even a brief word when the point was not to be.
      if (deed.kind == DeedKind::noticed && !style.tells_the_settled && !is_stealing_along(turn))
        return true;
      return outcome.dead.contains(deed.who.id) || turn.appeared.contains(deed.who.id) ||
             (!style.tells_all && outcome.fighters.contains(deed.who.id)) ||
             (!style.tells_all && deed.kind == DeedKind::noticed && !outcome.fought.empty()) ||
             (!style.tells_the_settled && outcome.fought.contains(kind_key(deed.who)));
    // Shrugging off part of an attack that did harm is not being unaffected.
    case DeedKind::resisted: return outcome.wounded.contains(deed.who.id);
    case DeedKind::found: return is_told_with_the_room(turn, deed);
    case DeedKind::draft: return outcome.found_door;
    default: break;
  }
  return outcome.dead.contains(deed.who.id);
}

}  // namespace earshot
