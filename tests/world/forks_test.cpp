// A floor's ways, and the one clock that takes them.

#include "tests/support/play.hpp"
#include "world/rules/actions/clock.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot::test {
namespace {

/// Three ways with a mouse and a ruby down each, on every floor.
Play at_a_fork() {
  return Play(R"(
    monster { name = "mouse", damage = 0, sound = "squeaking", behavior = "stationary" }
    monster { name = "wraith", damage = 0, behavior = "stationary" }
    item { name = "ruby", class = "gem" }
    encounter { name = "nest", part = "nest", depth = { 1, 9 },
                contents = { { "mouse", count = 2, asleep = false }, "ruby" } }
    for _, name in ipairs { "upper", "lower" } do
      floor { name = name, ways = 3, parts = "nest", clock = 200, rest_cost = 2, hunter = "wraith" }
    end)");
}

int ways_open(Play& play) {
  const Floor& floor = play.world().floor();
  return static_cast<int>(
      std::ranges::count_if(floor.map.ways, [&](const Way& way) { return is_open(floor, way); }));
}

void clear_floor(Play& play) { play.world().floor().monsters = {}; }

/// Gives the command until its reply has these words.
std::string until(Play& play, const std::string& command, const std::string& words) {
  std::string reply;
  for (int tries = 0; !has(reply, words); ++tries) {
    REQUIRE(tries < 20);
    reply = play(command);
  }
  return reply;
}

}  // namespace

TEST_CASE("explore stops at a fork for no time, and typed again takes a way", "[floors]") {
  Play play = at_a_fork();
  CHECK(play("explore") ==
        "The Hush is 200 turns behind. Door A, squeaking and a gem. Door B, squeaking and a gem. "
        "Door C, squeaking and a gem.");
  CHECK(play.world().turn == 1);
  CHECK_HAS(play("explore"), "Ahead, you hear squeaking.");
  CHECK(ways_open(play) == 3);
}

TEST_CASE("a keen ear names the prize, and a trumpet hears all", "[floors]") {
  Play ringer(base_content(), 5, {});
  ringer("explore");
  const size_t dull = ringer("listen").size();
  ringer.each({"spawn ear trumpet", "take trumpet"});
  CHECK(ringer("listen").size() > dull);

  Play poacher(base_content(), 5, {});
  poacher.each({"new game poacher seed 5", "yes"});
  for (const auto& way : poacher.world().floor().map.ways) {
    const Item* prize = prize_of(poacher.world().floor(), way.room);
    REQUIRE(prize != nullptr);
    CHECK_HAS(poacher("listen"), split_words(prize->kind->name).back());
  }
}

TEST_CASE("a prize that was named is known when it is found", "[floors]") {
  for (int seed = 1; seed <= seeds(30); ++seed) {
    Play play(base_content(), 1, {});
    play.each({"new game poacher seed " + std::to_string(seed), "yes"});
    clear_floor(play);
    until(play, "explore", "You enter room 2");
    const Floor& floor = play.world().floor();
    for (const Way& way : floor.map.ways) {
      const Item* prize = prize_of(floor, way.room);
      if (prize == nullptr) continue;
      CHECK((play.game.view().label(*prize).known || is_open(floor, way)));
    }
  }
}

TEST_CASE("the price of a rest is told before it is paid", "[floors]") {
  Play play = at_a_fork();
  play.hero().health = play.hero().max_health / 2;
  CHECK_HAS(play("status"), "The Hush is 200 turns behind, and a rest would cost 100.");
  play("rest");
  CHECK(std::abs(play.world().time_left - 100) <= 10);
}

TEST_CASE("whatever is heard at a fork is there", "[floors]") {
  for (int seed = 0; seed < seeds(600); ++seed) {
    Play play(base_content(), static_cast<std::uint64_t>(seed), {});
    const std::string told =
        play(seed % 12 == 0 ? "explore" : "jump " + std::to_string(seed % 12 + 1));
    INFO("seed " << seed << ": " << told);
    const Floor& floor = play.world().floor();
    const KnownRoom& room = *play.game.view().room();
    REQUIRE(floor.map.ways.size() == 3);
    for (const Way& way : floor.map.ways) {
      const Item* prize = prize_of(floor, way.room);
      REQUIRE(prize != nullptr);
      // A named room may mean its prize to be hard to get at.
      CHECK((floor.map.room_kind(way.room) != nullptr ||
             easily_reached(*play.content, floor.map).at(prize->at) != 0));
      // Travel stops outside a way's door, so that must open straight on its room.
      const Mask ground = ground_of(floor.map, way);
      for (const Point cell : ground.bounds()) {
        if (ground.at(cell) != 0 && terrain_at(play.world(), cell).is_door() &&
            !contains(way.mouths, cell))
          CHECK(std::ranges::any_of(cardinals, [&](Direction side) {
            return floor.map.rooms.at(cell + side) == way.room;
          }));
      }
      const char letter = static_cast<char>('A' + room.door_at(way.mouths[0]).value_or(0));
      const size_t start = told.find(std::string("Door ") + letter + ", ");
      REQUIRE(start != std::string::npos);
      const std::string heard = told.substr(start, told.find('.', start) - start);
      CHECK(std::ranges::any_of(floor.monsters, [&](const Creature& monster) {
        const bool snores = monster.mood == Mood::asleep && has(heard, "snor");
        const bool is_itself = !monster.kind->sound.empty() && has(heard, monster.kind->sound);
        return floor.map.rooms.at(monster.at) == way.room &&
               (snores || is_itself || has(heard, "silence"));
      }));
    }
  }
}

TEST_CASE("the hero can have two ways, and never the third", "[floors]") {
  Play play = at_a_fork();
  clear_floor(play);
  until(play, "explore", "You enter room 2.");
  CHECK(ways_open(play) == 2);
  until(play, "explore", "The Hush walls up what you did not choose.");
  CHECK(ways_open(play) == 0);
  CHECK(play.world().floor().things.size() == 2);
  play = play.reloaded();
  until(play, "explore", "nothing left to explore");
  CHECK_HAS(play("down"), "You reach floor 2.");
}

TEST_CASE("spare time is carried down, and so is lateness, but never past a start", "[floors]") {
  const auto lead_below = [](int lead) {
    Play play = at_a_fork();
    play.world().time_left = lead;
    play("jump 2");
    return play.world().time_left;
  };
  CHECK(lead_below(150) - lead_below(50) == 100);
  CHECK(lead_below(50) - lead_below(-50) == 100);
  CHECK(lead_below(-5000) >= clock_warning - 1);
}

TEST_CASE("the Hush is heard coming, takes the ways left, and sends its hunter", "[floors]") {
  Play play = at_a_fork();
  clear_floor(play);
  until(play, "explore", "You enter room 2.");
  play.world().time_left = clock_warning + 2;
  CHECK_HAS(play("wait 5"), "The Hush is 60 turns behind.");
  CHECK(play.monsters() == 0);
  CHECK_HAS(play("wait 100"), "The Hush walls up what you did not choose.");
  CHECK(ways_open(play) == 0);
  CHECK(play.monsters() == 1);
}

TEST_CASE("the Hush does not stop one who is leaving", "[floors]") {
  for (const int lead : {clock_warning + 2, 2}) {
    Play play = at_a_fork();
    clear_floor(play);
    until(play, "explore", "Stairs lead down.");
    play("go room 2");
    play.world().time_left = lead;
    CHECK_HAS(play("down"), "You reach floor 2.");
  }
}

TEST_CASE("a guardian is heard at the fork, outlives a stab, and holds the stairs", "[floors]") {
  Play play(1, 3);
  CHECK_HAS(play("listen"), "a spade in wet earth");

  Play lair(base_with_map("item { name = 'pike', class = 'weapon', damage = 500 }" +
                          arena("@m>\n...",
                                "health = 90, damage = 0, behavior = { 'guardian', 'sleeps' }",
                                "'pike'")),
            1, {});
  lair("stab");
  CHECK(lair.monster().health == 60);
  CHECK_HAS(lair.times(3, "down"), "holds the way down");
  lair("fight");
  CHECK_HAS(lair("down"), "You reach floor 2.");
}

TEST_CASE("down in a branch offers the way out", "[floors]") {
  Play play(1, 2);
  play("jump taproom");
  CHECK_HAS(play("down"), "No stairs lead down from here. 1, Go back to floor");
}

}  // namespace earshot::test
