#include "world/commands/controls.hpp"
#include "world/rules/actions/movement.hpp"
#include "world/rules/actions/stairs.hpp"
#include "world/rules/actions/turns.hpp"
#include "world/rules/generation/furnishing.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/senses.hpp"

namespace earshot {

Controls Controls::for_rehearsal() const {
  Controls dry = *this;
  dry.is_rehearsal_ = true;
  return dry;
}

void Controls::act(const Action& action) {
  if (is_rehearsal_) throw WouldAct{};
  play_turn(scene_, action);
}
bool Controls::is_next_action_allowed() const { return scene_.is_next_action_allowed; }

const News& Controls::news() const { return senses_.news(); }
std::vector<Sound> Controls::listen(const Bestiary& bestiary) const {
  return senses_.listen(bestiary);
}
Fork Controls::listen_at_fork(const Bestiary& bestiary) const {
  return senses_.listen_at_fork(bestiary);
}
std::optional<Overheard> Controls::overhear(Point step, const Bestiary& bestiary, bool only_ways) {
  if (is_rehearsal_) throw WouldAct{};
  const auto heard = senses_.overhear_way(step, bestiary);
  return heard || only_ways ? heard : senses_.overhear(step, bestiary);
}
Glimpse Controls::peek(Point door) { return senses_.peek(door); }
KnownFloor& Controls::known_floor() { return knowledge_.floors.at(scene_.world.floor_id); }

void Controls::name_room(RoomId room, std::string name) {
  known_floor().rooms.at(room).label = std::move(name);
}

void Controls::avoid_room(RoomId room, bool avoided) {
  known_floor().rooms.at(room).avoided = avoided;
}

void Controls::ignore(CreatureId monster) {
  for (Sighting& sighting : known_floor().monsters)
    sighting.ignored = sighting.ignored || sighting.id == monster;
}

void Controls::nickname(const ItemKind& kind, std::string name) {
  scene_.world.lore_to_change(kind).nickname = std::move(name);
}

bool Wizardry::spawn(const std::string& name, int count, Direction ahead) {
  World& world = scene_.world;
  const TerrainKind* terrain = world.content->what_is(name) == Placed::terrain
                                   ? world.content->terrains.find(name)
                                   : nullptr;
  const Point cell = terrain != nullptr ? world.hero.at + ahead : world.hero.at;
  if (terrain != nullptr &&
      (terrain->cloud || terrain_at(world, cell).solid || !creatures_at(world, cell).empty()))
    return false;
  Furnisher(world, world.random, false).place({.name = name, .count = Dice::fixed(count)}, cell);
  scene_.emit(Moment{});
  return true;
}

void Wizardry::reveal() {
  scene_.emit(Revealed{false});
  scene_.emit(Revealed{true});
}

bool Wizardry::jump(int depth) {
  const FloorId floor = scene_.world.floor_at_depth(depth);
  if (floor != no_floor) place_on_floor(scene_, floor);
  return floor != no_floor;
}

void Wizardry::jump(const FloorKind& floor) {
  place_on_floor(scene_, scene_.world.plan_branch(floor));
}

int Wizardry::deepest_floor() const {
  return std::ranges::max(scene_.world.plan, {}, &FloorPlan::depth).depth;
}

bool Wizardry::jump(const RoomKind& room) {
  World& world = scene_.world;
  const FloorMap& map = world.floor().map;
  for (const Point cell : map.terrain.bounds()) {
    if (map.room_kind_at(cell) != &room || !is_safe_for(world, world.hero, cell) ||
        is_taken(world, world.hero, cell))
      continue;
    release_hero(scene_);
    move_to(scene_, world.hero, cell);
    return true;
  }
  return false;
}

const Story& Wizardry::story() const { return scene_.world.story; }

std::vector<std::pair<std::string, Value>> Wizardry::memories() const {
  const World& world = scene_.world;
  std::vector<std::pair<std::string, Value>> all{{world.game->name, world.story.memory}};
  for (const auto& [owner, memory] : world.story.memories)
    all.emplace_back(owner.substr(owner.find(':') + 1), memory);
  for (const Creature& monster : world.floor().monsters)
    all.emplace_back(monster.kind->name, monster.memory);
  for (const auto* items : {&world.hero.pack, &world.floor().things}) {
    for (const Item* item : all_on_show(*items, Lid::locked))
      all.emplace_back(item->kind->name, item->memory);
  }
  std::erase_if(all, [](const auto& entry) { return entry.second.keys.empty(); });
  return all;
}

}  // namespace earshot
