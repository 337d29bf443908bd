#pragma once

#include "world/content/model/roles.hpp"

// Monsters, items, terrain and statuses.

namespace earshot {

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
  /// The sound that is played for it.
  std::string voice;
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
  Placements carries;
  Placements drops;
  Strings says;
  Role role;
  Prices sells;
  Prices buys;
  /// How many there are of each ware that runs out.
  Prices stock;
  /// Rooms, which it walks to in turn, and how long it stays in each.
  Strings route;
  int linger = 3;
  /// What it counts as theft to take, or to take from. With none, it is anything.
  Strings owns;

  /// It has dealings with the hero, beyond a few lines.
  bool is_person() const {
    return !role.dialogue.empty() || !role.topics.empty() || !role.wants.empty() ||
           !sells.empty() || !buys.empty() || !route.empty() || !role.schedule.empty() ||
           !role.sees.empty();
  }
  /// What it would pay for one. By default, that is half of what it would ask.
  std::optional<int> offer_for(const ItemKind& item) const;
  std::optional<int> price_of(const ItemKind& item) const;
  /// The most harm that one blow or power of it can do.
  int hardest() const;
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
  /// The sound of taking one.
  std::string cue;
};

/// A way that a thing may be, such as lit.
struct ThingState {
  std::string name;
  /// Its name is empty if the state's own goes before the thing's.
  Named naming;
  Qualities qualities;
};

enum class Lid : std::uint8_t { open, shut, locked };
/// Every container has the first three as states, and every thing has the last.
inline constexpr auto lid_names = words_of("open", "shut", "locked", "plain");
inline constexpr std::string_view plain_state = lid_names.back();
/// The state that `light` and `douse` go to and from.
inline constexpr std::string_view lit_state = "lit";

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
  /// It lands so softly that sleepers sleep on.
  bool lure = false;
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
  /// The sound of its blow, or of a fixture that is heard.
  std::string cue;

  std::vector<ThingState> states;
  std::string first_state;
  std::vector<Award> awards;

  /// It is a fixture, which stays where it is put, and may be heard.
  bool fixed = false;
  std::string sound;

  bool container = false;
  bool surface = false;
  bool closes = false;
  Lid lid = Lid::open;
  Placements holds;
  std::string key;
  std::string code;

  bool holds_things() const { return container || surface; }
  bool locks() const { return !key.empty() || !code.empty(); }
  const ThingState* state_named(std::string_view wanted) const {
    const auto found = std::ranges::find(states, wanted, &ThingState::name);
    return found == states.end() ? nullptr : &*found;
  }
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
  std::string cue;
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
  bool destroys_things() const { return danger != Danger::none && !trap; }
  bool stops_shots() const { return solid && opaque; }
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

}  // namespace earshot
