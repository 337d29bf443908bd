#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

const std::string hall = "..........\n@.....m...\n..........";
const std::string beside = "..........\n@m........\n..........";
const std::string through_door = "....#....\n@...+..m.\n....#....";

Play against(const std::string& map, const std::string& behaviors, const std::string& legend = "") {
  return Play(arena(map, "behavior = { " + behaviors + " }", "", legend));
}

int wounds_after(Play play, int turns) {
  play.times(turns, "wait");
  return 100 - play.hero().health;
}

}  // namespace

TEST_CASE("a plain monster notices, chases and hits", "[rules]") {
  Play play = against(hall, "");
  CHECK(play("wait") == "The beast notices you.");
  CHECK(play("wait") == "The beast is 50 feet due east.");
  CHECK_HAS(play.times(5, "wait"), "The beast hits you for 2. Health 98 of 100.");
}

TEST_CASE("still, stationary and peaceful monsters hold back in their own ways", "[rules]") {
  CHECK(wounds_after(against(beside, "'still'"), 9) == 0);
  CHECK(wounds_after(against(hall, "'stationary'"), 12) == 0);
  CHECK(wounds_after(against(beside, "'stationary'"), 4) > 0);
  Play play = against(beside, "'peaceful'");
  CHECK(play.times(2, "wait") == "Time passes. Time passes. ");
  CHECK_HAS(play("attack beast"), "Attack anyway?");
  CHECK_HAS(play.each({"yes", "wait"}), "The beast hits you");
}

TEST_CASE("sleeps starts asleep, and alert sees through stealth", "[rules]") {
  CHECK_HAS(against(hall, "'sleeps'")("examine beast"), "asleep");
  for (const std::string behavior : {"", "'alert'"}) {
    Play play("item { name = 'cloak', stealth = 20 }" +
              arena(hall, "behavior = { " + behavior + " }", "'cloak'"));
    CHECK(has(play("wait"), "notices") == !behavior.empty());
  }
}

TEST_CASE("wanders roams, and relentless finds a hero that it cannot see", "[rules]") {
  for (const std::string behavior : {"", "'wanders'"}) {
    Play play = against("@#.........\n##....m....\n##.........", behavior);
    play.times(200, "wait");
    CHECK((play.monster().at != play.monster().home) == !behavior.empty());
  }
  CHECK(wounds_after(against(through_door, ""), 15) == 0);
  CHECK(wounds_after(against(through_door, "'relentless'"), 15) > 0);
}

TEST_CASE("handless is stopped by a door, and smashes breaks it", "[rules]") {
  CHECK(wounds_after(against(through_door, "'relentless', 'handless'"), 15) == 0);
  CHECK_HAS(against(through_door, "'relentless', 'smashes'").times(5, "wait"),
            "The beast smashes door A.");
}

TEST_CASE("erratic, hit and run, and skirmish land fewer blows than a plain monster", "[rules]") {
  const int plain = wounds_after(against(beside, ""), 30);
  for (const char* behavior : {"'erratic'", "'hit_and_run'", "'skirmish'"}) {
    INFO(behavior);
    CHECK(wounds_after(against(beside, behavior), 30) < plain * 3 / 4);
  }
}

TEST_CASE("a coward runs when badly hurt", "[rules]") {
  Play play = against(beside, "'coward'");
  play.monster().health = 5;
  CHECK_HAS(play.times(6, "wait"), "turns to run");
  CHECK(play.gap() > 1);
}

TEST_CASE("an ambusher is unseen until it springs", "[rules]") {
  Play play = against(hall, "'ambush'");
  CHECK(play("where beast") == "You see no beast.");
  CHECK_HAS(play.times(4, "step east"), "springs from hiding");
}

TEST_CASE("a pack bites harder together", "[rules]") {
  CHECK_HAS(against("m@m", "'pack'").times(3, "wait"), "2 beasts hit you for 6.");
}

TEST_CASE("a guard keeps to its room, and a shy monster keeps out of corridors", "[rules]") {
  for (const std::string behavior : {"'guard'", "'shy'", ""}) {
    CHECK((wounds_after(against("####...\n@.....m\n####...", behavior), 12) == 0) ==
          !behavior.empty());
  }
}

TEST_CASE("a shout brings others", "[rules]") {
  for (const std::string behavior : {"", "'shouts'"}) {
    Play play = against("@...m+.m", behavior);
    play("wait");
    CHECK((play.world().floor().monsters.at(1).mood == Mood::searching) == !behavior.empty());
  }
}

TEST_CASE("a ceiling monster attacks from above, and an aquatic one keeps to water", "[rules]") {
  Play play = against(beside, "'ceiling'");
  play.times(3, "wait");
  CHECK(play("look above") == "Above you, you see a beast.");
  CHECK(play.hero().health < 100);
  Play pool = against("@..~~e", "'aquatic'", "['~'] = 'water', e = { 'water', 'beast' }");
  pool.times(9, "wait");
  CHECK(pool.gap() == 3);
}

TEST_CASE("speed sets how often a monster acts", "[rules]") {
  const int plain = wounds_after(against(beside, ""), 20);
  CHECK(wounds_after(Play(arena(beside, "speed = 200")), 20) > plain * 3 / 2);
  CHECK(wounds_after(Play(arena(beside, "speed = 50")), 20) < plain * 2 / 3);
}

TEST_CASE("a big attack is announced a turn early, and a step avoids it", "[rules]") {
  for (const std::string shape : {"'beam'", "'blast'"}) {
    const std::string lua =
        arena("......\n......\n..@..m\n......\n......",
              "behavior = 'stationary', powers = { shape = " + shape +
                  ", name = 'roar', windup = true, effects = { 'damage', amount = 30 } }");
    Play stays(lua);
    CHECK_HAS(stays.times(2, "wait"), "The beast readies its roar. To get clear, step ");
    Play moves = stays.reloaded();
    CHECK_HAS(stays("wait"), "The beast hits you for 30 with its roar.");
    moves("step northeast");
    CHECK(moves.hero().health == 100);
  }
}

}  // namespace earshot::test
