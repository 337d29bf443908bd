#pragma once

#include "world/meaning/lexicon.hpp"
#include "world/narration/style.hpp"
#include "world/senses/view.hpp"

namespace earshot {

/// Chooses what to say of things to one player: by their settings, and by what their hero knows.
class Voice {
 public:
  Voice(const View& hero_view, const Settings& player_settings, const Lexicon& language,
        bool has_buttons = false)
      : view(hero_view),
        settings(player_settings),
        style(style_of(player_settings)),
        lexicon(language),
        taps(has_buttons) {}

  /// It is empty if that phrase is left unsaid.
  Message say(std::string_view key, Slots slots = {}) const {
    return say_of(view.is_outdoors(), key, std::move(slots));
  }
  /// Of a place that is outdoors, a phrase may have a twin whose key ends in ".outdoors". In a
  /// story, one that ends in ".story" comes before both.
  Message say_of(bool outdoors, std::string_view key, Slots slots = {}) const;
  /// The phrase `prefix` + `name`.
  Message say(std::string_view prefix, std::string_view name, Slots slots = {}) const {
    return say(std::string(prefix).append(name), std::move(slots));
  }
  Message term(Term word) const { return say("word.", name_in(term_names, word)); }
  Message command(std::string_view id) const { return say("command.", id); }
  /// Its present value.
  Message setting(std::string_view id) const;
  /// The names of those that can be chosen.
  Messages languages() const;
  /// A sentence that ends in a list, which in the list layout is a heading and a line each.
  Speech say_list(std::string_view key, Slots slots, const Messages& entries) const;

  /// "30 feet".
  Message length(int steps) const;
  /// The bare number of the player's units in that many steps.
  int units(int steps) const;
  /// "east", or "left".
  Message way(Direction direction) const { return bearing("way.", direction, view.facing()); }
  Message way(Direction direction, Direction facing) const {
    return bearing("way.", direction, facing);
  }
  /// "to the east", "in front of you", "above you".
  Message toward(Direction direction) const { return bearing("toward.", direction, view.facing()); }
  /// "from the west".
  Message from(Direction direction) const { return bearing("from.", direction, view.facing()); }
  Message ways(const std::vector<Direction>& directions, Joint joint = Joint::all) const;
  /// "north or east", or if it is shorter, "any way but south".
  Message any_of(const std::vector<Direction>& directions) const;
  /// "30 feet to the east", or "below you".
  Message where(Point cell) const { return where(cell, arc(view.here(), cell)); }
  Message where(const Sighting& monster) const {
    return where(monster.at, view.direction_of(monster));
  }
  Message where(Point cell, Direction direction) const;
  /// As a turn tells it: in as few words as the verbosity allows, and whether a ray could strike
  /// it.
  Message bearing_of(const Sighting& monster) const;

  /// "B", or "Bravo".
  Message letter(size_t door) const;
  /// The same, but that a path goes by its direction.
  Message door_name(const KnownRoom& room, size_t door) const;
  /// "north", "up".
  Message way_out(const KnownRoom& room, size_t door) const;
  /// A way out of an outdoor room or a story's, and the only one on its side.
  bool is_path(const KnownRoom& room, size_t door) const;
  /// "7", or where floors branch, "2, the barrow".
  Message floor(FloorId id) const;
  /// "the barrow".
  Message floor_name(FloorId id) const;
  /// "3 coins", "no coins".
  Message coins(int count) const;
  /// "door B" for a door of the hero's room, or else "a closed door" or "a doorway".
  Message door(Point cell, bool definite = false) const;
  /// "room 3", or "room 3, the armory".
  Message room(const KnownRoom& room) const;
  Message room_number(const KnownRoom& known) const;
  /// "in room 3", "in a corridor near room 3", and the floor if it is another.
  Message place(Place place) const;

  Noun noun(const Label& label) const;
  Message item(const Label& label) const { return noun(label).counted(label.count); }
  Noun noun_for(const Item& item) const { return noun(view.label(item)); }
  Noun noun_for(const KnownThing& thing) const { return noun(view.label(thing)); }
  static Noun noun_for(const Sighting& monster) { return Noun::of(*monster.kind); }
  static Noun noun_for(const Named& kind) { return Noun::of(kind); }
  /// For a monster that the player has heard of: in brief its main word, unless another kind
  /// that has been met has that too.
  Noun familiar(const MonsterKind& kind) const;
  /// "an orc", or in brief "orc".
  Message some(const Noun& noun, int count = 1) const {
    return style.clipped ? noun.bare(count) : noun.counted(count);
  }
  /// "you", "the orc", "3 orcs" or "something".
  Message actor(const Actor& actor, int count = 1) const;
  Message cause(const Cause& cause) const;
  /// "2 to 7".
  Message range(Dice dice) const;

  const View view;
  const Settings& settings;
  const Style style;
  const Lexicon& lexicon;
  /// Options are buttons, and need not be told as well.
  bool taps;

 private:
  Message bearing(std::string_view prefix, Direction direction, Direction facing) const;
};

/// "the orc".
inline Message the(const Sighting& monster) { return Noun::of(*monster.kind).definite(); }

}  // namespace earshot
