// Properties of generated floors, over 1,200 of them.

#include <set>

#include "tests/support/play.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/ways.hpp"

namespace earshot::test {
namespace {

/// Each cell that is not rock and not room, beside a cell of the room.
std::set<Point> true_doors(const World& world, RoomId room) {
  const FloorMap& map = world.floor().map;
  std::set<Point> doors;
  for (const Point cell : map.terrain.bounds()) {
    if (map.rooms.at(cell) != no_room || apparent_terrain(world, cell) == terrain_id::rock ||
        terrain_at(world, cell).is_wall())
      continue;
    if (std::ranges::any_of(cardinals,
                            [&](Direction side) { return map.rooms.at(cell + side) == room; }))
      doors.insert(cell);
  }
  return doors;
}

void check_reach(const World& world) {
  const FloorMap& map = world.floor().map;
  const Mask by_any_means =
      joined_to(map.start, map.terrain.width(), map.terrain.height(),
                [&](Point cell) { return !terrain_at(world, cell).is_wall(); });
  const Mask on_foot = easily_reached(*world.content, map);
  int cut_off = 0;
  int stairs = 0;
  int locks = 0;
  for (const Point cell : map.terrain.bounds()) {
    if (map.terrain.at(cell) == terrain_id::rock) continue;
    cut_off += !terrain_at(world, cell).is_wall() && by_any_means.at(cell) == 0 ? 1 : 0;
    stairs += terrain_at(world, cell).stairs == Stairs::down ? on_foot.at(cell) : 0;
    locks += terrain_at(world, cell).key.empty() ? 0 : 1;
  }
  REQUIRE(cut_off == 0);
  REQUIRE(stairs == (world.depth() < 12 ? 1 : 0));
  REQUIRE(std::ranges::count_if(world.floor().things, [&](const Item& item) {
            return item.kind->class_name == "key" && on_foot.at(item.at) != 0;
          }) >= locks);
}

void check_sight(const World& world, Random& random) {
  const auto opaque = [&](Point cell) { return terrain_at(world, cell).opaque; };
  const Point from = random.pick(world.floor().things).at;
  const Sightlines sight(from, opaque);
  for (const Point cell : sight.bounds()) {
    if (!opaque(cell) && random.percent(25) &&
        sight.reaches(cell) != Sightlines(cell, opaque).reaches(from))
      FAIL("sight is one-sided");
  }
}

/// Leaves the floor to be explored in peace.
void clear_dangers(World& world) {
  world.floor().monsters = {};
  world.time_left = 1000;
  for (TerrainId& terrain : world.floor().map.terrain.cells()) {
    if (terrain > terrain_id::ground && world.content->terrains[terrain].trap)
      terrain = terrain_id::ground;
  }
}

}  // namespace

TEST_CASE("every floor is whole, fair to see, and finished by explore", "[floors]") {
  Random random{11};
  int rooms = 0;
  int rooms_with_many_doors = 0;
  for (int round = 0; round < seeds(1200); ++round) {
    const int depth = (round % 12) + 1;
    INFO("seed " << round << ", floor " << depth);
    Play play(static_cast<std::uint64_t>(round), depth);
    World& world = play.world();
    const int room_count = *std::ranges::max_element(world.floor().map.rooms.cells());
    REQUIRE((room_count >= 5 && room_count <= 8));
    check_reach(world);
    check_sight(world, random);

    int tries = 0;
    for (std::string reply; !has(reply, "nothing left to explore") && !has(reply, "is barred");) {
      clear_dangers(world);
      reply = play("explore");
      INFO(reply);
      REQUIRE(++tries < 200);
    }
    const View view = play.game.view();
    const Mask on_foot = easily_reached(*world.content, world.floor().map);
    for (const Point cell : on_foot.bounds()) {
      if (on_foot.at(cell) != 0 && view.cell(cell).sense != KnownCell::Sense::seen)
        FAIL("explore left a cell unseen");
    }
    for (const KnownRoom* room : numbered_rooms(view.floor())) {
      if (!room->entered) continue;
      std::set<Point> lettered;
      for (const Doorway& door : room->doors) {
        // One that was walled up keeps its letter from being used again.
        if (world.floor().map.terrain.at(door.at) != terrain_id::rock)
          REQUIRE(lettered.insert(door.at).second);
      }
      REQUIRE(lettered == true_doors(world, room->id));
      ++rooms;
      rooms_with_many_doors += lettered.size() > 4 ? 1 : 0;
    }
  }
  CHECK(rooms_with_many_doors * 10 < rooms);
}

TEST_CASE("a game starts in a lit, unnamed, quiet room, seen whole", "[floors]") {
  for (int seed = 0; seed < seeds(300); ++seed) {
    const std::string look = Play(base_content(), static_cast<std::uint64_t>(seed), {})("look");
    INFO(look);
    REQUIRE((look.starts_with("You are in room 1. It is ") &&
             has(look, "no monsters in the room") && !has(look, "about") && !has(look, "dark")));
  }
}

TEST_CASE("one seed gives one dungeon, on any machine and in any order", "[floors]") {
  const auto fingerprint = [](std::uint64_t seed, const std::string& commands) {
    Play play(
        "floor { name = 'f', shapes = { rectangle = 3, round = 1, pillared = 1, cave = 1, plain = "
        "1 } }",
        seed);
    play(commands);
    std::uint64_t hash = 0;
    for (const TerrainId terrain : play.world().floor().map.terrain.cells())
      hash = Random{hash + terrain}.next();
    return hash;
  };
  CHECK(fingerprint(1, "turn") == 0x33909d592d09ef00U);
  CHECK(fingerprint(2, "turn") == 0x464ddd74f581cd27U);
  CHECK(fingerprint(3, "jump 2") == fingerprint(3, "explore; wait 9; jump 2"));
}

}  // namespace earshot::test
