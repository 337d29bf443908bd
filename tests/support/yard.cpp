#include "tests/support/yard.hpp"

#include "world/rules/actions/ground.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot::test {
namespace {

constexpr int for_good = 100'000;

constexpr const char* yard_map = R"(
  local tough = 1000000
  monster { name = "post", health = tough, damage = 0, behavior = "still" }
  monster { name = "partner", health = tough, damage = 0, behavior = { "alert", "stationary" } }
  monster { name = "brute", health = tough, damage = 12, behavior = { "alert", "stationary" } }
  monster { name = "runner", health = tough, damage = 12, behavior = "alert" }
  monster { name = "sleeper", health = tough, damage = 0, behavior = { "sleeps", "stationary" } }
  monster { name = "grocer", behavior = "peaceful", sells = { dart = 1 } }
  monster { name = "ghost", traits = "invisible", behavior = "still" }
  monster { name = "bee", behavior = "still", sound = "a hum" }
  monster { name = "archer", health = tough, damage = 0, behavior = { "alert", "stationary" },
    powers = { shape = "beam", name = "glare", cooldown = 0, effects = { "damage", amount = 9 } } }
  for name, crushing in pairs { slugger = false, crusher = true } do
    monster { name = name, health = tough, damage = 0, behavior = { "alert", "stationary" },
      powers = { shape = "bolt", name = "swing", windup = true, crushing = crushing, cooldown = 0,
                 effects = { "damage", amount = 30 } } }
  end
  monster { name = "gnat", health = 1, damage = 0, experience = 0, behavior = "still" }
  item { name = "pin", use = { shape = "blast", radius = 0, effects = { "damage", amount = 1 } } }
  for _, element in ipairs { "fire", "cold", "lightning", "poison", "sound" } do
    item { name = "rod of " .. element, use = { effects = { "damage", amount = 9, element = element } } }
  end
  for _, status in ipairs { "bleeding", "burning", "confused", "invisible", "mute", "slowed", "soaked",
                            "stuck", "stunned", "weakened" } do
    item { name = "rod of " .. status, use = { effects = { "status", name = status, amount = 3 } } }
  end
  command { name = "blink", run = function() end }
  floor { name = "yard", depth = 5, clock = 1000000, hunter = "gnat",
          hero = { health = 100000 }, map = [[
.................#######...
.................#######...
.................#######...
...@...................+...
.................#######...
.................#######...
.................#######..>]] })";

std::shared_ptr<const Content> yard_content() {
  static const auto content = base_with_map(yard_map);
  return content;
}

}  // namespace

Yard::Yard(std::uint64_t seed) : Play(yard_content(), seed, {}) {}

Creature& Yard::put(const std::string& monster, int east, int south) {
  Creature* made = spawn_monster(world(), content->monsters.named(monster), at(east, south));
  REQUIRE(made != nullptr);
  look_around();
  return *made;
}

Creature& Yard::engage(const std::string& monster, int east, int south) {
  Creature& made = put(monster, east, south);
  set_hunting(made, hero());
  look_around();
  return made;
}

Creature& Yard::dummy(int east, int south) {
  Creature& made = engage("runner", east, south);
  afflict(made, "stunned");
  return made;
}

std::string Yard::insist(const std::string& command, int count) {
  std::string heard;
  for (int given = 0; given < count; ++given) {
    const std::string reply = (*this)(command);
    heard += (has(reply, "anyway") ? (*this)("yes") : reply) + " ";
  }
  return heard;
}

std::string Yard::await_windup(const Creature& monster) {
  std::string heard;
  for (int turn = 0; turn < 60 && !monster.windup; ++turn) heard += insist("wait");
  INFO(heard);
  REQUIRE(monster.windup.has_value());
  return heard;
}

void Yard::look_around() {
  // A pack's command that takes no time still makes the hero look.
  (*this)("blink");
}

void Yard::lay(const std::string& terrain, int east, int south) {
  set_terrain(world(), at(east, south), content->terrain_named(terrain));
  look_around();
}

void Yard::give(const std::string& item, int count) {
  for (Item& made :
       make_items(world(), world().random, {.name = item, .count = Dice::fixed(count)})) {
    const Slot slot = made.kind->slot;
    made.in_use = slot != Slot::none && item_in_slot(hero(), slot) == nullptr;
    if (made.kind->unidentified) world().lore_to_change(*made.kind).known = true;
    add_to_pack(hero(), std::move(made));
  }
}

int Yard::carried(const std::string& item) {
  return number_carried(hero(), content->items.named(item));
}

void Yard::teach(const std::string& ability) {
  hero().talents.push_back({&content->abilities.named(ability)});
}

bool Yard::is(const Creature& creature, const std::string& status) {
  return std::ranges::any_of(creature.conditions,
                             [&](const Condition& held) { return held.kind->name == status; });
}

void Yard::afflict(Creature& creature, const std::string& status) {
  creature.conditions.push_back({&content->statuses.named(status), for_good});
}

void Yard::prolong_statuses() {
  for (Condition& condition : hero().conditions) condition.turns = for_good;
  for (Creature& monster : world().floor().monsters) {
    for (Condition& condition : monster.conditions) condition.turns = for_good;
  }
}

void Yard::darken() {
  FloorMap& map = world().floor().map;
  for (const Point cell : map.marks.bounds()) map.set_mark(cell, FloorMap::dark, true);
}

}  // namespace earshot::test
