#pragma once

#include "world/rules/actions/means.hpp"
#include "world/senses/knowledge.hpp"

namespace earshot {

/// How long the hero is in danger after being hurt, or perceiving an enemy.
inline constexpr int danger_turns = 5;

/// The game as the hero knows it. The true floor cannot be reached through this.
class View {
 public:
  View(const World& world, const Knowledge& knowledge) : world_(world), knowledge_(knowledge) {}

  const Content& content() const { return *world_.content; }
  const Knowledge& knowledge() const { return knowledge_; }
  const GameKind& game() const { return *world_.game; }
  const FloorKind& floor_kind() const { return world_.floor_kind(); }
  const Calling* calling() const { return world_.calling; }
  const std::optional<Ending>& ending() const { return world_.ending; }
  std::uint64_t seed() const { return world_.seed; }
  int turn() const { return world_.turn; }
  /// False while the saved game cannot be loaded.
  bool has_dungeon() const { return world_.game != nullptr; }
  FloorId floor_id() const { return world_.floor_id; }
  /// The number that a floor is called by.
  int depth_of(FloorId id) const { return world_.plan_of(id).depth; }
  int depth() const { return world_.depth(); }
  const FloorKind& kind_of(FloorId id) const { return *world_.plan_of(id).kind; }
  bool has_branches() const { return std::ranges::any_of(world_.plan, &FloorPlan::branch); }
  /// Where floors branch, a number is not enough to tell them apart.
  bool goes_by_name(FloorId id) const;
  /// What a script has set, or else the game's own.
  std::string goal() const;
  const std::vector<Quest>& quests() const { return world_.story.quests; }
  const std::optional<OpenQuestion>& question() const { return world_.story.question; }
  /// Whether anything would come of it now.
  bool is_live(const Role& role, const Trigger& trigger) const;
  bool has_reaction(const action::Attempt& attempt, Phase phase) const;
  /// Absent if it has no end.
  std::optional<int> stock_left(const Sighting& seller, const ItemKind& ware) const;
  int points() const;
  int most_points() const { return game().points > 0 ? game().points : content().points; }
  bool is_story() const { return world_.is_story(); }
  bool is_in_pitch_dark() const;
  bool is_outdoors(Place place) const;
  bool is_outdoors() const { return has_dungeon() && is_outdoors(place()); }
  /// `no_floor` if the stairs leave the dungeon.
  FloorId beyond(Place stairs) const;
  bool has_ways() const { return floor_kind().recipe.ways > 0; }
  /// A generated branch with nothing below it has no stairs down.
  bool is_in_a_dead_end() const {
    const FloorPlan& plan = world_.plan_of(floor_id());
    return plan.branch && plan.below == no_floor && !floor_kind().drawing;
  }
  int rung() const { return world_.rung; }
  /// For a branch that is as deep as a numbered floor, the floor that it opens off.
  std::optional<FloorId> trunk_of(FloorId id) const;
  /// The guardian, if it has been met, that bars the stairs down.
  const Sighting* holder_of_the_way() const;
  int level() const { return world_.level; }
  int experience() const { return world_.experience; }
  Work& work() const { return world_.work; }
  /// Turns until the hunt comes, once the hero has been warned of it, or if rest costs
  /// time.
  std::optional<int> clock() const;

  const Creature& hero() const { return world_.hero; }
  Point here() const { return world_.hero.at; }
  Place place() const { return {floor_id(), here()}; }
  Direction facing() const { return knowledge_.facing; }
  int stat(Stat stat) const;
  bool has(Trait trait) const;
  Flags<Trait> traits() const;
  /// In steps, on this floor.
  int reach_of_steps() const;
  int reach_of_blows() const;
  std::vector<const Ability*> offer() const;
  Hindrance hindrance_to(const Means& means) const {
    return earshot::hindrance_to(world_, hero(), means);
  }
  bool resists(std::string_view name) const;
  bool is_weak_to(std::string_view element) const;
  bool is_harmed_by(const Effect& effect) const { return would_harm(effect, hero()); }
  /// Of the hero, or of a stand-in for what is known of a creature.
  bool would_harm(const Effect& effect, const Creature& creature) const;
  bool would_harm(const TerrainKind& terrain, const Creature& creature) const;
  Dice blow() const;
  int speed() const;
  bool swallowed() const { return world_.swallowed.has_value(); }
  bool in_danger() const;
  bool carries(std::string_view name) const;
  /// What is known to be directly in or on a thing, be that carried or lying.
  std::vector<KnownThing> contents_of(ItemId holder) const;
  int coins() const;

  Label label(const Item& item) const;
  Label label(const KnownThing& thing) const;
  /// Its look and nickname, if it has either.
  const Lore* lore(const ItemKind& kind) const;

  const KnownFloor& floor() const { return knowledge_.floors.at(floor_id()); }
  KnownCell cell(Point at) const { return floor().cells.at(at); }
  /// Rock, where nothing is known.
  const TerrainKind& terrain(Point at) const { return content().terrains[cell(at).terrain]; }
  const TerrainKind* cloud(Point at) const;
  bool sees(Point at) const { return knowledge_.sight.reaches(at); }
  /// How far the hero can see over ground that is as light as this.
  int sight() const;
  /// Seen now, or known now from the open cell beside it.
  bool senses_terrain(Point at) const;

  const KnownRoom* room_at(Point at) const;
  const KnownRoom* room() const { return swallowed() ? nullptr : room_at(here()); }
  /// The numbered rooms that a cell is a door of.
  std::vector<const KnownRoom*> rooms_beside(Point at) const;
  /// A door, or a corridor cell that opens on a room.
  bool is_doorway(Point at) const;

  /// Those in view, nearest first.
  std::vector<const Sighting*> monsters() const;
  std::vector<const Sighting*> enemies() const;
  /// All but the hero's companions.
  std::vector<const Sighting*> strangers() const;
  /// Whether any monster in view is no friend.
  bool sees_hostile() const;
  const Sighting* monster(CreatureId id) const;
  /// The one in view that stands in a cell.
  const Sighting* monster_at(Point at) const;
  /// The hero's own cell is told as above, below or around.
  Direction direction_of(const Sighting& monster) const;
  Direction direction_of(const KnownThing& thing) const;

 private:
  const World& world_;
  const Knowledge& knowledge_;
};

}  // namespace earshot
