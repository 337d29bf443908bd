#pragma once

#include "world/meaning/message.hpp"
#include "world/narration/facts.hpp"
#include "world/narration/style.hpp"
#include "world/narration/trip.hpp"

namespace earshot {

/// How things stood when the player last heard of them, which is just before a command. What has
/// not changed since is left to `look`.
struct Heard {
  struct Monster {
    const MonsterKind* kind = nullptr;
    int distance = 0;
    Wounds wounds = Wounds::none;
    bool asleep = false;
    bool hostile = false;
  };

  explicit Heard(const View& view);

  int turn;
  int health;
  int max_health;
  Place place;
  bool in_danger;
  bool in_pitch_dark;
  /// Those in view.
  std::map<CreatureId, Monster> monsters;
};

/// All that there is to tell of one command that acted.
struct Turn {
  Turn(const View& its_view, const News& its_news, const Trip& its_trip, const Heard& its_heard,
       const Style& its_style);

  bool new_scene() const { return entered || arrived || displaced; }
  /// The hero went somewhere for its own sake, and not to fight or to take something.
  bool traveled() const {
    return trip.manner == Trip::Manner::follow || trip.manner == Trip::Manner::walk;
  }
  bool rested_whole() const {
    return trip.stop == Stop::rested && view.hero().health == view.hero().max_health;
  }
  /// Just before an event, but never before the coming to this floor.
  When before_event(size_t event, When::Beat beat) const;

  const View& view;
  const News& news;
  const Trip& trip;
  const Heard& heard;
  const Style& style;
  /// A command's own words, for before and after the story.
  Speech opening;
  Speech closing;
  /// Another command follows at once, and will speak for this one if need be.
  bool goes_on = false;
  Sounding sounding = Sounding::off;
  /// How many the reply has already, from the commands before this one.
  size_t sounds_before = 0;
  /// The classes of things that `explore` picks up, or "all".
  Strings picked_up;
  /// It has no ways, unless the player has yet to hear them.
  Fork fork;
  /// The monsters in view that were not before, nearest first, and when each came.
  Sightings newcomers;
  std::map<CreatureId, When> appeared;
  /// The event of the last coming to a floor, if there was one.
  std::optional<size_t> arrived;
  /// The hero stepped into the room that the hero is now in, and was not in it before.
  bool entered = false;
  /// That was the first time.
  bool new_room = false;
  /// The event by which the hero was moved a long way.
  std::optional<size_t> displaced;
  /// Somebody was struck, or struck at.
  bool violent = false;
};

}  // namespace earshot
