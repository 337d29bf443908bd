#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/content/vocabulary.hpp"
#include "world/map/shapes.hpp"
#include "world/text/strings.hpp"

// What content defines. These are read once and shared by every game. They refer to one another by
// name, so that a later pack can replace any of them.

namespace earshot {

template <>
inline constexpr size_t values_in<Direction> = direction_names.size();

/// Where a definition was written.
struct Origin {
  int source = -1;
  int line = 0;
  /// Which of its file's definitions it is.
  int ordinal = 0;
  auto operator<=>(const Origin&) const = default;
};

/// A Lua function's place in `Content::functions`.
using FunctionId = size_t;

class Hooks {
 public:
  bool has(Hook hook) const { return present_.has(hook); }
  bool any() const { return present_.any(); }
  FunctionId function(Hook hook) const { return functions_.at(static_cast<size_t>(hook)); }
  void set(Hook hook, FunctionId function) {
    present_.add(hook);
    functions_.at(static_cast<size_t>(hook)) = function;
  }

 private:
  Flags<Hook> present_;
  std::array<FunctionId, hook_names.size()> functions_{};
};

struct Definition {
  /// Its id, by which saves and packs know it.
  std::string name;
  /// What the player hears it called, if that is not its id.
  std::string title;
  std::string description;
  Origin origin;
  Hooks hooks;
  /// Its former ids, which saves may still use.
  Strings was;
  /// It took the place of an earlier pack's.
  bool replaces = false;

  const std::string& spoken() const { return title.empty() ? name : title; }
};

/// A definition that is spoken of as a noun. What is left out follows from the grammar's rules.
struct Named : Definition {
  std::string plural;
  std::optional<std::string> article;
  Pronoun pronoun = Pronoun::it;
  /// Other names that it answers to.
  Strings aliases;
};

struct Habitat {
  int shallowest = 0;
  int deepest = 0;
  int rarity = 1;
  int weight_at(int depth) const {
    return depth >= shallowest && depth <= deepest ? 600 / rarity : 0;
  }
};

struct Effect {
  EffectKind kind = EffectKind::damage;
  Dice amount = Dice::fixed(1);
  /// A status, monster, item, terrain or slot, as its kind needs. For damage, the element.
  std::string name;
  std::string text;
  int chance = 100;
  bool on_source = false;
  /// Added to its amount for each of the hero's levels, if it is the hero's doing.
  int per_level = 0;

  /// To its target, before any resistance or weakness.
  int most_damage() const;
};
using Effects = std::vector<Effect>;

struct Power {
  Shape shape = Shape::self;
  std::string name;
  int range = 6;
  int radius = 1;
  Effects effects;
  int cooldown = 5;
  bool windup = false;
  bool when_hurt = false;
  bool allies = false;
  /// It passes over all but its user's enemies.
  bool spares_friends = false;

  // These are for one with a windup.
  Aiming aiming = Aiming::fixed;
  Stopper stopped_by = Stopper::jab;
  /// To brace is no help.
  bool crushing = false;

  bool aimed() const { return shape != Shape::self && shape != Shape::burst; }
  /// It flies in one of the eight directions, so its target must be lined up.
  bool straight() const { return shape == Shape::beam || shape == Shape::ray; }
  /// The most damage that it does to one ordinary creature at one touch.
  int most_damage() const;
};

/// What its bearer does unbidden. A power with no shape falls on whoever else is concerned.
struct Reflex {
  Occasion on = Occasion::hit;
  Power power;
};

struct Qualities {
  std::array<int, stat_names.size()> stats{};
  Flags<Trait> traits;
  Strings resists;
  Strings weak_to;
  std::vector<Reflex> reflexes;
  int operator[](Stat stat) const { return stats[static_cast<size_t>(stat)]; }
};

struct Placement {
  std::string name;
  std::optional<Dice> count;
  int chance = 100;
  std::optional<Direction> direction;
  std::optional<int> distance;
  std::optional<bool> asleep;
  bool hanging = false;
  /// For stairs or a portal: the floor that it leads to.
  std::string to;
  /// For terrain: a script will clear it.
  bool scripted = false;
};
using Placements = std::vector<Placement>;

/// A piece of story: when it applies, what is told, and what comes of it.
struct Passage {
  /// How it is offered, if it is a choice.
  std::string label;
  /// For `next` to find it by.
  std::string name;
  std::string text;
  /// Each is a flag, a finished quest or a thing carried.
  Strings needs;
  Strings unless;
  /// Quests that must be open.
  Strings during;
  Placements takes;
  Placements gives;
  Strings sets;
  Strings clears;
  std::vector<std::pair<std::string, std::string>> quests;
  Strings done;
  std::string goal;
  /// Timers to set, by name, with their turns.
  std::vector<std::pair<std::string, int>> timers;
  /// Kinds of terrain.
  Strings opens;
  Effects effects;
  bool joins = false;
  /// Its owner, a fixture or a creature, is then gone.
  bool spends = false;
  std::optional<FunctionId> run;
  std::optional<size_t> next;
  std::vector<size_t> choices;

  bool is_conditional() const {
    return !needs.empty() || !unless.empty() || !during.empty() || !takes.empty();
  }
};

/// Passages, of which the first that applies is played.
using Reaction = std::vector<size_t>;

/// A reaction that goes by a word: a topic, a verb, a gift or a timer.
struct Trigger {
  /// The first is its own, and the rest mean the same.
  Strings words;
  Reaction reaction;
  Target target = Target::none;
};

/// What a person or a thing says and does. Its reactions are indexes into `passages`.
struct Role {
  std::vector<Passage> passages;
  Reaction dialogue;
  std::vector<Trigger> topics;
  std::vector<Trigger> verbs;
  std::vector<Trigger> wants;
  std::vector<Trigger> timers;
};
const Trigger* find_trigger(const std::vector<Trigger>& triggers, std::string_view word);

/// By the name of an item, or for what is bought, of a class.
using Prices = std::vector<std::pair<std::string, int>>;
/// The item that prices are in.
inline constexpr std::string_view currency = "coin";

struct ItemKind;

struct MonsterKind : Named {
  Habitat habitat;
  Qualities qualities;
  int health = 8;
  Dice damage;
  Dice group;
  int experience = 0;
  std::string verb;
  std::string sound;
  /// Another monster, for which it is taken when it is heard.
  std::string mimics;
  std::string trick;
  Flags<Behavior> behavior;
  std::string faction;
  /// Factions, and kinds of monster by name.
  Strings hates;
  /// It hates some other kind, or is hated by one.
  bool feuds = false;
  std::vector<Power> powers;
  Effects hit_effects;
  Effects hurt_effects;
  Effects death_effects;
  Placements drops;
  Strings says;
  Role role;
  Prices sells;
  Prices buys;

  /// It has dealings with the hero, beyond a few lines.
  bool is_person() const {
    return !role.dialogue.empty() || !role.topics.empty() || !role.wants.empty() ||
           !sells.empty() || !buys.empty();
  }
  /// What it would pay for one. By default, that is half of what it would ask.
  std::optional<int> offer_for(const ItemKind& item) const;
  std::optional<int> price_of(const ItemKind& item) const;
  bool is_inert() const { return damage.most() <= 0 && powers.empty(); }
  bool is_one_of(const Strings& groups) const {
    return contains(groups, name) || contains(groups, faction);
  }
};

struct ItemClass : Named {
  std::string verb;
  Slot slot = Slot::none;
  bool consumed = false;
  bool shatters = false;
  Strings looks;
};

struct ItemKind : Named {
  Habitat habitat;
  Qualities qualities;
  std::string class_name;
  bool unidentified = false;
  /// Empty only while loading, until the class's defaults are filled in.
  std::optional<Slot> own_slot;
  std::optional<bool> own_consumed;
  Slot slot = Slot::none;
  bool consumed = false;
  Dice damage;
  Dice thrown;
  Dice count;
  Dice charges;
  int cooldown = 0;
  std::string ammo;
  std::optional<Power> use;
  Effects hit_effects;
  Effects hurt_effects;
  Effects take_effects;
  /// What `read` tells.
  std::string text;
  Role role;

  /// It is a fixture, which stays where it is put. The rest is only for those.
  bool fixed = false;
  bool container = false;
  Placements holds;
  std::string key;
  std::string sound;

  bool usable() const { return use.has_value() || hooks.has(Hook::on_use); }
  bool charged() const { return charges.most() > 0; }
};

/// A terrain's place in its catalog.
using TerrainId = std::uint8_t;

/// The terrain that the engine itself needs has these ids in every game.
namespace terrain_id {
inline constexpr TerrainId rock = 0;
inline constexpr TerrainId ground = 1;
inline constexpr TerrainId closed_door = 2;
inline constexpr TerrainId open_door = 3;
inline constexpr TerrainId broken_door = 4;
inline constexpr TerrainId stairs_up = 5;
inline constexpr TerrainId stairs_down = 6;
inline constexpr TerrainId secret_door = 7;
inline constexpr auto names = words_of("rock", "ground", "closed door", "open door", "broken door",
                                       "stairs up", "stairs down", "secret door");
}  // namespace terrain_id

/// Terrain, a trap or a cloud.
struct TerrainKind : Named {
  Habitat habitat;
  char symbol = '^';
  bool solid = false;
  bool opaque = false;
  bool hidden = false;
  bool once = false;
  bool liquid = false;
  bool scenery = false;
  bool trap = false;
  bool cloud = false;
  bool fiery = false;
  /// A script will clear it, so it cuts nothing off for good.
  bool scripted = false;
  int lasts = 6;
  Stairs stairs = Stairs::none;
  Danger danger = Danger::none;
  std::string door;
  std::string opens_to;
  std::string closes_to;
  std::string bars_to;
  /// A monster must batter it down.
  bool barred = false;
  std::string burns_to;
  std::string key;
  std::string sound;
  Effects effects;

  bool is_door() const { return !door.empty(); }
  bool opens() const { return !opens_to.empty(); }
  /// It harms or hinders whoever comes onto it. A mere noise does neither.
  bool is_hazard() const {
    return trap || danger != Danger::none || hooks.any() ||
           std::ranges::any_of(effects, [](const Effect& effect) {
             return effect.kind == EffectKind::status || effect.most_damage() > 0;
           });
  }
  /// Rock and the like: nothing gets through, even by opening it.
  bool is_wall() const { return solid && !opens(); }
  /// What rooms are made of. A solid that can be seen past, such as an altar, stands on ground.
  bool is_ground() const { return !is_door() && !(solid && opaque); }
};

struct StatusKind : Definition {
  Qualities qualities;
  Effects effects;
  bool harmful = false;
  bool fragile = false;
  /// It is so short that its end goes without saying.
  bool fleeting = false;

  /// As good as sleep, to one who would stab.
  bool is_a_trance() const { return fragile && qualities.traits.has(Trait::helpless); }
};

/// A map as drawn: each cell is an index into the legend. Entry 0 is rock, and entry 1 is ground.
struct Drawing {
  Grid<std::uint8_t> cells;
  std::vector<Placements> legend{{{.name = "rock"}}, {}};
  std::optional<Point> start;
};

/// A noun that needs no cell.
struct Scenery {
  Strings names;
  std::string description;
};

struct RoomKind : Definition {
  Habitat habitat;
  int width = 5;
  int height = 4;
  RoomShape shape = RoomShape::rectangle;
  std::optional<Drawing> drawing;
  Placements contents;
  bool dark = false;
  bool outdoors = false;
  std::vector<Scenery> scenery;
  std::string door;
};

struct Ability : Definition {
  std::string school;
  /// How many others of its school must be known first.
  int rank = 0;
  Qualities qualities;
  /// With one, its name is a command.
  std::optional<Power> use;
};

struct Outfit {
  int health = 20;
  Placements carries;
  /// Abilities.
  Strings knows;
};

/// How a generated floor is made.
struct Recipe {
  int fewest_rooms = 6;
  int most_rooms = 12;
  std::array<int, room_shape_names.size()> shapes{8, 1, 1, 1, 0};
  Dice monsters = Dice::fixed(6);
  Dice items = Dice::fixed(6);
  Dice traps;
  Dice named_rooms;
  int secret_doors = 0;
  Strings patches;
  Placements lair;
  /// One of them is placed.
  Placements gambles;
};

/// How sound behaves on a floor.
struct Acoustics {
  /// How far a noise goes, in percent.
  int carry = 100;
  /// How loud a step is, for a hero with no stealth. To open a door is a little louder.
  int steps = 2;
  /// The steps that a closed door takes off a noise.
  int doors = 3;
  /// Added to the hero's hearing.
  int hearing = 0;
  /// The turns that the floor's clock gains for each step of a loud noise, in percent.
  int toll = 0;
  /// The status of a monster that hears the hero walk, or open a door.
  std::string forewarns;
  std::string text;
};

struct FloorKind : Definition {
  std::optional<int> depth;
  /// The floor that it is put in after, in any game that has that one.
  std::string after;
  /// Present for drawn and described floors.
  std::optional<Drawing> drawing;
  /// The rooms of a described floor, and where each was laid out.
  std::vector<RoomKind> rooms;
  std::vector<Rect> room_bounds;
  Recipe recipe;
  Placements contents;
  std::optional<Outfit> hero;
  int dark_percent = 0;
  bool all_dark = false;
  bool outdoors = false;
  std::vector<Scenery> scenery;
  int clock = 0;
  std::string hunter;
  /// If it is not 0, only rest mends the hero, and each turn of that is so many on the clock.
  int rest_cost = 0;
  Acoustics acoustics;

  /// All that it names to be put on it.
  std::vector<const Placement*> placements() const;
};

struct Calling : Definition {
  Outfit outfit;
  Qualities qualities;
  /// It joins the callings of the game that new players start in.
  bool offered = false;
  /// Those that its abilities are offered from. With none, they are the game's.
  Strings schools;
};

/// In a game's `goal`, this stands for the number of its last floor.
inline constexpr std::string_view last_floor_slot = "{last}";

struct GameKind : Definition {
  Strings floors;
  Strings callings;
  std::string intro;
  std::string goal;
  std::vector<int> levels;
  int level_health = 5;
  int level_accuracy = 2;
  /// With none, a level brings no ability.
  Strings schools;
};

struct ScriptedCommand : Definition {
  std::string usage;
  bool takes_turn = false;
  Target target = Target::none;
};

/// Its text is its description.
struct HelpTopic : Definition {
  /// Other words that find it.
  Strings aliases;
  /// Plain `help` names it.
  bool listed = true;
};

}  // namespace earshot
