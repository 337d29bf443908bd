#pragma once

#include <variant>

#include "world/rules/state/world.hpp"

// What the rules report. They hold no wording of the engine's: language/ supplies that.

namespace earshot {

/// A creature at the moment of an event. The senses clear `kind` if the hero did not perceive it.
struct Actor {
  CreatureId id = nobody;
  const MonsterKind* kind = nullptr;
  Point at;

  static Actor of(const Creature& creature) { return {creature.id, creature.kind, creature.at}; }
  bool is_hero() const { return id == hero_id; }
};

/// An item as the hero knew it at the moment of an event.
struct Label {
  const ItemKind* kind = nullptr;
  int count = 1;
  int enchantment = 0;
  bool known = true;
  const ThingState* state = nullptr;
};

/// A creature struck another. Armor is already taken off the damage.
struct Hit {
  Actor attacker;
  Actor target;
  int damage = 0;
  bool unaware = false;
};
/// A blow or a shot went wide. `cause` is empty for a blow.
struct Miss {
  Actor attacker;
  Actor target;
  Cause cause;
};
/// Damage by anything but a blow.
struct Harm {
  Actor target;
  int damage = 0;
  Cause cause;
  /// Whoever brought it about, if anyone did.
  Actor source;
};
struct Death {
  Actor victim;
};
struct Healed {
  Actor target;
  int amount = 0;
};

struct StatusChange {
  enum class Kind : std::uint8_t { began, ended, fading };
  Actor target;
  const StatusKind* status = nullptr;
  Kind kind = Kind::began;
};

/// A monster used a power.
struct PowerUsed {
  Actor user;
  const Power* power = nullptr;
};
/// A monster will use a power next turn, on these cells.
struct PowerReadied {
  Actor user;
  const Power* power = nullptr;
  std::vector<Point> cells;
};
/// `text` is content's own, and may be empty. The senses make a `Sound` of it.
struct Noise {
  Point at;
  int loudness = 0;
  std::string text;
};
/// Content speaks. With a `place`, only a hero who perceives that place is told.
struct Said {
  std::string text;
  std::optional<Point> place;
};

/// Content has a sound played.
struct Sounded {
  const SoundKind* sound = nullptr;
};

/// A quest was begun, changed or finished.
struct Noted {
  std::string text;
  bool done = false;
};

/// The hero came to a floor.
struct Arrived {
  FloorId floor = no_floor;
  bool first_visit = false;
};
/// Magic showed the hero the floor's layout, or where its things lie.
struct Revealed {
  bool things = false;
};
/// The hero moved, or a turn ended: a moment for the senses to look around.
struct Moment {};

/// The small happenings that need only say who did what to which. Each has the phrase "deed.NAME".
enum class DeedKind : std::uint8_t {
  took,
  dropped,
  put_on,
  wielded,
  took_off,
  drank,
  read,
  zapped,
  used,
  threw,
  shot,
  struck_unseen,
  shattered,
  lost,
  identified,
  received,
  no_effect,
  no_charges,
  recharged,
  enchanted,
  corroded,
  stole,
  opened,
  closed,
  smashed,
  unlocked,
  locked,
  blocked,
  held,
  stumbled,
  swung,
  woke,
  noticed,
  shouted,
  sprang,
  fled,
  swallowed,
  released,
  teleported,
  blinked,
  pushed,
  pulled,
  swapped,
  summoned,
  split,
  transformed,
  vanished,
  resisted,
  fell,
  triggered,
  found,
  draft,
  clouded,
  altered,
  dug,
  lit,
  darkened,
  invigorated,
  strengthened,
  leveled,
  clock_warned,
  clock_struck,
  clock_delayed,
  left_loot,
  struck_no_one,
  nothing_to_say,
  burst,
  followed,
  unable,
  opened_up,
  unlocked_up,
  held_inside,
  empty,
  gave,
  declined,
  bought,
  sold,
  joined,
  parted,
  stays,
  comes,
  obeys,
  asked,
  learned,
  offered,
  braced,
  broke_off,
  unbroken,
  quarreled,
  lulled,
  forgot,
  hid,
  watched,
  barred,
  charged,
  withered,
  clock_hurried,
  way_lost,
  way_held,
  found_body,
  alarm_spread,
  blocked_attack,
  put_in,
  put_onto,
  closed_up,
  locked_up,
  keyless,
  dialed,
  misdialed,
  kindled,
  doused,
  lurking,
  nearing,
  came,
  left,
  scored,
  penalized,
  thwarted,
  accosted
};
inline constexpr auto deed_names = words_of(
    "took", "dropped", "put_on", "wielded", "took_off", "drank", "read", "zapped", "used", "threw",
    "shot", "struck_unseen", "shattered", "lost", "identified", "received", "no_effect",
    "no_charges", "recharged", "enchanted", "corroded", "stole", "opened", "closed", "smashed",
    "unlocked", "locked", "blocked", "held", "stumbled", "swung", "woke", "noticed", "shouted",
    "sprang", "fled", "swallowed", "released", "teleported", "blinked", "pushed", "pulled",
    "swapped", "summoned", "split", "transformed", "vanished", "resisted", "fell", "triggered",
    "found", "draft", "clouded", "altered", "dug", "lit", "darkened", "invigorated", "strengthened",
    "leveled", "clock_warned", "clock_struck", "clock_delayed", "left_loot", "struck_no_one",
    "nothing_to_say", "burst", "followed", "unable", "opened_up", "unlocked_up", "held_inside",
    "empty", "gave", "declined", "bought", "sold", "joined", "parted", "stays", "comes", "obeys",
    "asked", "learned", "offered", "braced", "broke_off", "unbroken", "quarreled", "lulled",
    "forgot", "hid", "watched", "barred", "charged", "withered", "clock_hurried", "way_lost",
    "way_held", "found_body", "alarm_spread", "blocked_attack", "put_in", "put_onto", "closed_up",
    "locked_up", "keyless", "dialed", "misdialed", "kindled", "doused", "lurking", "nearing",
    "came", "left", "scored", "penalized", "thwarted", "accosted");

/// What made a noise. Each has the phrase "din.NAME".
enum class Din : std::uint8_t { none, steps, door, fight, clatter, alarm };
inline constexpr auto din_names = words_of("none", "steps", "door", "fight", "clatter", "alarm");

struct Deed {
  DeedKind kind = DeedKind::no_effect;
  Actor who;
  Actor whom;
  Label thing;
  const TerrainKind* terrain = nullptr;
  std::optional<Point> place;
  int amount = 0;
  /// The thing on the ground that was reached for.
  ItemId reached_for = 0;
  const Ability* ability = nullptr;
  /// What a sleeper woke at.
  Din din = Din::none;
  /// What a thing was put in or on.
  Label holder;
  /// The side of the room by which someone came or left.
  Direction side = Direction::north;

  bool is_a_crossing() const {
    return kind == DeedKind::nearing || kind == DeedKind::came || kind == DeedKind::left;
  }
};

using Event = std::variant<Hit, Miss, Harm, Death, Healed, StatusChange, PowerUsed, PowerReadied,
                           Noise, Said, Sounded, Noted, Arrived, Revealed, Moment, Deed>;

/// Whom an event wounded, if it is a wound.
inline const Actor* victim_of(const Event& event) {
  if (const auto* hit = std::get_if<Hit>(&event)) return &hit->target;
  const auto* harm = std::get_if<Harm>(&event);
  return harm != nullptr ? &harm->target : nullptr;
}

inline bool hurts_hero(const Event& event) {
  return victim_of(event) != nullptr && victim_of(event)->is_hero();
}

/// A test of an event.
inline auto is_deed(DeedKind kind) {
  return [kind](const Event& event) {
    const auto* deed = std::get_if<Deed>(&event);
    return deed != nullptr && deed->kind == kind;
  };
}

/// Hears of each event as it happens, while the world still stands as it did.
class Witness {
 public:
  virtual ~Witness() = default;
  virtual void notice(Event event) = 0;
};

}  // namespace earshot
