#pragma once

#include <span>

#include "world/language/grammar/grammar.hpp"
#include "world/narration/style.hpp"
#include "world/senses/view.hpp"

namespace earshot {

using Filling = std::pair<std::string_view, Words>;
using Slots = std::vector<Filling>;

/// Slots as a parameter. Those that are given in braces are used where they stand.
struct GivenSlots : std::span<const Filling> {
  GivenSlots() = default;
  GivenSlots(std::initializer_list<Filling> slots) : span(slots) {}
  GivenSlots(const Slots& slots) : span(slots) {}  // NOLINT(*-explicit-*)
};

/// Fills a phrase's slots. A slot that opens a sentence gets a capital.
std::string fill_phrase(const Phrasebook& phrases, std::string_view key, GivenSlots slots = {},
                        Verbosity verbosity = Verbosity::normal);

/// The lines of a reply.
struct Speech {
  Strings lines;

  /// An empty line is not added, which is how a phrase is left out at some verbosity.
  void add(std::string line) {
    if (line.empty()) return;
    constexpr size_t usual_lines = 4;
    lines.reserve(usual_lines);
    lines.push_back(std::move(line));
  }
  void add(Speech more) { append(lines, std::move(more.lines)); }
  /// All of it as one line, which is empty if nothing is said.
  std::string line() const { return join(lines, " "); }
  /// Adds a sentence to the last line.
  void extend(std::string sentence) {
    if (lines.empty() || sentence.empty()) return add(std::move(sentence));
    lines.back().append(" ").append(sentence);
  }
};

/// Counts things of one name, in the order first met.
class Tally {
 public:
  void add(const Noun& noun, int count = 1);
  /// When `bare`, one of a kind has no article.
  std::vector<Words> entries(bool bare = false) const;
  bool empty() const { return counts_.empty(); }

 private:
  std::vector<std::pair<Noun, int>> counts_;
};

/// Words things for one player: by their settings, and by what their hero knows.
class Voice {
 public:
  Voice(const View& hero_view, const Settings& player_settings)
      : view(hero_view), settings(player_settings), style(style_of(player_settings)) {}

  std::string say(std::string_view key, GivenSlots slots = {}) const {
    return say_of(view.is_outdoors(), key, slots);
  }
  /// Of a place that is outdoors, a phrase may have a twin whose key ends in ".outdoors".
  std::string say_of(bool outdoors, std::string_view key, GivenSlots slots = {}) const;
  /// The phrase `prefix` + `name`.
  std::string say(std::string_view prefix, std::string_view name, GivenSlots slots = {}) const {
    return say(std::string(prefix).append(name), slots);
  }
  /// A sentence that ends in a list, which in the list layout is a heading and a line each.
  Speech say_list(std::string_view key, Slots slots, const std::vector<Words>& entries) const;

  /// "30 feet".
  Words length(int steps) const;
  /// The bare number of the player's units in that many steps.
  int units(int steps) const;
  /// "east", or "left".
  Words way(Direction direction) const { return bearing("way.", direction, view.facing()); }
  Words way(Direction direction, Direction facing) const {
    return bearing("way.", direction, facing);
  }
  /// "to the east", "in front of you", "above you".
  Words toward(Direction direction) const { return bearing("toward.", direction, view.facing()); }
  /// "from the west".
  Words from(Direction direction) const { return bearing("from.", direction, view.facing()); }
  Words ways(const std::vector<Direction>& directions, std::string_view conjunction = "and") const;
  /// "north or east", or if it is shorter, "any way but south".
  Words any_of(const std::vector<Direction>& directions) const;
  /// "30 feet to the east", or "below you".
  Words where(Point cell) const { return where(cell, arc(view.here(), cell)); }
  Words where(const Sighting& monster) const {
    return where(monster.at, view.direction_of(monster));
  }
  Words where(Point cell, Direction direction) const;
  /// As a turn tells it: in as few words as the verbosity allows, and whether a ray could strike
  /// it.
  Words bearing_of(const Sighting& monster) const;

  /// "B", or "Bravo".
  std::string letter(size_t door) const;
  /// The same, but that a path goes by its direction.
  std::string door_name(const KnownRoom& room, size_t door) const;
  /// A way out of an outdoor room, and the only one on its side.
  bool is_path(const KnownRoom& room, size_t door) const;
  /// "7", or where floors branch, "2, the barrow".
  Words floor(FloorId id) const;
  /// "the barrow".
  Words floor_name(FloorId id) const;
  /// "3 coins", "no coins".
  Words coins(int count) const;
  /// "door B" for a door of the hero's room, or else "a closed door" or "a doorway".
  Words door(Point cell, bool definite = false) const;
  /// "room 3", or "room 3, the armory".
  Words room(const KnownRoom& room) const;
  /// "in room 3", "in a corridor near room 3", and the floor if it is another.
  Words place(Place place) const;

  Noun noun(const Label& label) const;
  Words item(const Label& label) const { return noun(label).counted(label.count); }
  /// For a monster that the player has heard of: in brief its last word, unless another kind
  /// that has been met has that too.
  Noun familiar(const MonsterKind& kind) const;
  /// "you", "the orc", "3 orcs" or "something".
  Words actor(const Actor& actor, int count = 1) const;
  Words cause(const Cause& cause) const;
  /// "2 to 7".
  Words range(Dice dice) const;

  const View& view;
  const Settings& settings;
  const Style style;

 private:
  std::string twin_of(std::string_view key, bool outdoors) const;
  Words bearing(std::string_view prefix, Direction direction, Direction facing) const;
};

/// The words of the phonetic alphabet, from A to Z.
std::span<const std::string_view> phonetic_alphabet();
/// The relative directions, clockwise from straight ahead, as their phrases name them.
inline constexpr auto relative_names = words_of("ahead", "ahead_right", "right", "behind_right",
                                                "behind", "behind_left", "left", "ahead_left");

}  // namespace earshot
