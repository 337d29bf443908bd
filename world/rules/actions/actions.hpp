#pragma once

#include "world/rules/state/scene.hpp"

// What a creature can do. Each action checks for itself that it can be done, since whoever chose it
// went only by what they knew.

namespace earshot {
/// One of the powers of a creature's own kind, by its place among them.
enum class Innate : size_t {};
/// What a power comes from: a thing that is carried, an ability or a creature's nature.
using Means = std::variant<ItemId, const Ability*, Innate>;

namespace action {

/// One cell, or the opening of a door that is in the way.
struct Step {
  Direction way;
  bool sneaking = false;
  /// The hero turns back from a way that was shut, and is taken never to have left.
  bool retraces = false;
};
struct Open {
  Point door;
};
struct Close {
  Point door;
};
struct Bar {
  Point door;
};
/// Takes the stairs underfoot. Only the hero leaves a floor by choice.
struct Climb {};
struct Wait {};
struct Rest {};
struct Hide {};
struct Brace {};
/// Tries to stop an announced attack.
struct Jab {
  CreatureId target;
};
/// Takes one of the abilities on offer.
struct Learn {
  const Ability* ability;
};
/// The moment at which a thing that has been pored over is understood.
struct Study {
  ItemId item;
};
/// Finds all that is hidden in sight.
struct Search {};
/// A turn of looking over a room that is new. It may turn up a trap.
struct Survey {};
struct Strike {
  CreatureId target;
  bool stab = false;
};
struct Talk {
  CreatureId listener;
};
/// Lets the announced power fall.
struct Release {};
/// What the parser found for a command or a verb: a thing, carried or lying, or a creature.
struct Object {
  ItemId item = 0;
  CreatureId creature = nobody;
};
struct RunCommand {
  const ScriptedCommand* command;
  std::string text;
  Object target;
};

/// Uses a verb that a thing or a creature has of its own.
struct Handle {
  Object subject;
  std::string verb;
  std::string text;
  Object target;
};
/// Unlocks it too, if need be.
struct OpenThing {
  ItemId container;
  std::string code;
};
struct CloseThing {
  ItemId container;
  bool locks = false;
};
struct Put {
  ItemId item;
  int count;
  ItemId holder;
};
/// Lights a thing, or puts it out.
struct Kindle {
  ItemId item;
  bool lit = true;
};
/// What a verb is done to: a thing, a creature, or what has only names.
struct Operand {
  Object object;
  const ItemKind* kind = nullptr;
  Strings names;
  /// Words that name nothing here, and are not merely spoken.
  bool is_absent = false;
};
/// A verb and its nouns, as reactions know them.
struct Attempt {
  Strings verbs;
  std::array<Operand, 2> nouns;
  /// Where it is done, or for an arrival where it leads.
  const RoomKind* room = nullptr;
};
/// Plays the reactions to a command that has no action of its own, or is not to get so far.
struct React {
  Attempt attempt;
  Phase phase = Phase::instead;
  int turns = 0;
};
struct Ask {
  CreatureId listener;
  std::string topic;
};
/// Picks an option of the open question.
struct Answer {
  size_t option;
};
struct Give {
  CreatureId listener;
  ItemId item;
};
struct Buy {
  CreatureId seller;
  const ItemKind* kind;
  int count;
};
struct Sell {
  CreatureId buyer;
  ItemId item;
  int count;
};
struct Order {
  CreatureId companion;
  Orders orders;
  CreatureId target = nobody;
};

/// Takes a thing from underfoot, or from anywhere in the same room, or out of a container.
struct Take {
  ItemId thing;
  int count;
};
struct Drop {
  ItemId item;
  int count;
};
struct Equip {
  ItemId item;
};
struct Unequip {
  ItemId item;
};
/// Uses a power, or announces it if it has a windup.
struct Use {
  Means means;
  Aim aim;
  /// What it is used on, if it enchants whatever is chosen.
  ItemId subject = 0;
};
struct Throw {
  ItemId item;
  Aim aim;
};
/// Shoots the launcher in use.
struct Shoot {
  Aim aim;
};

}  // namespace action

using Action =
    std::variant<action::Step, action::Open, action::Close, action::Climb, action::Wait,
                 action::Search, action::Survey, action::Strike, action::Talk, action::Release,
                 action::RunCommand, action::Take, action::Drop, action::Equip, action::Unequip,
                 action::Use, action::Throw, action::Shoot, action::Handle, action::OpenThing,
                 action::CloseThing, action::Put, action::Kindle, action::React, action::Ask,
                 action::Answer, action::Give, action::Buy, action::Sell, action::Order,
                 action::Bar, action::Rest, action::Hide, action::Brace, action::Jab, action::Learn,
                 action::Study>;

/// Returns how many turns it took, which come out of the actor's energy. One that cannot be done
/// takes none, and the hero is told why.
int perform(Scene& scene, Creature& actor, const Action& action);
/// What a turn takes from a creature's energy.
inline constexpr int turn_cost = 100;

/// What must come off for an item to be put on, if anything must.
const Item* displaced_by(const Creature& bearer, const ItemKind& kind);
bool enchants_a_choice(const ItemKind& kind);
/// Gear, or what holds charges.
bool can_be_enchanted(const ItemKind& kind);
/// A shot of the shooter's launcher that needs no ammunition, or with none a thrown stone.
void loose_shot(Scene& scene, Creature& shooter, Creature& target, int percent);
/// What happens where a thrown thing lands, if it does not land whole.
std::optional<Power> burst_of(const Content& content, const ItemKind& kind);

/// How far a thing can be handed, as over a counter.
inline constexpr int arms_length = 2;
/// The most of a thing that is bought or sold at once.
inline constexpr int most_traded = 100;

/// How a thrown or shot thing flies.
inline const Power missile_flight{.shape = Shape::bolt, .range = 10};

}  // namespace earshot
