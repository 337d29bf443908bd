#pragma once

#include "world/telling/voice.hpp"

namespace earshot {

/// What is known of one cell, as a character. A space is unknown.
char chart_symbol(const View& view, Point cell);

/// Something on the map that is more than rock or plain ground.
struct Mark {
  enum class Kind : std::uint8_t {
    ground,
    hazard,
    door,
    stairs_up,
    stairs_down,
    fixture,
    thing,
    cloud,
    ally,
    sleeper,
    enemy
  };
  Kind kind = Kind::ground;
  Point at;
  Message name;
  char symbol = ' ';
  /// A door's letter.
  std::string label;
};
inline constexpr auto mark_names =
    words_of("ground", "hazard", "door", "stairs_up", "stairs_down", "fixture", "thing", "cloud",
             "friend", "sleeper", "enemy");

/// All within sight's range, and the doors and stairs of the hero's room. The topmost come last.
std::vector<Mark> marks_around(const Voice& voice);

/// The known surroundings in characters, north up, with no blank rows.
Strings draw_chart(const View& view);

}  // namespace earshot
