#include "world/senses/view.hpp"

#include "world/rules/actions/abilities.hpp"
#include "world/rules/actions/clock.hpp"
#include "world/rules/actions/stairs.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/noise.hpp"
#include "world/rules/scripting/reactions.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

std::optional<int> View::clock() const {
  const int left = world_.time_left;
  return floor_kind().clock > 0 && (left <= clock_warning || floor_kind().rest_cost > 0)
             ? std::optional(left)
             : std::nullopt;
}

bool View::goes_by_name(FloorId id) const {
  return world_.plan_of(id).branch || (kind_of(id).drawing && has_branches());
}

std::optional<FloorId> View::trunk_of(FloorId id) const {
  const FloorId namesake = world_.floor_at_depth(depth_of(id));
  if (namesake == id || goes_by_name(namesake)) return std::nullopt;
  while (id != no_floor && world_.plan_of(id).branch) id = world_.plan_of(id).above;
  return id != no_floor ? std::optional(id) : std::nullopt;
}

const Sighting* View::holder_of_the_way() const {
  const Creature* holder = earshot::holder_of_the_way(world_);
  return holder != nullptr ? monster(holder->id) : nullptr;
}

std::string View::goal() const {
  if (!world_.story.goal.empty()) return world_.story.goal;
  const auto last = std::ranges::count(world_.plan, false, &FloorPlan::branch);
  return replace_all(game().goal, last_floor_slot, std::to_string(last));
}

bool View::is_live(const Role& role, const Trigger& trigger) const {
  const auto has_role = [&](const Item& item) { return &item.kind->role == &role; };
  const Item* owner = find_within(hero().pack, has_role);
  if (owner == nullptr) owner = find_within(world_.floor().things, has_role);
  return pick_passage(world_, role, trigger.reaction, owner != nullptr ? owner->id : 0).has_value();
}

bool View::has_reaction(const action::Attempt& attempt, Phase phase) const {
  return earshot::has_reaction(world_, attempt, phase);
}

std::optional<int> View::stock_left(const Sighting& seller, const ItemKind& ware) const {
  return earshot::stock_left(world_, seller.id, ware);
}

int View::points() const {
  int sum = 0;
  for (const auto& award : world_.story.earned) sum += award.second;
  return sum;
}

bool View::is_in_pitch_dark() const { return earshot::is_in_pitch_dark(world_); }

std::vector<KnownThing> View::contents_of(ItemId holder) const {
  std::vector<KnownThing> inside;
  if (const Item* own = hero().carried(holder); own != nullptr && own->lid == Lid::open)
    std::ranges::transform(own->contents, std::back_inserter(inside), KnownThing::of);
  std::ranges::copy_if(floor().things, std::back_inserter(inside),
                       [&](const KnownThing& thing) { return thing.holder == holder; });
  return inside;
}

bool View::is_outdoors(Place place) const {
  const auto made = world_.floors.find(place.floor);
  return made != world_.floors.end() && made->second.map.marked(place.at, FloorMap::outdoors);
}

int View::coins() const {
  const ItemKind* coin = content().items.find(currency);
  return coin != nullptr ? number_carried(hero(), *coin) : 0;
}

FloorId View::beyond(Place stairs) const { return stairs_lead_to(world_, stairs.floor, stairs.at); }

bool View::would_harm(const Effect& effect, const Creature& creature) const {
  return can_harm(world_, creature, effect);
}
bool View::would_harm(const TerrainKind& terrain, const Creature& creature) const {
  return can_harm(world_, creature, terrain);
}

int View::stat(Stat stat) const { return stat_of(world_, hero(), stat); }
bool View::has(Trait trait) const { return has_trait(world_, hero(), trait); }
bool View::resists(std::string_view name) const { return earshot::resists(world_, hero(), name); }
bool View::is_weak_to(std::string_view element) const {
  return earshot::is_weak_to(world_, hero(), element);
}
Dice View::blow() const { return blow_of(world_, hero()); }
int View::speed() const { return speed_of(world_, hero()); }

Flags<Trait> View::traits() const { return traits_of(world_, hero()); }
int View::reach_of_steps() const {
  return carried_for(floor_kind().acoustics, loudness_of_steps(world_, hero()));
}
int View::reach_of_blows() const {
  return carried_for(floor_kind().acoustics, loudness_of_blows(world_, hero()));
}
std::vector<const Ability*> View::offer() const { return abilities_on_offer(world_); }

bool View::in_danger() const {
  return turn() - world_.last_hurt < danger_turns ||
         std::ranges::any_of(
             floor().monsters,
             [&](const Sighting& monster) { return turn() - monster.menaced < danger_turns; });
}

bool View::carries(std::string_view name) const {
  return find_within(
             hero().pack, [&](const Item& item) { return item.kind->name == name; }, Lid::shut) !=
         nullptr;
}

Label View::label(const Item& item) const { return label_of(world_, item); }

Label View::label(const KnownThing& thing) const {
  return {thing.kind, thing.count, thing.enchantment, is_known(world_, *thing.kind), thing.state};
}

const Lore* View::lore(const ItemKind& kind) const {
  const auto found = world_.lore.find(kind.name);
  return found == world_.lore.end() ? nullptr : &found->second;
}

const TerrainKind* View::cloud(Point at) const {
  const auto found = std::ranges::find(knowledge_.clouds, at, &Cloud::at);
  return found == knowledge_.clouds.end() ? nullptr : found->kind;
}

int View::sight() const {
  return range_of_sight(world_, hero(), world_.floor().map.marked(here(), FloorMap::dark));
}

bool View::senses_terrain(Point at) const {
  return sees(at) || std::ranges::any_of(cardinals, [&](Direction side) {
           return sees(at + side) && !terrain(at + side).opaque;
         });
}

const KnownRoom* View::room_at(Point at) const {
  const KnownFloor& known = floor();
  const RoomId id = known.cells.at(at).room;
  return id == no_room ? nullptr : &known.rooms.at(id);
}

std::vector<const KnownRoom*> View::rooms_beside(Point at) const {
  std::vector<const KnownRoom*> rooms;
  for (const Direction side : cardinals) {
    const KnownRoom* beside = room_at(at + side);
    if (beside != nullptr && beside->number > 0) add_once(rooms, beside);
  }
  return rooms;
}

bool View::is_doorway(Point at) const {
  if (const KnownCell known = cell(at); !known.known() || known.room != no_room) return false;
  const auto opens_on_room = [&](Direction side) {
    const KnownRoom* beside = room_at(at + side);
    return beside != nullptr && beside->number > 0;
  };
  const TerrainKind& kind = terrain(at);
  return kind.is_door() || (!kind.is_wall() && std::ranges::any_of(cardinals, opens_on_room));
}

std::vector<const Sighting*> View::monsters() const {
  std::vector<const Sighting*> found;
  for (const Sighting& sighting : floor().monsters) {
    if (sighting.in_view) found.push_back(&sighting);
  }
  std::ranges::sort(found, {}, [&](const Sighting* sighting) {
    return std::tuple(distance(here(), sighting->at), arc(here(), sighting->at),
                      squared_distance(here(), sighting->at), sighting->id);
  });
  return found;
}

std::vector<const Sighting*> View::enemies() const {
  std::vector<const Sighting*> found = monsters();
  std::erase_if(found, [](const Sighting* sighting) { return !sighting->is_menacing(); });
  return found;
}

std::vector<const Sighting*> View::strangers() const {
  std::vector<const Sighting*> found = monsters();
  std::erase_if(found, [](const Sighting* sighting) { return sighting->companion; });
  return found;
}

bool View::sees_hostile() const {
  return std::ranges::any_of(
      floor().monsters, [](const Sighting& monster) { return monster.in_view && monster.hostile; });
}

const Sighting* View::monster(CreatureId id) const {
  const auto found = std::ranges::find(floor().monsters, id, &Sighting::id);
  return found == floor().monsters.end() ? nullptr : &*found;
}

const Sighting* View::monster_at(Point at) const {
  for (const Sighting& sighting : floor().monsters) {
    if (sighting.in_view && sighting.at == at && !sighting.kind->behavior.has(Behavior::ceiling))
      return &sighting;
  }
  return nullptr;
}

Direction View::direction_of(const Sighting& monster) const {
  if (monster.at != here()) return arc(here(), monster.at);
  return swallowed() ? Direction::around : Direction::above;
}

Direction View::direction_of(const KnownThing& thing) const {
  return thing.at == here() && thing.hanging ? Direction::above : arc(here(), thing.at);
}

}  // namespace earshot
